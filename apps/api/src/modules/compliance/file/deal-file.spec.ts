import { strFromU8, unzipSync } from 'fflate';
import { sql } from 'kysely';
import { addJob } from '../../../platform/jobs/define-job';
import { runDueJobs } from '../../../platform/jobs/job-worker';
import {
  addClientsDeal,
  askForIdentity,
  closeLongAgo,
  LISTED,
  sendList,
  unList,
} from '../../../testing/test-compliance';
import {
  addDeal,
  addDocument,
  byLink,
  inDays,
  moveDeal,
  pdf,
  succeed,
} from '../../../testing/test-deals';
import { fileForm } from '../../../testing/test-files';
import { addMember, joinFirm } from '../../../testing/test-firms';
import { addPublicListing } from '../../../testing/test-listings';
import { setUpSite } from '../../../testing/test-site';
import { agentLeft } from '../../firms';
import { remindDaily } from '../reminders';

const site = setUpSite();
const manage = (route, body?) => succeed(site, 'agency', route, body);
const work = (route, body?) => succeed(site, 'member', route, body);
const newDeal = (name?, more?) => addClientsDeal(site, name, 'member', more);
const at = ({ id }) => `/api/deals/${id}/file`;
const identityAt = ({ contactId }) => `/api/contacts/${contactId}/identity`;
const itemOf = async (deal, key, account = 'member') =>
  (await succeed(site, account, `GET ${at(deal)}`)).items.find((item) => item.key === key);
const scan = (words) => fileForm(pdf(words), 'scan.pdf', 'application/pdf');
const win = async (deal) => (await moveDeal(site, deal, 'won', {}, 'member')).status;
const unzip = async (route) => unzipSync((await site.call('agency', `GET ${route}`)).bytes);
const textOf = (zip) =>
  Object.values(zip)
    .map((bytes) => strFromU8(bytes))
    .join();
const waiting = async (show) =>
  (await manage(`GET /api/compliance/files?show=${show}`)).content.map(({ id }) => id);
const tasksOf = async (account) =>
  (await succeed(site, account, 'GET /api/tasks?state=open&whose=mine')).content.map(
    ({ title }) => title,
  );
const payment = (method, amount) => ({ method, amount, paidOn: inDays(0) });

async function nextDay() {
  await remindDaily.queue(site.db, null);
  await runDueJobs(site.app);
}

async function everythingStored() {
  let dump = '';
  for (const { name } of await site.db.introspection.getTables())
    dump += JSON.stringify((await sql`select * from ${sql.table(name)}`.execute(site.db)).rows);
  for (const key of await site.app.files.list('documents')) dump += await site.app.files.read(key);
  return dump;
}

beforeAll(async () => {
  await addMember(site, 'member');
  await addMember(site, 'colleague');
});

it("goes from the client's link to the downloaded file, and stores none of it in the clear", async () => {
  const deal = await newDeal();
  await work(`PUT ${identityAt(deal)}`, { address: 'zqaddress' });
  const link = await askForIdentity(site, deal.contactId, 'member');
  await byLink(site, link, 'POST /api/links/identity/documents', scan('zqpassport'));
  const sent = await byLink(site, link, 'PUT /api/links/identity', {
    legalName: 'Odile Zqlegal',
    idNumber: 'zqnumber',
    isExposed: false,
    risk: 'low',
  });
  expect([sent.status, sent.bytes.length]).toEqual([204, 0]);
  expect(Object.keys((await byLink(site, link, 'GET /api/links/identity')).body)).toEqual([
    'agent',
    'expiresAt',
  ]);
  expect(await work(`GET ${identityAt(deal)}`)).toMatchObject({
    risk: null,
    facts: { address: 'zqaddress', isExposed: false },
  });
  expect(await itemOf(deal, 'client-id')).toMatchObject({
    state: 'unchecked',
    number: 'zqnumber',
    documents: [{ isReused: true }],
  });

  await work(`PUT ${identityAt(deal)}/review`, { risk: 'medium', isChecked: true });
  expect((await byLink(site, link, 'PUT /api/links/identity', { legalName: 'Late' })).status).toBe(
    404,
  );
  expect(await itemOf(deal, 'client-id')).toMatchObject({
    state: 'done',
    checked: { by: expect.any(String) },
  });
  await work(`POST ${at(deal)}/items/booking/documents`, scan('zqbooking'));
  expect(await everythingStored()).not.toMatch(/zqpassport|zqbooking|zqnumber|Zqlegal|zqaddress/);

  expect((await site.call('member', `GET ${at(deal)}/download`)).status).toBe(403);
  for (const route of [
    `${at(deal)}/download`,
    `/api/compliance/files/download?from=${inDays(0)}&to=${inDays(0)}`,
  ]) {
    const zip = await unzip(route);
    const index = strFromU8(zip['index.csv']);
    for (const path of Object.keys(zip)) if (path !== 'index.csv') expect(index).toContain(path);
    for (const line of [
      "Client's identity,done,zqnumber",
      'Contract,missing',
      'Screening now,no-list',
      'risk: medium',
    ])
      expect(index).toContain(line);
    expect(Object.values(zip).map((bytes) => Buffer.from(bytes))).toEqual(
      expect.arrayContaining([pdf('zqpassport'), pdf('zqbooking')]),
    );
  }
});

