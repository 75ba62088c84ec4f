import { runDueJobs } from '../../platform/jobs/job-worker';
import { addDeal, contactOf, succeed } from '../../testing/test-deals';
import { addMember } from '../../testing/test-firms';
import { addLead } from '../../testing/test-inquiries';
import { addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';
import { taskReminders } from './task-reminders';

const site = setUpSite();
const dueAt = '2090-06-05T10:00:00.000Z';
const open = async (who) => (await succeed(site, who, 'GET /api/tasks?size=100')).content;
const bell = async (who) =>
  (await succeed(site, who, 'GET /api/notifications')).latest.map(({ title }) => title);

beforeAll(async () => {
  for (const name of ['amal', 'badr']) await addMember(site, name);
});

test('a task is put off, done and undone', async () => {
  const contactId = await contactOf(site, await addLead(site));
  const { id } = await succeed(site, 'agent', 'POST /api/tasks', {
    title: 'Send plans',
    dueAt,
    contactId,
  });
  const change = (body) => succeed(site, 'agent', `PATCH /api/tasks/${id}`, body);
  await change({ dueAt: '2090-06-06T14:00:00+04:00' });
  await change({ isDone: true });
  expect(await open('agent')).toEqual([]);
  await change({ isDone: false });
  expect(await open('agent')).toMatchObject([
    { id, contactId, clientName: 'Test Caller', dueAt: '2090-06-06T10:00:00.000Z' },
  ]);
  expect(
    (await site.call('agent2', 'POST /api/tasks', { title: 'Pry', dueAt, contactId })).status,
  ).toBe(404);
});

test('a follow-up is a task, whichever call changes it', async () => {
  const id = await addLead(site, { phone: '056 000 0001' });
  const followUp = async () =>
    (await succeed(site, 'agent', `GET /api/enquiries/${id}`)).followUpAt;
  await succeed(site, 'agent', `PATCH /api/enquiries/follow-up/${id}`, { followUpAt: dueAt });
  const task = (await open('agent')).find(({ inquiryId }) => inquiryId === id);
  expect(task).toMatchObject({ kind: 'follow-up', dueAt });
  await succeed(site, 'agent', `PATCH /api/tasks/${task.id}`, { isDone: true });
  expect(await followUp()).toBeNull();
  await succeed(site, 'agent', `PATCH /api/tasks/${task.id}`, { isDone: false });
  expect(await followUp()).toBe(dueAt);
  await succeed(site, 'agent', `PATCH /api/enquiries/follow-up/${id}`, { followUpAt: null });
  expect((await open('agent')).map((each) => each.id)).not.toContain(task.id);
});

test('a colleague is given a task, and is reminded once', async () => {
  const { id } = await succeed(site, 'amal', 'POST /api/tasks', {
    title: 'Fetch keys',
    dueAt,
    assigneeId: site.ids.badr,
  });
  await site.db
    .updateTable('tasks')
    .set({ remindAt: '2020-01-01T00:00:00.000Z' })
    .where('id', '=', id)
    .execute();
  await taskReminders.run(site.app, null);
  await taskReminders.run(site.app, null);
  await runDueJobs(site.app);
  expect((await bell('badr')).slice(0, 3).filter((title) => /task|Due/.test(title))).toEqual([
    'Due now: Fetch keys',
    'Test amal gave you a task',
  ]);
  expect(
    (await site.call('amal', `PATCH /api/tasks/${id}`, { assigneeId: site.ids.agent2 })).status,
  ).toBe(400);
});

test("a client's tasks go with their lead, and with their erasure", async () => {
  const phone = '056 000 0002';
  const lead = await succeed(site, 'amal', 'POST /api/enquiries/leads', {
    source: 'call',
    name: 'Noor',
    phone,
  });
  const { contactId } = await succeed(site, 'amal', `GET /api/enquiries/${lead.id}/client`);
  await succeed(site, 'amal', 'POST /api/tasks', { title: 'Ring Noor', dueAt, contactId });
  await succeed(site, 'amal', `PATCH /api/enquiries/follow-up/${lead.id}`, { followUpAt: dueAt });
  await succeed(site, 'agency', 'PUT /api/agency/assignments', {
    agentId: site.ids.badr,
    leadIds: [lead.id],
  });
  const noors = async (who) => (await open(who)).filter(({ clientName }) => clientName === 'Noor');
  expect(await open('amal')).toEqual([]);
  expect(await noors('badr')).toHaveLength(2);
  await succeed(site, 'agency', 'POST /api/agency/people/erase', { phone });
  expect((await open('badr')).map(({ title }) => title)).toEqual(['Fetch keys']);
});

test("an owner's export and erasure leave their buyer's tasks alone", async () => {
  const call = (route, body?) => succeed(site, 'amal', route, body);
  const phone = '056 000 0003';
  const { id: listingId } = await addPublicListing(site, {}, 'amal');
  await call(`PUT /api/property/${listingId}/private`, { ownerName: 'Omar', ownerPhone: phone });
  const buyer = { source: 'call', name: 'Lina', phone: '056 000 0004' };
  const { id: inquiryId } = await call('POST /api/enquiries/leads', buyer);
  const { id: dealId } = await addDeal(site, { listingId, inquiryId }, 'amal');
  for (const task of [
    { title: 'Keys from Omar', listingId },
    { title: 'Show it to Lina', listingId, inquiryId },
    { title: "Omar's deed and Lina's passport", dealId },
  ])
    await call('POST /api/tasks', { ...task, dueAt });

  const [{ person }] = await succeed(site, 'agency', 'POST /api/agency/people/export', { phone });
  expect(person.tasks).toMatchObject([{ title: 'Keys from Omar' }]);
  await succeed(site, 'agency', 'POST /api/agency/people/erase', { phone });
  expect(await open('amal')).toMatchObject([{ title: 'Show it to Lina' }]);
});
