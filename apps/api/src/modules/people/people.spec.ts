import fc from 'fast-check';
import { addClient, addDocument, contactOf, succeed } from '../../testing/test-deals';
import { addMember, joinFirm } from '../../testing/test-firms';
import { addInquiry } from '../../testing/test-inquiries';
import { addListing, addPublicListing } from '../../testing/test-listings';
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

it('keeps a corrected lead with its person, who gets the new phone in place of the old', async () => {
  const other = await contactFor({ name: 'Other', phone: '050 111 0006' });
  const lead = await addClient(site, { name: 'Jhon', phone: '050 111 0007' });
  const id = await contactOf(site, lead);
  await succeed(site, 'agent', `PUT /api/enquiries/${lead}/details`, {
    name: 'John',
    phone: '050 111 0006',
  });
  expect(await get('agent', `contacts/${await contactOf(site, lead)}`)).toMatchObject({
    ...{ id, name: 'John', phones: ['+971 50 111 0006'] },
    duplicates: [{ id: other }],
  });
  expect(await namesFound('050 111 0007')).toEqual([]);
});

it('joins by email only those whose name or phone agrees', async () => {
  const email = 'noemail@example.com';
  const ids = [];
  for (const [name, phone] of [
    ['Ahmed Ali', '050 222 0001'],
    ['Ahmed Khan', '050 222 0002'],
    ['Maria Lopez', null],
    ['Khan, Ahmed', '050 222 0004'],
  ])
    ids.push(await contactFor({ name, phone, email }));
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 1, 2, 1]);
});

it.each([
  ['Elif Yıldız', 'yildiz'],
  ['Søren Holm', 'soren'],
  ['Mona Al-Hashimi', 'alhashimi'],
  ['Rami Alkhouri', 'al-khouri rami'],
])('finds %s by "%s", among clients and among leads', async (name, q) => {
  await addClient(site, { name });
  expect(await namesFound(q)).toEqual([name]);
  expect((await get('agent', `enquiries/search?q=${q}`)).content).toMatchObject([{ name }]);
});

it('adds a person by hand, whom a lead then joins, and corrects their leads with them', async () => {
  const person = {
    name: 'Lina Saab',
    phone: '050 333 0001',
    emails: ['', 'lina@example.com'],
    tags: ['VIP'],
  };
  const { id } = await succeed(site, 'agent', 'POST /api/contacts', person);
  expect((await site.call('agent', 'POST /api/contacts', person)).status).toBe(409);
  expect((await site.call('agent', 'POST /api/contacts', { name: 'Nobody' })).status).toBe(400);
  const lead = await addClient(site, { name: 'Lina Saab', phone: '0503330001' });
  const listing = await addListing(site);
  await succeed(site, 'agent', `PUT /api/property/${listing.id}/private`, {
    ownerName: 'Lina Saab',
    ownerPhone: '050 333 0001',
  });

  const change = { name: 'Leena Saab-Roy', phone: '050 333 0002', language: 'French' };
  expect(await succeed(site, 'agent', `PATCH /api/contacts/${id}`, change)).toMatchObject({
    ...{
      phones: ['+971 50 333 0002'],
      email: 'lina@example.com',
      tags: ['VIP'],
      language: 'French',
    },
    ...{ leads: 1, listings: 1, agentName: 'Test agent' },
  });
  expect(await get('agent', `enquiries/${lead}`)).toMatchObject({
    name: 'Leena Saab-Roy',
    phone: '+971 50 333 0002',
  });
  expect(await get('agent', `property/${listing.id}/private`)).toMatchObject({
    ownerName: 'Leena Saab-Roy',
    ownerPhone: '+971 50 333 0002',
    contactId: id,
  });
  expect(await namesFound('vip')).toEqual(['Leena Saab-Roy']);
});