it('does not let a client take back that they are politically exposed', async () => {
  const deal = await newDeal();
  await work(`PUT ${identityAt(deal)}`, { isExposed: true });
  const link = await askForIdentity(site, deal.contactId, 'member');
  await byLink(site, link, 'PUT /api/links/identity', {
    legalName: 'Odile Farrow',
    idNumber: 'P7',
    isExposed: false,
  });
  expect((await work(`GET ${identityAt(deal)}`)).facts).toMatchObject({
    idNumber: 'P7',
    isExposed: true,
  });
});

it('audits each opening, and encrypts what an earlier version stored once the site has its key', async () => {
  const { id } = await addDocument(site, `enquiries/${(await newDeal()).inquiryId}`, {
    agent: 'member',
  });
  await site.app.files.write('documents/1-old', pdf('zqplain'));
  await site.db
    .updateTable('documents')
    .set({ fileKey: 'documents/1-old', isSealed: 0 })
    .where('id', '=', id)
    .execute();
  const open = async () => (await site.call('member', `GET /api/documents/${id}`)).bytes;
  expect(await open()).toEqual(pdf('zqplain'));
  jest.spyOn(site.app, 'hasLostKey').mockResolvedValueOnce(true);
  await addJob(site.db, 'seal-documents', null);
  await runDueJobs(site.app);
  expect(await site.app.files.read('documents/1-old')).toEqual(pdf('zqplain'));
  await addJob(site.db, 'sweep-documents', null);
  await runDueJobs(site.app);
  expect(await open()).toEqual(pdf('zqplain'));
  expect(await everythingStored()).not.toContain('zqplain');
  const { content } = await manage('GET /api/agency/audit');
  expect(content.slice(0, 2).map(({ kind }) => kind)).toEqual([
    'document-opened',
    'document-opened',
  ]);
});

it("reuses a listing's papers, and shows them only to those who see them there", async () => {
  const { id: listingId } = await addPublicListing(site, {}, 'colleague');
  await manage(`PUT /api/property/${listingId}/private`, {
    ownerName: 'Zqowner',
    formANumber: 'ZqA1',
    titleDeedNumber: 'ZqT1',
    agreementExpiry: inDays(90),
  });
  await addDocument(site, `property/${listingId}`, { agent: 'colleague' });
  const deal = await addDeal(site, { listingId }, 'member');
  expect(await itemOf(deal, 'title-deed', 'agency')).toMatchObject({
    state: 'unchecked',
    number: 'ZqT1',
    documents: [{ name: 'deed.pdf' }],
  });
  expect(await itemOf(deal, 'form-a', 'agency')).toMatchObject({
    number: 'ZqA1',
    expiresOn: inDays(90),
  });
  expect(await itemOf(deal, 'title-deed')).toMatchObject({ state: 'unchecked', documents: [] });
  expect(JSON.stringify(await work(`GET ${at(deal)}`))).not.toMatch(new RegExp(`Zq|${inDays(90)}`));
});

