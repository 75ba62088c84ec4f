import { strToU8, zipSync } from 'fflate';
import {
  addClient,
  addDeal,
  byLink,
  contactOf,
  inDays,
  moveDeal,
  succeed,
} from '../../testing/test-deals';
import { fileForm } from '../../testing/test-files';
import { addMember } from '../../testing/test-firms';
import { addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();
const ask = (route, body?) => succeed(site, 'agent', route, body);
const addNew = () => addClient(site, { source: 'portal' });
const log = (id, body) => ask(`POST /api/enquiries/${id}/contacts`, body);
const onToday = async (id) =>
  (await ask('GET /api/today')).leads.items.some((lead) => lead.id === id);
const dubaiDay = (time) => Math.floor((new Date(time).getTime() + 4 * 3600_000) / 864e5);

it('keeps a lead on Today, with its next try, until someone is reached', async () => {
  const [older, id] = [await addNew(), await addNew()];
  expect((await ask('GET /api/today')).leads.items.map((lead) => lead.id)).toEqual([id, older]);
  expect(await log(id, { kind: 'called', awaitsOutcome: true })).toMatchObject({
    status: 'NEW',
    pendingContact: 'called',
  });
  const days = [];
  for (let tries = 0; tries < 4; tries += 1) {
    const { followUpAt } = await log(id, { outcome: 'no-answer' });
    days.push(followUpAt && dubaiDay(followUpAt) - dubaiDay(Date.now()));
    expect(await onToday(id)).toBe(true);
  }
  expect(days).toEqual([1, 3, 7, null]);
  await log(id, { kind: 'called', outcome: 'spoke' });
  expect(await onToday(id)).toBe(false);
  const { inquiry, timeline } = await ask(`GET /api/enquiries/${id}/page`);
  expect(inquiry.progress).toBe('contacted');
  expect(timeline.filter(({ kind }) => kind === 'called')).toHaveLength(5);
});

it('takes back a wrong outcome', async () => {
  const id = await addNew();
  expect((await log(id, { outcome: 'wrong-number' })).status).toBe('CLOSED');
  expect(await log(id, { outcome: 'no-answer', corrects: true })).toMatchObject({
    status: 'IN_PROGRESS',
    followUpAt: expect.any(String),
  });
  expect(await onToday(id)).toBe(true);
});

it('leaves someone alone who has asked for that', async () => {
  const id = await addNew();
  await ask(`PUT /api/enquiries/${id}/requirement`, { purpose: 'buy' });
  const listing = await addPublicListing(site);
  const isMatched = async () =>
    (await ask(`GET /api/property/${listing.id}/matches`)).totalElements > 0;
  expect(await isMatched()).toBe(true);
  await ask(`PATCH /api/contacts/${await contactOf(site, id)}`, { doNotContact: true });
  expect([await isMatched(), await onToday(id)]).toEqual([false, false]);
  expect(
    (await site.call('agent', `POST /api/enquiries/${id}/contacts`, { kind: 'called' })).status,
  ).toBe(409);
});

it('shows a viewing request until it is booked, here with another in a row', async () => {
  const inquiryId = await addNew();
  const listingIds = [(await addPublicListing(site)).id, (await addPublicListing(site)).id];
  const { link } = await ask('POST /api/shortlists', { inquiryId, listingIds });
  await byLink(site, link, `PATCH /api/links/shortlist/properties/${listingIds[1]}`, {
    wantsViewing: true,
  });
  expect((await ask('GET /api/today')).viewingRequests).toMatchObject([{ inquiryId }]);
  await ask(`POST /api/enquiries/${inquiryId}/viewing-runs`, {
    startsAt: '2090-06-05T10:00:00Z',
    listingIds,
    travelMinutes: 15,
  });
  expect(await ask('GET /api/today')).toMatchObject({
    viewingRequests: [],
    viewings: { total: 2 },
  });
  const page = await ask(`GET /api/contacts/${await contactOf(site, inquiryId)}/page`);
  expect(page.viewings.map(({ startsAt }) => startsAt.slice(11, 16))).toEqual(['10:00', '10:45']);
  expect(page.leads).toMatchObject([{ progress: 'viewing' }]);
});

it("adds a chat's messages once, from either phone", async () => {
  const id = await contactOf(site, await addNew());
  const send = (bytes) =>
    site.call(
      'agent',
      `PUT /api/contacts/${id}/chat`,
      fileForm(Buffer.from(bytes), 'chat', 'text/plain'),
    );
  const android = [
    '6/5/26, 4:29\u202fPM - Messages and calls are end-to-end encrypted.',
    '6/5/26, 4:30\u202fPM - Sam: Is it free?\nFrom July',
    '6/14/26, 9:05\u202fAM - Agent: ok',
    '6/14/26, 9:05\u202fAM - Agent: ok',
  ].join('\n');
  const iPhone = [
    '[05/06/2026, 16:29:00] Sam B: \u200eMessages and calls are end-to-end encrypted.',
    '[05/06/2026, 16:30:12] Sam B: Is it free?\r\nFrom July',
    '[14/06/2026, 09:05:01] Agent: ok',
    '[14/06/2026, 09:05:40] Agent: ok',
    '[15/06/2026, 10:00:00] Sam B: شكرًا',
  ].join('\r\n');
  expect((await send(android)).body).toEqual({ added: 3, known: 0 });
  expect((await send(zipSync({ '_chat.txt': strToU8(iPhone) }))).body).toEqual({
    added: 1,
    known: 3,
  });
  expect((await send('A shopping list')).status).toBe(400);
  const { notes } = (await ask(`GET /api/contacts/${id}/page`)).work;
  expect(notes.at(-1)).toMatchObject({
    sender: 'Sam',
    text: 'Is it free?\nFrom July',
    at: '2026-06-05T12:30:00.000Z',
  });
});

it('shows a note however long the chat after it, and takes a wrong chat off again', async () => {
  const id = await contactOf(site, await addNew());
  await ask(`POST /api/contacts/${id}/notes`, { text: 'Prefers mornings' });
  const chat = Array.from(
    { length: 250 },
    (_, line) => `14/06/2090, 10:00 - Sam: Line ${line}`,
  ).join('\n');
  await ask(`PUT /api/contacts/${id}/chat`, fileForm(Buffer.from(chat), 'chat.txt', 'text/plain'));
  const shown = async () =>
    (await ask(`GET /api/contacts/${id}/page`)).work.notes.map(({ text }) => text);
  const texts = await shown();
  expect([texts.length, texts[0], texts.at(-1)]).toEqual([201, 'Line 249', 'Prefers mornings']);
  await ask(`DELETE /api/contacts/${id}/chat`);
  expect(await shown()).toEqual(['Prefers mornings']);
});

it("hides a person's notes from a colleague, keeps them at a merge, and exports and erases them", async () => {
  for (const name of ['amal', 'badr']) await addMember(site, name);
  const phone = '056 000 0777';
  const [id, duplicateId] = [
    await contactOf(site, await addClient(site, { phone }, 'amal'), 'amal'),
    await contactOf(site, await addClient(site, {}, 'amal'), 'amal'),
  ];
  await succeed(site, 'amal', `POST /api/contacts/${duplicateId}/notes`, { text: 'Has a dog' });
  await succeed(site, 'amal', `POST /api/contacts/${id}/merge`, { contactId: duplicateId });
  await addClient(site, { phone }, 'badr');
  const notesFor = async (name) =>
    (await succeed(site, name, `GET /api/contacts/${id}/page`)).work.notes;
  expect([await notesFor('amal'), await notesFor('badr')]).toMatchObject([
    [{ text: 'Has a dog' }],
    [],
  ]);

  expect(
    (await succeed(site, 'agency', 'POST /api/agency/people/export', { phone }))[0].person.notes,
  ).toMatchObject([{ text: 'Has a dog' }]);
  await succeed(site, 'agency', 'POST /api/agency/people/erase', { phone });
  expect(
    await site.db.selectFrom('personNotes').select('id').where('text', '=', 'Has a dog').execute(),
  ).toEqual([]);
});

it('keeps imported history off Today', async () => {
  const before = (await ask('GET /api/today')).leads.total;
  const file = 'Name,Phone,Status,Received\nOld Buyer,0561110000,New,2020-01-15';
  await ask('POST /api/imports/leads', fileForm(Buffer.from(file), 'leads.csv', 'text/csv'));
  expect((await ask('GET /api/enquiries/search?q=Old+Buyer')).content).toMatchObject([
    { status: 'NEW', isImported: true },
  ]);
  expect((await ask('GET /api/today')).leads.total).toBe(before);
});

it('finds a lead by its heat, and works out how far it has come', async () => {
  const inquiryId = await addNew();
  await ask(`PUT /api/enquiries/${inquiryId}/heat`, { heat: 'hot' });
  const progress = async () =>
    (await ask('GET /api/enquiries/search?heat=hot')).content.map((lead) => lead.progress);
  expect(await progress()).toEqual([null]);
  await log(inquiryId, { outcome: 'no-answer' });
  expect(await progress()).toEqual([null]);
  const deal = await addDeal(site, { inquiryId });
  expect(await progress()).toEqual(['offer']);
  await moveDeal(site, deal, 'won');
  expect(await progress()).toEqual(['won']);
  expect((await ask(`GET /api/enquiries/${inquiryId}/page`)).work.deals).toMatchObject([
    { id: deal.id, stage: 'won' },
  ]);
});

it("shares a firm's templates with its members, and refuses an unknown field", async () => {
  await addMember(site, 'dina');
  const template = (text) => ({ en: { name: 'Hi', text }, ar: { name: 'تحية', text } });
  const save = async (name, templates) =>
    (await site.call(name, 'PUT /api/message-templates', { templates })).status;
  const first = async (name) =>
    (await succeed(site, name, 'GET /api/message-templates')).templates[0].en.name;
  expect([
    await save('agency', [template('{price}')]),
    await save('dina', []),
    await save('agency', [template('{client}')]),
  ]).toEqual([400, 403, 200]);
  expect([await first('dina'), await first('agent')]).toEqual(['Hi', 'Confirm a viewing']);
  await save('agency', null);
  expect(await first('dina')).toBe('Confirm a viewing');
});

it('puts what is due on Today, and every open task in a named calendar feed', async () => {
  await ask('POST /api/tasks', { title: 'Overdue one', dueAt: '2020-01-01T10:00:00Z' });
  await ask('POST /api/tasks', { title: 'Later one', dueAt: `${inDays(1)}T00:00:00+04:00` });
  expect((await ask('GET /api/today')).tasks.items.map(({ title }) => title)).toEqual([
    'Overdue one',
  ]);
  const { path } = await ask('PUT /api/calendar-address');
  const feed = (await site.app.inject(path)).body.split('\r\n');
  expect(feed).toEqual(
    expect.arrayContaining([
      'X-WR-CALNAME:Agent Panel: Test agent',
      'REFRESH-INTERVAL;VALUE=DURATION:PT15M',
      'SUMMARY:Later one',
    ]),
  );
});
