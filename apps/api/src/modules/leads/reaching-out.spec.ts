import { addInquiry } from '../../testing/test-inquiries';
import { addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite({ PUBLIC_URL: 'https://homes.example.com' });

it('counts the first contact as the first response, and logs each', async () => {
  const id = await addInquiry(site);
  const log = async (kind) =>
    (await site.call('agent', `POST /api/enquiries/${id}/contacts`, { kind })).body;
  const first = await log('messaged');
  expect(first).toMatchObject({ status: 'IN_PROGRESS', firstResponseAt: expect.any(String) });
  await site.call('agent', `PATCH /api/enquiries/${id}`, { status: 'RESOLVED' });
  expect(await log('called')).toMatchObject({
    status: 'RESOLVED',
    firstResponseAt: first.firstResponseAt,
  });
  const { timeline } = (await site.call('agent', `GET /api/enquiries/${id}/activity`)).body;
  expect(timeline.map(({ kind }) => kind)).toEqual(['called', 'status', 'status', 'messaged']);
});

it("gives the listing's page only while it has one", async () => {
  const listing = await addPublicListing(site);
  const id = await addInquiry(site, { propertyId: listing.id });
  const path = async () => (await site.call('agent', `GET /api/enquiries/${id}`)).body.propertyPath;
  expect(await path()).toBe(`/property/${listing.id}`);
  await site.db.updateTable('listings').set({ isActive: 0 }).where('id', '=', listing.id).execute();
  expect(await path()).toBeNull();
});

describe('a pasted message', () => {
  const ids = {};
  beforeAll(async () => {
    for (const reference of ['MAR-204', 'JVC ST 3', '2', '0501112222'])
      ids[reference] = (await addPublicListing(site, { reference })).id;
    await site.call('agent', 'PUT /api/profile', { mobile: '050 999 9999' });
  });
  const read = async (text, account = 'agent') =>
    (await site.call(account, 'POST /api/enquiries/read-message', { text })).body;

  it.each([
    [
      '[10:15, 14/03/2026] \u202a+971 55 123 4567\u202c: Hi, my name is Test Buyer and I want MAR-204.\n[10:16, 14/03/2026] Test agent: Sure',
      { name: 'Test Buyer', phone: '+971 55 123 4567', source: 'whatsapp' },
      'MAR-204',
    ],
    [
      'My name is John I have 25000000 AED, call 0552223333',
      { name: 'John', phone: '+971 55 222 3333' },
      null,
    ],
    [
      'Name: Sara Ali Phone: 552223333 Property ID 43218765',
      { name: 'Sara Ali', phone: '+971 55 222 3333' },
      null,
    ],
    [
      'اسمي محمد وأريد شقة، الرقم 43218765 أو ٠٤٣٢١٨٧٦٦',
      { name: 'محمد', phone: '+971 4 321 8766' },
      null,
    ],
    [
      '14/03/2026, 10:15 - ~ Sample Caller: is the 2 bed at 1,250,000 free? call 055-1234567',
      {
        name: 'Sample Caller',
        phone: '+971 55 123 4567',
        message: expect.stringMatching(/^is the 2 bed/),
      },
      null,
    ],
    [
      'From: leads@mail.bayut.com\nTo: agent@example.com, 050 999 9999\n*Name:* Test Tenant\nPhone: +44 20 7946 0958\nEmail: <tenant@example.org>\nReference: jvc st 3\nhttps://example.com/details-0501234567.html',
      {
        name: 'Test Tenant',
        phone: '+44 20 7946 0958',
        email: 'tenant@example.org',
        source: 'portal',
      },
      'JVC ST 3',
    ],
    [
      'الاسم: ليلى حسن\nالهاتف: ٠٥٥١٢٣٤٥٦٧\nالرقم المرجعي: 2',
      { name: 'ليلى حسن', phone: '+971 55 123 4567' },
      '2',
    ],
    ['Ref no. 0501112222, please', { name: null, phone: null, source: null }, '0501112222'],
  ])('%j', async (text, expected, reference) => {
    const { listing, ...facts } = await read(text);
    expect(facts).toMatchObject(expected);
    expect(listing?.id).toBe(ids[reference]);
  });

  it("finds the caller's own listing by its link on this site", async () => {
    const path = `/property/${ids['2']}`;
    expect((await read(`https://homes.example.com${path}?from=chat`)).listing.id).toBe(ids['2']);
    expect((await read(`https://other.example.com${path}`)).listing).toBeNull();
    expect((await read(`https://homes.example.com${path} MAR-204`, 'agent2')).listing).toBeNull();
  });
});