it("keeps a won deal's reused papers, numbers and owner when their listing is deleted", async () => {
  const { id: listingId } = await addPublicListing(site, {}, 'colleague');
  const owner = { ownerName: 'Zqseller', ownerPhone: '+971501230077' };
  await manage(`PUT /api/property/${listingId}/private`, { ...owner, formANumber: 'A-2' });
  await succeed(
    site,
    'colleague',
    `POST /api/property/${listingId}/documents?kind=title-deed`,
    scan('zqdeed'),
  );
  const deal = await addDeal(site, { listingId }, 'member');
  expect(await win(deal)).toBe(200);
  await succeed(site, 'colleague', `DELETE /api/property/${listingId}`);

  const kept = textOf(await unzip(`${at(deal)}/download`));
  for (const marker of ['zqdeed', 'Form A,unchecked,A-2', 'Zqseller'])
    expect(kept).toContain(marker);
  const [{ id }] = (await itemOf(deal, 'title-deed', 'agency')).documents;
  expect((await site.call('member', `GET /api/documents/${id}`)).status).toBe(404);
  expect(JSON.stringify(await work(`GET ${at(deal)}`))).not.toContain('Zqseller');
  const exported = await site.call('agency', 'POST /api/agency/people/export', {
    phone: owner.ownerPhone,
  });
  expect(exported.bytes.toString()).toContain(pdf('zqdeed').toString('base64'));
});

it('gives each won deal an ID that is deleted from its lead, until a manager deletes it there', async () => {
  const first = await newDeal();
  const second = await addDeal(site, { inquiryId: first.inquiryId, kind: 'off-plan' }, 'member');
  const { id } = await work(
    `POST /api/enquiries/${first.inquiryId}/documents?kind=id`,
    scan('zqcard'),
  );
  expect([await win(first), await win(second)]).toEqual([200, 200]);
  await work(`DELETE /api/documents/${id}`);
  await runDueJobs(site.app);
  expect(await work(`GET /api/enquiries/${first.inquiryId}/documents`)).toEqual([]);
  const holdsIt = async (deal) => textOf(await unzip(`${at(deal)}/download`)).includes('zqcard');
  expect([await holdsIt(first), await holdsIt(second)]).toEqual([true, true]);
  await manage(`DELETE /api/documents/${id}`);
  expect([await holdsIt(first), await holdsIt(second)]).toEqual([false, true]);
});

it('checks only what is there, and keeps an item that leaves the checklist', async () => {
  const deal = await newDeal();
  const put = (body) => site.call('member', `PUT ${at(deal)}/items/booking`, body);
  expect((await put({ isChecked: true })).status).toBe(400);
  await put({ number: 'B-7', isChecked: true });
  expect((await itemOf(deal, 'booking')).state).toBe('done');
  await work(`POST ${at(deal)}/items/booking/documents`, scan('Another page'));
  expect((await itemOf(deal, 'booking')).state).toBe('unchecked');
  await put({ number: 'B-7', expiresOn: inDays(-1), isChecked: true });
  expect((await itemOf(deal, 'booking')).state).toBe('expired');

  const { checklists } = await manage('GET /api/compliance');
  await manage('PUT /api/compliance', { checklists: { 'off-plan': [{ label: 'Escrow letter' }] } });
  expect((await work(`GET ${at(deal)}`)).items.map(({ label }) => label)).toEqual([
    'Escrow letter',
    'Booking form',
  ]);
  await manage('PUT /api/compliance', { checklists });
});

it('needs a sign-off only once the firm asks, and another after a change', async () => {
  expect(await win(await newDeal())).toBe(200);
  await manage('PUT /api/compliance', { requiresSignOff: true });
  const deal = await newDeal();
  const sign = (account, digest?) =>
    site.call(account, `PUT ${at(deal)}/sign-off`, { state: 'signed', digest });
  await work(`PUT ${at(deal)}/sign-off`, { state: 'asked' });
  expect([await win(deal), (await sign('member')).status, await waiting('sign-off')]).toEqual([
    409,
    403,
    [deal.id],
  ]);
  const { digest } = (await sign('agency')).body;
  await work(`PUT ${at(deal)}/items/booking`, { number: 'B-8' });
  expect([await win(deal), (await sign('agency', digest)).status]).toEqual([409, 409]);
  await sign('agency');
  expect([await win(deal), await waiting('sign-off')]).toEqual([200, []]);

  const change = async (account, body) =>
    (await site.call(account, `PATCH /api/deals/${deal.id}`, body)).status;
  expect([
    await change('member', { price: 5 }),
    await change('member', { coBrokerName: 'Farrow Homes' }),
    await change('member', { wonOn: inDays(0) }),
    await change('agency', { price: 5 }),
  ]).toEqual([409, 409, 200, 200]);
  await manage('PUT /api/compliance', { requiresSignOff: false });
});

