import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { runDueJobs } from '../../platform/jobs/job-worker';
import {
  addClient,
  addDeal,
  addDocument,
  contactOf,
  moveDeal,
  pdf,
  succeed,
} from '../../testing/test-deals';
import { addMember } from '../../testing/test-firms';
import { addListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';
import { addClientReview } from '../client-reviews';
import { endLocks } from './locked-files';

const site = setUpSite();
const agent = (route, body?) => succeed(site, 'member', route, body);
const ask = (action, body) => site.call('agency', `POST /api/agency/people/${action}`, body);
const lead = (name, phone, email = null) => addClient(site, { name, phone, email }, 'member');
const storedFiles = async () => (await site.app.files.list('documents')).length;

beforeAll(() => addMember(site, 'member'));

it('exports and erases the whole person by a phone that they no longer have, and leaves nothing in the file', async () => {
  const first = await lead('Zubaida Qwerty', '050 777 0001');
  await lead('Z. Qwerty', '050 777 0001', 'zubaida@example.com');
  await lead('Zubaida Qwerty', '050 777 0002', 'ZUBAIDA@example.com');
  const [id, contactId] = [
    await contactOf(site, first, 'member'),
    await contactOf(site, await lead('Mrs Zubaida', '050 777 0003'), 'member'),
  ];
  await agent(`POST /api/contacts/${id}/merge`, { contactId });
  await agent(`PATCH /api/contacts/${id}`, { phone: '050 777 0004' });
  await agent(`PATCH /api/enquiries/note/${first}`, { note: 'Zubaida pays cash' });
  await addDocument(site, `enquiries/${first}`, { agent: 'member', name: 'zubaida.pdf' });
  for (const [agentId, review] of [
    [site.ids.member, 'Hers'],
    [site.ids.agent, 'Of a stranger'],
  ])
    await addClientReview(site.db, {
      agentId,
      rating: 5,
      review,
      authorName: review === 'Hers' ? 'zubaida qwerty' : 'Mrs Stranger',
    });

  const { body: records } = await ask('export', { phone: '050 777 0001' });
  expect([records.length, records[0].person]).toMatchObject([
    4,
    { reviews: [{ review: 'Hers' }], documents: [{ base64: pdf().toString('base64') }] },
  ]);
  expect((await ask('erase', { phone: '050 777 0001' })).body).toEqual({ leads: 4 });
  await runDueJobs(site.app);

  expect([(await agent('GET /api/contacts')).content, await storedFiles()]).toEqual([[], 0]);
  expect(await site.db.selectFrom('clientReviews').select('review').execute()).toEqual([
    { review: 'Of a stranger' },
  ]);
  const { DATA_DIR } = site.settings;
  for (const file of readdirSync(DATA_DIR).filter((name) => name.includes('.sqlite')))
    expect([
      file,
      /zubaida|qwe|777 ?000/i.exec(readFileSync(path.join(DATA_DIR, file), 'latin1'))?.[0],
    ]).toEqual([file, undefined]);
});

it('asks which of the people who share an email is meant', async () => {
  const email = 'noemail@example.com';
  await lead('Ali Noor', '050 777 0011', email);
  const contactId = await contactOf(site, await lead('Eva Berg', '050 777 0012', email), 'member');
  expect([(await ask('erase', { email })).status, (await ask('export', { email })).status]).toEqual(
    [409, 409],
  );
  expect((await ask('erase', { email, contactId })).body).toEqual({ leads: 1 });
  expect((await ask('find', { email })).body.people).toMatchObject([{ name: 'Ali Noor' }]);
});

it('locks what a won deal must keep for five years, and then lets it go', async () => {
  const inquiryId = await lead('Won Buyer', '050 777 0021');
  const document = await addDocument(site, `enquiries/${inquiryId}`, {
    agent: 'member',
    name: 'passport.pdf',
  });
  const deal = await addDeal(site, { inquiryId }, 'member');
  await moveDeal(site, deal, 'won', {}, 'member');
  const { lockedUntil } = (await ask('erase', { phone: '050 777 0021' })).body;
  expect(Math.round((Date.parse(lockedUntil) - Date.now()) / (365.25 * 24 * 3600_000))).toBe(5);

  const list = async () => (await succeed(site, 'agency', 'GET /api/agency/locked-files')).content;
  await endLocks.run(site.app, null);
  const [file] = await list();
  const route = `GET /api/agency/locked-files/${file.id}`;
  const entries = unzipSync((await site.call('agency', route)).bytes);
  expect([
    file.references,
    JSON.parse(strFromU8(entries['record.json'])),
    Buffer.from(entries['1-passport.pdf']),
  ]).toMatchObject([
    deal.reference,
    { people: [{ name: 'Won Buyer' }], deals: [{ id: deal.id }] },
    pdf(),
  ]);
  expect((await succeed(site, 'agency', 'GET /api/agency/audit')).content[0].detail.what).toBe(
    'locked-file',
  );
  expect([
    (await site.call('member', route)).status,
    (await site.call('member', `GET /api/documents/${document.id}`)).status,
  ]).toEqual([403, 404]);

  await site.db.updateTable('lockedFiles').set({ lockedUntil: '2020-01-01' }).execute();
  await endLocks.run(site.app, null);
  await runDueJobs(site.app);
  expect([await list(), await storedFiles()]).toEqual([[], 0]);
});

it('erases nobody along with a stranger who was parted from them', async () => {
  const phone = '050 777 0031';
  const { id } = await agent('POST /api/contacts', { name: 'Hana Added', phone });
  const email = 'driver@example.com';
  const part = async (inquiryId) => agent(`POST /api/contact-entries/${inquiryId * 2}/separate`);
  await part(await lead('Her Driver', phone, email));
  expect((await ask('erase', { email })).body).toEqual({ leads: 1 });
  expect(await agent(`GET /api/contacts/${id}`)).toMatchObject({ name: 'Hana Added', emails: [] });

  await agent(`PATCH /api/contacts/${id}`, { email: 'hana@example.com' });
  await lead('Hana', null, 'hana@example.com');
  await part(await lead('Hana Added', phone));
  expect(await agent(`GET /api/contacts/${id}`)).toMatchObject({
    name: 'Hana Added',
    phones: ['+971 50 777 0031'],
  });
});

it('finds the review of an agent who has since handed them over', async () => {
  const agentId = await addMember(site, 'former');
  const phone = '050 777 0041';
  const inquiryId = await addClient(site, { name: 'Rana Moved', phone }, 'former');
  await succeed(site, 'former', `PATCH /api/enquiries/note/${inquiryId}`, { note: 'Called' });
  await addClientReview(site.db, { agentId, rating: 5, review: 'Kind', authorName: 'Rana Moved' });
  await succeed(site, 'agency', `POST /api/agency/team/${agentId}/remove`, {});
  expect((await ask('find', { phone })).body.reviews).toMatchObject([{ review: 'Kind' }]);
});

it('takes an owner out of the keys and notes of what they own and have owned', async () => {
  const [sold, held] = [await addListing(site, {}, 'member'), await addListing(site, {}, 'member')];
  const ownerPhone = '050 777 0051';
  for (const { id } of [sold, held])
    await agent(`PUT /api/property/${id}/private`, {
      ...{ ownerName: 'Yusra Vendor', ownerPhone, ownerEmail: 'yv@example.com' },
      keys: 'With Yusra, 0507770051',
      privateNotes: 'Write to YV@example.com, or to desk@example.com',
    });
  await agent(`PUT /api/property/${sold.id}/private`, {
    ownerName: 'Next Owner',
    ownerPhone: '050 777 0052',
    ownerEmail: null,
  });
  await ask('erase', { phone: ownerPhone });
  expect([
    await agent(`GET /api/property/${sold.id}/private`),
    await agent(`GET /api/property/${held.id}/private`),
  ]).toMatchObject([
    {
      ownerName: 'Next Owner',
      keys: 'With …, …',
      privateNotes: 'Write to …, or to desk@example.com',
    },
    { ownerName: null, keys: 'With …, …', privateNotes: null },
  ]);
});

it('takes namesakes who were parted for two people', async () => {
  const phone = '050 777 0061';
  const father = await contactOf(site, await lead('Karim Nasser', phone), 'member');
  const son = await agent(
    `POST /api/contact-entries/${(await lead('Nasser Karim', phone)) * 2}/separate`,
  );
  expect((await ask('erase', { phone })).status).toBe(409);
  expect((await ask('erase', { phone, contactId: son.id })).body).toEqual({ leads: 1 });
  expect((await ask('find', { phone })).body.people).toMatchObject([{ id: father }]);
});
