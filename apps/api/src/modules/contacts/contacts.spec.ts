import { addClient, contactOf, succeed } from '../../testing/test-deals';
import { addMember, joinFirm } from '../../testing/test-firms';
import { addInquiry } from '../../testing/test-inquiries';
import { addListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const get = (account, path) => succeed(site, account, `GET /api/${path}`);
const contactFor = async (fields, agent = 'agent') =>
  contactOf(site, await addClient(site, fields, agent), agent);
const namesFound = async (q, account = 'agent') =>
  (await get(account, `contacts?${new URLSearchParams({ q })}`)).content.map(({ name }) => name);

it('makes one contact of the leads and listings that share a phone or an email', async () => {
  const id = await contactFor({ name: 'Noor Haddad', phone: '050 111 0001' });
  const visitor = await addInquiry(site, {
    name: 'N. H.',
    phone: '+971501110001',
    email: 'Noor@example.com',
  });
  const byEmail = await addClient(site, { name: 'Noor', phone: null, email: 'noor@EXAMPLE.com' });
  const listing = await addListing(site);
  await succeed(site, 'agent', `PUT /api/property/${listing.id}/private`, {
    ownerName: 'Ms Haddad',
    ownerPhone: '0501110001',
  });

  expect([await contactOf(site, visitor), await contactOf(site, byEmail)]).toEqual([id, id]);
  expect(await get('agent', `contacts/${id}`)).toMatchObject({
    name: 'Noor Haddad',
    email: 'Noor@example.com',
    leads: 3,
    listings: 1,
  });
  expect(await get('agent', `enquiries/${visitor}`)).toMatchObject({ name: 'N. H.' });
  for (const q of ['haddad noor', '050 111 0001', '+97150111', '٠٥٠١١١', 'noor@'])
    expect(await namesFound(q)).toEqual(['Noor Haddad']);
  expect(await namesFound('100%')).toEqual([]);
});

it('makes one contact of leads that arrive together', async () => {
  const ids = await Promise.all([1, 2, 3, 4].map(() => contactFor({ phone: '050 111 0002' })));
  expect(new Set(ids).size).toBe(1);
});

it("joins nobody across firms, and shows an agent only their own part of a firm's contact", async () => {
  await addMember(site, 'first');
  await addMember(site, 'second');
  await addMember(site, 'rival', { agency: 'agency2' });
  const phone = '050 111 0003';
  const id = await contactFor(
    { phone, name: 'As first knows', email: 'private@example.com' },
    'first',
  );

  expect(await contactFor({ phone, name: 'As second knows' }, 'second')).toBe(id);
  expect(await contactFor({ phone }, 'rival')).not.toBe(id);
  expect(await contactFor({ phone }, 'agent')).not.toBe(id);
  expect(await get('second', `contacts/${id}`)).toMatchObject({
    name: 'As second knows',
    email: null,
    leads: 1,
  });
  expect(await namesFound('private@', 'second')).toEqual([]);
  expect(await get('agency', `contacts/${id}`)).toMatchObject({ leads: 2 });
  expect((await site.call('rival', `GET /api/contacts/${id}`)).status).toBe(404);
});

it('offers a namesake as a duplicate, merges the two, and separates them again', async () => {
  const id = await contactFor({ name: 'Omar Saleh', phone: '050 111 0004' });
  const lead = await addClient(site, { name: 'omar saleh', phone: '055 111 0005' });
  const other = await contactOf(site, lead);
  expect((await get('agent', `contacts/${id}`)).duplicates).toMatchObject([{ id: other }]);

  await succeed(site, 'agent', `POST /api/contacts/${id}/merge`, { contactId: other });
  await succeed(site, 'agent', `PUT /api/enquiries/${lead}/details`, {
    name: 'Omar S',
    phone: '055 111 0005',
  });
  expect(await contactFor({ name: 'Omar again', phone: '055 111 0005' })).toBe(id);
  const { entries, duplicates } = await get('agent', `contacts/${id}`);
  expect([entries.map(({ name }) => name), duplicates]).toEqual([
    ['Omar again', 'Omar S', 'Omar Saleh'],
    [],
  ]);

  const apart = await succeed(site, 'agent', `POST /api/contact-entries/${entries[2].id}/separate`);
  expect(apart).toMatchObject({ name: 'Omar Saleh', leads: 1 });
  expect(await get('agent', `contacts/${id}`)).toMatchObject({ leads: 2 });
});

it('moves a lead whose phone is corrected to the right person', async () => {
  const right = await contactFor({ phone: '050 111 0006' });
  const lead = await addClient(site, { phone: '050 111 0007' });
  await succeed(site, 'agent', `PUT /api/enquiries/${lead}/details`, {
    name: 'Right',
    phone: '050 111 0006',
  });
  expect([await contactOf(site, lead), await namesFound('050 111 0007')]).toEqual([right, []]);
});

it("refuses to merge a member's own contact into the firm's", async () => {
  await site.addAccount('joiner', 5);
  const own = await contactFor({}, 'joiner');
  await joinFirm(site, 'joiner');
  const merge = await site.call(
    'joiner',
    `POST /api/contacts/${await contactFor({}, 'joiner')}/merge`,
    { contactId: own },
  );
  expect(merge.status).toBe(400);
});
