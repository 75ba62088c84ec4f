import { runDueJobs } from '../../platform/jobs/job-worker';
import { WORD_TABLES } from '../../platform/search/word-search';
import {
  addClient,
  addDeal,
  addDocument,
  byLink,
  contactOf,
  moveDeal,
  succeed,
} from '../../testing/test-deals';
import { addMember, joinFirm } from '../../testing/test-firms';
import { addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const get = (account, path) => succeed(site, account, `GET /api/${path}`);
const statusesFor = (account, paths) =>
  Promise.all(paths.map(async (path) => (await site.call(account, `GET /api/${path}`)).status));

/** A listing with its owner, and a buyer who has got as far as a deal on it. */
async function workAs(agent, word, phones = {}) {
  const { id: listingId } = await addPublicListing(site, {}, agent);
  const call = (route, body) => succeed(site, agent, route, body);
  await call(`PUT /api/property/${listingId}/private`, {
    ownerName: `${word} owner`,
    ownerPhone: phones.owner,
    unitNumber: '12',
  });
  const inquiryId = await addClient(
    site,
    { name: `${word} buyer`, ...(phones.buyer && { phone: phones.buyer }) },
    agent,
  );
  await call(`PUT /api/enquiries/${inquiryId}/requirement`, { purpose: 'buy' });
  const { link } = await call('POST /api/shortlists', {
    inquiryId,
    listingIds: [listingId],
    note: `For ${word}`,
  });
  const deal = await addDeal(site, { listingId, inquiryId }, agent);
  await call(`POST /api/deals/${deal.id}/offers`, { amount: 1_900_000, note: `${word} pays cash` });
  const documents = [];
  for (const holder of [`property/${listingId}`, `enquiries/${inquiryId}`])
    documents.push(
      `documents/${(await addDocument(site, holder, { agent, name: `${word}.pdf` })).id}`,
    );
  const contact = `contacts/${await contactOf(site, inquiryId, agent)}`;
  return {
    listingId,
    inquiryId,
    link,
    deal,
    paths: [`property/${listingId}/private`, contact, ...documents],
  };
}

beforeAll(() => addMember(site, 'heir'));

it("hands over owners, clients, documents and open deals, and keeps a won deal in the leaver's name", async () => {
  await addMember(site, 'leaver');
  const [open, won] = [await workAs('leaver', 'Open'), await workAs('leaver', 'Won')];
  await moveDeal(site, won.deal, 'won', {}, 'leaver');
  await succeed(site, 'agency', `POST /api/agency/team/${site.ids.leaver}/remove`, {
    handOverTo: site.ids.heir,
  });

  const paths = [...open.paths, `deals/${open.deal.id}`];
  expect(await statusesFor('heir', paths)).toEqual(paths.map(() => 200));
  expect(new Set(await statusesFor('leaver', [...paths, `deals/${won.deal.id}`]))).toEqual(
    new Set([404]),
  );
  const answer = `PATCH /api/links/shortlist/properties/${open.listingId}`;
  expect((await byLink(site, open.link, 'GET /api/links/shortlist')).status).toBe(404);
  expect((await byLink(site, open.link, answer, { reaction: 'liked' })).status).toBe(404);
  const [{ link }] = (await get('heir', `enquiries/${open.inquiryId}/client`)).shortlists;
  expect((await byLink(site, link, 'GET /api/links/shortlist')).body.agent.name).toBe('Test heir');
  expect((await get('heir', 'notifications')).latest).toContainEqual(
    expect.objectContaining({
      kind: 'shortlist-replaced',
      link: `?section=inquiries&open=${open.inquiryId}`,
    }),
  );
  expect(await get('agency', `deals/${won.deal.id}`)).toMatchObject({ agentName: 'Test leaver' });
  expect((await moveDeal(site, won.deal, 'contract', {}, 'agency')).body.agentId).toBe(
    site.ids.agency,
  );
});

it("replaces the link of a shortlist that a leaving manager made for a colleague's client", async () => {
  const id = await addMember(site, 'chief', { role: 'manager' });
  const { inquiryId, listingId, link: own } = await workAs('heir', 'Kept');
  const { link } = await succeed(site, 'chief', 'POST /api/shortlists', {
    inquiryId,
    listingIds: [listingId],
  });
  await succeed(site, 'agency', `POST /api/agency/team/${id}/remove`, {});

  const [replaced] = (await get('heir', `enquiries/${inquiryId}/client`)).shortlists;
  const statuses = [];
  for (const each of [link, replaced.link, own])
    statuses.push((await byLink(site, each, 'GET /api/links/shortlist')).status);
  expect(statuses).toEqual([404, 200, 200]);
  expect((await get('heir', 'notifications')).latest[0]).toMatchObject({
    kind: 'shortlist-replaced',
    subjectId: inquiryId,
  });
});

it('keeps the drafts that were begun in the firm, through its queue, and leaves a leaver their own', async () => {
  await site.addAccount('drafter', 5);
  const save = (account, id, name) =>
    succeed(site, account, `PUT /api/drafts/${id}`, { values: { name }, version: 0 });
  const names = async (account) =>
    (await get(account, 'drafts')).content.map(({ values }) => values.name).sort();
  await save('drafter', 'from-before', 'Own');
  await joinFirm(site, 'drafter');
  await save('drafter', 'the-same-id', "The firm's");
  await save('heir', 'the-same-id', "The heir's");

  await succeed(site, 'drafter', 'PUT /api/agency/leave');
  expect([await names('drafter'), (await get('agency', 'agency')).unassignedDrafts]).toEqual([
    ['Own'],
    1,
  ]);
  await succeed(site, 'agency', 'PUT /api/agency/queue', { agentId: site.ids.heir });
  expect(await names('heir')).toEqual(["The firm's", "The heir's"]);
});

it('sends a deal along with its lead, or without one with its listing', async () => {
  await addMember(site, 'giver');
  const [withLead, without] = [await workAs('giver', 'Assigned'), await addDeal(site, {}, 'giver')];
  const assign = (what) =>
    succeed(site, 'agency', 'PUT /api/agency/assignments', { agentId: site.ids.heir, ...what });
  const agents = async () =>
    Promise.all(
      [withLead.deal, without].map(
        async ({ id }) => (await get('agency', `deals/${id}`)).agentName,
      ),
    );

  await assign({ listingIds: [withLead.listingId, without.listingId] });
  expect(await agents()).toEqual(['Test giver', 'Test heir']);
  await assign({ leadIds: [withLead.inquiryId] });
  expect(await agents()).toEqual(['Test heir', 'Test heir']);
});

it('exports a person and the firm whole, with no link that opens anything', async () => {
  const phone = '050 444 0001';
  const { link, listingId, deal } = await workAs('heir', 'Exported', {
    owner: phone,
    buyer: phone,
  });
  expect(await succeed(site, 'agency', 'POST /api/agency/people/export', { phone })).toMatchObject([
    {
      name: 'Exported buyer',
      requirement: { purpose: 'buy' },
      shortlisted: [{ listingId }],
      documents: [{ name: 'Exported.pdf' }],
    },
    { ownerName: 'Exported owner', documents: [{ name: 'Exported.pdf' }] },
    { id: deal.id, offers: [{ note: 'Exported pays cash' }, {}] },
  ]);
  await workAs('agent', 'Brought');
  await joinFirm(site, 'agent');
  const firm = await get('agency', 'agency/export');
  expect(firm.listings.find(({ id }) => id === listingId).documents).toMatchObject([
    { name: 'Exported.pdf' },
  ]);
  expect(JSON.stringify(firm)).not.toContain('Brought');
  expect([
    firm.privateDetails.at(-1).listingId,
    firm.deals.at(-1).id,
    firm.commissionDefaults.vatPercent,
  ]).toEqual([listingId, deal.id, 5]);
  expect(JSON.stringify(firm)).not.toContain(link.path.split('#')[1]);
});

it("erases a buyer and an owner from every table and file, and keeps the won deal's figures", async () => {
  const phones = { owner: '050 444 0002', buyer: '050 444 0003' };
  const files = async () => (await site.app.files.list('documents')).length;
  const before = await files();
  const { deal, listingId } = await workAs('heir', 'Forgettable', phones);
  const won = (await moveDeal(site, deal, 'won', {}, 'heir')).body;
  expect(
    await succeed(site, 'agency', 'POST /api/agency/people/find', { phone: phones.owner }),
  ).toMatchObject({ total: 0, owns: [{ listingId }] });

  const erase = (account, phone) =>
    succeed(site, account, 'POST /api/agency/people/erase', { phone });
  expect(await erase('agency2', phones.owner)).toEqual({ leads: 0 });
  expect([await erase('agency', phones.buyer), await erase('agency', phones.owner)]).toEqual([
    { leads: 1, lockedUntil: expect.any(String) },
    { leads: 0, listings: 1, lockedUntil: expect.any(String) },
  ]);
  await runDueJobs(site.app);

  for (const { name } of await site.db.introspection.getTables()) {
    if (name.startsWith(WORD_TABLES)) continue;
    const rows = JSON.stringify(await site.db.selectFrom(name).selectAll().execute());
    expect([name, /forgettable|444 ?000[23]/i.test(rows)]).toEqual([name, false]);
  }
  expect(await files()).toBe(before + 2);
  expect(await get('heir', `property/${listingId}/private`)).toMatchObject({
    ownerName: null,
    unitNumber: '12',
  });
  expect(await get('agency', `deals/${deal.id}`)).toMatchObject({
    clientName: null,
    source: 'call',
    price: won.price,
    commission: won.commission,
  });
});
