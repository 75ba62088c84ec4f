import { MAX_DRAFT_LENGTH, MAX_DRAFTS } from '@agent-panel/validation/listings';
import { addListing, LISTING, search } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const save = (id, values, version = 0, agent = 'agent') =>
  site.call(agent, `PUT /api/drafts/${id}`, { values, version });
const read = (id) => site.call('agent', `GET /api/drafts/${id}`);

it('keeps unfinished values as they were typed, outside the counts and the queue', async () => {
  const values = {
    name: ' Half\0 typed',
    amount: -1,
    permitUrl: 'htt',
    reference: 'TWR-9',
    paymentPlans: [{ paymentMilestones: [{ pct: 40 }] }],
  };
  await save('unfinished', { ...values, viewCount: 9 });
  await site.restart();

  const { body } = await read('unfinished');
  expect(body.values).toMatchObject(values);
  expect(body.values).not.toHaveProperty('viewCount');
  expect((await site.call('agent', 'GET /api/property/counts')).body.pending).toBe(0);
  expect((await search(site, 'admin', '')).body.totalElements).toBe(0);

  const found = async (agent, q) =>
    (await site.call(agent, `GET /api/drafts?q=${q}`)).body.totalElements;
  expect([await found('agent', 'twr-9'), await found('agent', '%25')]).toEqual([1, 0]);
  expect(await found('agent2', '')).toBe(0);
});

it("lets neither a stale tab nor another agent write over one's draft", async () => {
  await save('contested', { name: 'First' });
  expect((await save('contested', { name: 'Second' }, 1)).body.version).toBe(2);
  for (const version of [0, 1])
    expect((await save('contested', { name: 'Stale' }, version)).status).toBe(409);
  expect((await save('contested', { name: 'Theirs' }, 2, 'agent2')).status).toBe(409);
  await addListing(site, { draftId: 'contested' }, 'agent2');
  expect((await read('contested')).body.values.name).toBe('Second');
});

it('answers a repeat of the last save as it did the first time', async () => {
  const [first, repeat] = [
    await save('repeated', { name: 'Once' }),
    await save('repeated', { name: 'Once' }),
  ];
  expect(repeat.body).toEqual(first.body);
});

it('goes when its property is submitted, and stays when that is refused', async () => {
  await addListing(site, { reference: 'TAKEN' });
  await save('submitted', LISTING);
  const refused = { ...LISTING, reference: 'TAKEN', draftId: 'submitted' };
  expect((await site.call('agent', 'POST /api/property', refused)).status).toBe(409);
  expect((await read('submitted')).status).toBe(200);

  await addListing(site, { draftId: 'submitted' });
  expect((await save('submitted', LISTING, 1)).status).toBe(409);
  expect((await read('submitted')).status).toBe(404);
});

it.each([
  ['a name that is not text', { name: {} }],
  ['a picture that only one browser has', { mainImageURL: 'blob:http://localhost/1' }],
  ['too much', { description: 'x'.repeat(MAX_DRAFT_LENGTH) }],
])('refuses %s', async (_what, values) => {
  expect((await save('refused-draft', values)).status).toBe(400);
});

it('refuses one draft too many, and still saves the others', async () => {
  const row = {
    agentId: site.ids.agent2,
    version: 1,
    updatedAt: '',
    searchText: '',
    content: '{}',
  };
  const rows = Array.from({ length: MAX_DRAFTS }, (_, index) => ({
    ...row,
    id: `number-${index}`,
  }));
  await site.db.insertInto('drafts').values(rows).execute();
  expect((await save('one-more', {}, 0, 'agent2')).body.message).toContain('at most 200 drafts');
  expect((await save('number-1', {}, 1, 'agent2')).status).toBe(200);
});
