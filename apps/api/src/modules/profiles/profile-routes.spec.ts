import { setUpSite } from '../../testing/test-site';

const site = setUpSite();
const save = (body) => site.call('agent', 'PUT /api/profile', body);
const read = async () => (await site.call('agent', 'GET /api/profile')).body.data.profile;

const CLEARABLE = {
  description: '<b>Marina</b> specialist',
  businessEmail: 'sales@example.com',
  mobile: '+971 50 000 0001',
  contactNumber1: '+971 4 200 0002',
  contactNumber2: '+44 20 7946 0003',
  whatsappNumber: '+971 50 000 0004',
  address: 'Office 4',
  city: 'Dubai',
  zipCode: '00000',
  ded: '1',
  brn: '007',
  orn: '3',
  webUrl: 'https://example.com',
  facebookUrl: 'https://example.com/f',
  youtubeUrl: 'https://example.com/y',
  instagramUrl: 'https://example.com/i',
  linkedinUrl: 'https://example.com/l',
  xurl: 'https://example.com/x',
  profilePicture: '/api/media/a.jpg',
  coverImageURL: '/api/media/b.jpg',
  industryStartYear: 2012,
};

it('saves every field, keeps those left out, and clears those sent as null', async () => {
  const preferences = {
    propertyUpdates: false,
    pushNotifications: true,
    emailAlerts: false,
    dnd: true,
    themePreference: 'dark',
    languagePreference: 'ar',
  };
  const saved = await save({
    ...CLEARABLE,
    ...preferences,
    nationality: 1,
    areas: [2, 1, 2],
    languages: [2],
  });
  expect(saved.body.message).toEqual({ en: 'Profile updated successfully' });

  await save({ name: 'Renamed' });
  expect(await read()).toMatchObject({
    ...CLEARABLE,
    ...preferences,
    name: 'Renamed',
    nationality: { id: 1, nationality: 'United Arab Emirates' },
    areas: [{ id: 2, serviceArea: 'Palm Jumeirah' }, { id: 1 }],
    languages: [{ id: 2, language: 'Arabic' }],
  });

  const nulls = Object.fromEntries(
    [...Object.keys(CLEARABLE), 'nationality'].map((field) => [field, null]),
  );
  await save({ ...nulls, city: ' ', areas: null, languages: [] });
  expect(await read()).toMatchObject({ ...nulls, areas: [], languages: [] });
});

it('reads bRN, a year as text and a local phone number', async () => {
  await save({ bRN: '55', industryStartYear: '2015', mobile: '050-000-0009' });
  expect(await read()).toMatchObject({
    brn: '55',
    industryStartYear: 2015,
    mobile: '+971 50 000 0009',
  });
});

it.each([
  ['name', ' '],
  ['businessEmail', 'sales@'],
  ['mobile', '12'],
  ['industryStartYear', 3000],
  ['industryStartYear', 'soon'],
  ['webUrl', 'javascript:alert(1)'],
  ['profilePicture', 'javascript:alert(1)'],
  ['nationality', 9999],
])('names a wrong %s (%s) and saves nothing', async (field, value) => {
  const { status, body } = await save({ address: 'Refused', [field]: value });
  expect([status, body.errors[0].field]).toEqual([400, field]);
  expect((await read()).address).not.toBe('Refused');
});

it('cannot change a role, a sign-in email or an agency', async () => {
  const before = await read();
  await save({ roleId: 1, email: 'other@example.com', agencyId: site.ids.agency, isActive: 0 });
  expect(await read()).toEqual(before);
});

it('counts wrong passwords', async () => {
  await site.call(null, 'POST /api/auth/signin', { email: 'agent@example.com', password: 'wrong' });
  expect(await read()).toMatchObject({ loginAttempts: 1, isOnline: true });
});

it("gives another account's display name and nothing else", async () => {
  const details = (id) => site.call('agent', `GET /api/auth/common/user-details/${id}`);
  expect((await details(site.ids.admin)).body).toEqual({ data: { name: 'Test admin' } });
  expect((await details(9999)).status).toBe(404);
});