it("shows a person's requirement, shortlists and documents with a second lead, and none to a colleague", async () => {
  for (const name of ['keeper', 'colleague']) await addMember(site, name);
  const phone = '050 333 0003';
  const call = (route, body?) => succeed(site, 'keeper', route, body);
  const { id: listingId } = await addPublicListing(site, {}, 'keeper');
  const first = await addClient(site, { phone }, 'keeper');
  await call(`PUT /api/enquiries/${first}/requirement`, { purpose: 'buy' });
  await call('POST /api/shortlists', { inquiryId: first, listingIds: [listingId] });
  await addDocument(site, `enquiries/${first}`, { agent: 'keeper' });
  await call(`PATCH /api/enquiries/${first}`, { status: 'CLOSED' });

  async function seenWithNewLead(agent) {
    const lead = await addClient(site, { phone }, agent);
    const { requirement, shortlists } = await get(agent, `enquiries/${lead}/client`);
    return [
      requirement?.purpose,
      shortlists.length,
      (await get(agent, `enquiries/${lead}/documents`)).length,
    ];
  }
  expect([await seenWithNewLead('keeper'), await seenWithNewLead('colleague')]).toEqual([
    ['buy', 1, 1],
    [undefined, 0, 0],
  ]);
  expect((await call(`GET /api/property/${listingId}/matches`)).totalElements).toBe(1);
  const id = await contactOf(site, first, 'keeper');
  expect((await site.call('colleague', `PATCH /api/contacts/${id}`, { name: 'Mine' })).status).toBe(
    403,
  );

  await call('PUT /api/agency/leave');
  expect((await site.call('keeper', `GET /api/contacts/${id}`)).status).toBe(404);
  const assigned = await succeed(site, 'agency', `PATCH /api/contacts/${id}`, {
    agentId: site.ids.colleague,
  });
  expect(assigned.agentName).toBe('Test colleague');
});

it('lets no correction change whom a record belongs to', async () => {
  const said = fc.record({
    name: fc.constantFrom('Ada Roy', 'Ben Kay', 'Ada'),
    phone: fc.constantFrom('050 444 0001', '050 444 0002', '050 444 0003'),
    email: fc.constantFrom(null, 'ada@example.com', 'ben@example.com'),
  });
  const step = fc.record({
    action: fc.constantFrom('lead', 'person', 'owner', 'merge', 'part'),
    which: fc.nat(2),
    field: fc.constantFrom('name', 'phone', 'email'),
    said,
  });
  let agents = 0;

  const property = fc.asyncProperty(
    fc.tuple(said, said, said),
    fc.array(step, { minLength: 4, maxLength: 8 }),
    async (leads, steps) => {
      const agent = `corrector${(agents += 1)}`;
      await site.addAccount(agent, 5);
      const call = (route, body?) => site.call(agent, route, body);
      const ids = [];
      for (const lead of leads) ids.push(await addClient(site, lead, agent));
      const details = `/api/property/${(await addListing(site, {}, agent)).id}/private`;
      const setOwner = (field, value) =>
        call(`PUT ${details}`, { [`owner${field[0].toUpperCase()}${field.slice(1)}`]: value });
      await call(`PUT ${details}`, { ownerName: leads[0].name, ownerPhone: leads[0].phone });
      const belonging = async () => [
        ...(await Promise.all(ids.map((id) => contactOf(site, id, agent)))),
        (await call(`GET ${details}`)).body.contactId,
      ];

      for (const { action, which, field, said: next } of steps) {
        const before = await belonging();
        if (action === 'merge')
          await call(`POST /api/contacts/${before[which]}/merge`, {
            contactId: before[(which + 1) % 3],
          });
        else if (action === 'part')
          await call(
            `POST /api/contact-entries/${(await call(`GET /api/contacts/${before[which]}`)).body.entries[0].id}/separate`,
          );
        else {
          const { status } = await {
            lead: () => call(`PUT /api/enquiries/${ids[which]}/details`, next),
            person: () => call(`PATCH /api/contacts/${before[which]}`, next),
            owner: () => setOwner(field, next[field]),
          }[action]();
          expect([status, await belonging()]).toEqual([200, before]);
        }
      }
    },
  );
  await fc.assert(property, { seed: 25, numRuns: 20 });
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

it("leaves a client with their agent when a colleague's lead or listing of theirs changes hands", async () => {
  const [adder, taker] = [await addMember(site, 'adder'), await addMember(site, 'taker')];
  await addMember(site, 'passer');
  const person = { name: 'Kept Client', phone: '050 666 0001' };
  const { id } = await succeed(site, 'adder', 'POST /api/contacts', person);
  const lead = await addClient(site, person, 'passer');
  const listing = await addListing(site, {}, 'passer');
  await succeed(site, 'passer', `PUT /api/property/${listing.id}/private`, {
    ownerName: person.name,
    ownerPhone: person.phone,
  });
  const assign = async (agentId) => {
    await succeed(site, 'agency', 'PUT /api/agency/assignments', {
      agentId,
      leadIds: [lead],
      listingIds: [listing.id],
    });
    return (await get('agency', `contacts/${id}`)).agentId;
  };
  expect([await assign(taker), await assign(adder), await assign(taker)]).toEqual([
    adder,
    adder,
    taker,
  ]);
});