it('wins a lease only at the rent, and with the co-broker, that were signed off', async () => {
  await manage('PUT /api/compliance', { requiresSignOff: true });
  const lease = { kind: 'lease', unit: { building: 'Quay Tower', number: '9' }, price: 80_000 };
  const deal = await work('POST /api/deals', lease);
  const sign = () => manage(`PUT ${at(deal)}/sign-off`, { state: 'signed' });
  const winAt = async (rent) => {
    const tenancy = { startsOn: inDays(1), endsOn: inDays(365), cheques: 1, rent };
    return (await moveDeal(site, deal, 'won', { tenancy }, 'member')).status;
  };
  await sign();
  expect(await winAt(50_000)).toBe(409);
  await work(`PATCH /api/deals/${deal.id}`, { coBrokerName: 'Farrow Homes' });
  expect(await winAt(80_000)).toBe(409);
  await sign();
  expect(await winAt(80_000)).toBe(200);
  await manage('PUT /api/compliance', { requiresSignOff: false });
});

it.each([
  [[payment('cash', 54_999.99), payment('transfer', 900_000)], false],
  [[payment('cash', 54_999.99), payment('cash', 0.01)], true],
  [[payment('virtual-asset', 1)], true],
])('flags payments for a report (%#)', async (payments, isFlagged) => {
  const deal = await newDeal();
  expect((await work(`PUT ${at(deal)}/payments`, { payments })).needsReport).toBe(isFlagged);
  expect(await waiting('report')).toEqual(isFlagged ? [deal.id] : []);
  expect((await site.call('member', `PUT ${at(deal)}/payments`, { payments: [] })).status).toBe(
    isFlagged ? 403 : 200,
  );
  expect((await manage(`PUT ${at(deal)}/report`, { reference: 'R-1' })).reportReference).toBe(
    'R-1',
  );
  expect(await waiting('report')).toEqual([]);
});

it("puts an expiring ID and a broker's card into Today once, until they are renewed", async () => {
  const deal = await newDeal();
  const expireIn = async (days) => {
    await work(`PUT ${identityAt(deal)}`, { idExpiresOn: inDays(days) });
    await manage(`PUT /api/compliance/cards/${site.ids.member}`, { expiresOn: inDays(days) });
    await nextDay();
    return (await tasksOf('member')).filter((title) => /^(Identity|Broker)/.test(title));
  };
  expect(await expireIn(31)).toEqual([]);
  expect(await expireIn(30)).toEqual([
    `Identity document expires on ${inDays(30)}`,
    `Broker card expires on ${inDays(30)}`,
  ]);
  expect(await expireIn(400)).toEqual([]);
});

it('refuses a stale edit, and keeps the graver rating through a merge', async () => {
  const [kept, other] = [await newDeal(), await newDeal()];
  await work(`PUT ${identityAt(kept)}`, { idNumber: 'P1', version: 0 });
  expect((await site.call('member', `PUT ${identityAt(kept)}`, { version: 0 })).status).toBe(409);
  await work(`PUT ${identityAt(other)}`, { idNumber: 'P2', isExposed: true });
  await work(`PUT ${identityAt(other)}/review`, { risk: 'high' });
  await addDocument(site, `contacts/${other.contactId}`, { agent: 'member' });
  await work(`POST /api/contacts/${kept.contactId}/merge`, { contactId: other.contactId });
  expect(await work(`GET ${identityAt(kept)}`)).toMatchObject({
    risk: 'high',
    facts: { idNumber: 'P1', isExposed: true },
    documents: [{}],
  });
});

it('asks after five years, and then lets the file go', async () => {
  const deal = await newDeal();
  await work(`PUT ${identityAt(deal)}`, { idNumber: 'P9' });
  const { id } = await work(`POST ${at(deal)}/items/contract/documents`, scan('The contract'));
  await win(deal);
  expect((await site.call('member', `DELETE /api/documents/${id}`)).status).toBe(403);
  expect((await site.call('agency', `DELETE ${at(deal)}`)).status).toBe(409);
  await closeLongAgo(site, deal.id);
  await site.db
    .updateTable('inquiries')
    .set({ createdAt: '2001-01-01T00:00:00.000Z' })
    .where('id', '=', deal.inquiryId)
    .execute();
  await nextDay();
  await nextDay();
  expect([await waiting('due'), await tasksOf('agency')]).toEqual([
    [deal.id],
    [expect.stringContaining('Five years')],
  ]);

  await manage(`DELETE ${at(deal)}`);
  expect([await waiting('due'), await tasksOf('agency')]).toEqual([[], []]);
  expect((await site.call('agency', `GET /api/documents/${id}`)).status).toBe(404);
  expect((await manage(`GET ${identityAt(deal)}`)).facts.idNumber).toBeNull();
});

it("keeps suspicion out of a person's export, and in their locked file", async () => {
  await sendList(site, unList());
  const person = { phone: '+971501239876' };
  const deal = await newDeal(LISTED, person);
  await work(`PUT ${identityAt(deal)}`, { idNumber: 'zqid' });
  await work(`PUT ${identityAt(deal)}/review`, { risk: 'high' });
  await work(`PUT ${at(deal)}/items/booking`, { number: 'zqitem' });
  await work(`POST ${at(deal)}/items/booking/documents`, scan('zqform'));
  await work(`PUT ${at(deal)}/payments`, {
    payments: [{ ...payment('cash', 60_000), reference: 'zqpaid' }],
  });
  const { screening } = await manage(`PUT ${at(deal)}/report`, { reference: 'zqreport' });
  await manage(`PUT ${at(deal)}/hits/${screening.hits[0].id}`, {
    state: 'confirmed',
    reason: 'zqwhy',
  });

  const exported = (
    await site.call('agency', 'POST /api/agency/people/export', person)
  ).bytes.toString();
  for (const given of ['zqid', 'zqitem', 'zqpaid', pdf('zqform').toString('base64')])
    expect(exported).toContain(given);
  expect(exported).not.toMatch(/zqwhy|zqreport|TEi|"high"|needsReport/);

  await manage('POST /api/agency/people/erase', person);
  await site.db.deleteFrom('sanctionLists').execute();
  expect(await everythingStored()).not.toMatch(/zqitem|zqpaid|zqwhy|tarfan/i);
  expect(await win(deal)).toBe(409);
  const [locked] = (await manage('GET /api/agency/locked-files')).content;
  const kept = textOf(await unzip(`/api/agency/locked-files/${locked.id}`));
  for (const marker of ['zqid', 'zqitem', 'zqpaid', 'zqform', 'zqwhy', '"high"'])
    expect(kept).toContain(marker);
});

it("keeps a leaver's own flagged deal in the firm's books, and its report from them", async () => {
  const deal = await addClientsDeal(site, 'Odile Farrow', 'agent');
  await joinFirm(site, 'agent');
  await site.db
    .updateTable('deals')
    .set({ agencyId: site.ids.agency })
    .where('id', '=', deal.id)
    .execute();
  await manage(`PUT ${at(deal)}/payments`, { payments: [payment('cash', 60_000)] });
  await manage(`PUT ${at(deal)}/report`, { reference: 'R-9' });
  await site.db
    .transaction()
    .execute((trx) =>
      agentLeft.announce(trx, { agencyId: site.ids.agency, agentId: site.ids.agent }),
    );
  expect((await manage(`GET ${at(deal)}`)).reportReference).toBe('R-9');
  expect((await succeed(site, 'agent', `GET ${at(deal)}`)).reportReference).toBeNull();
});

it("ends the links that a leaver made for the firm's clients", async () => {
  const linkBy = async (maker) => askForIdentity(site, (await newDeal()).contactId, maker);
  const [leavers, managers] = [await linkBy('member'), await linkBy('agency')];
  await site.db
    .transaction()
    .execute((trx) =>
      agentLeft.announce(trx, { agencyId: site.ids.agency, agentId: site.ids.member }),
    );
  const open = async (link) => (await byLink(site, link, 'GET /api/links/identity')).status;
  expect([await open(leavers), await open(managers)]).toEqual([404, 200]);
});
