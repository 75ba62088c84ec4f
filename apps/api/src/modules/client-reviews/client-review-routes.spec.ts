import { setUpSite } from '../../testing/test-site';
import { addClientReview } from './client-review-store';

const site = setUpSite();
const PATH = '/api/auth/common/reviews';
const search = async (query, account = 'agent') =>
  (await site.call(account, `GET ${PATH}?${new URLSearchParams(query)}`)).body.content;
const ratings = async (query, account) =>
  (await search(query, account)).map(({ ratingCount }) => ratingCount);

beforeAll(async () => {
  const add = (rating, day, fields) =>
    addClientReview(site.db, {
      agentId: site.ids.agent,
      rating,
      review: 'Good.',
      status: 'APPROVED',
      createdAt: `2025-01-0${day}T00:00:00.000Z`,
      ...fields,
    });
  await add(4, 1, { authorId: site.ids.agency });
  await add(4.6, 2, { authorName: 'A visitor' });
  await add(2, 3);
  await add(1, 4, { status: 'PENDING' });
});

it.each([
  ['newest', [2, 4.6, 4]],
  ['oldest', [4, 4.6, 2]],
  ['highest', [4.6, 4, 2]],
  ['lowest', [2, 4, 4.6]],
])('sorts by %s', async (sort, expected) => {
  expect(await ratings({ sort, search: `accLoginId==${site.ids.agent};status==APPROVED` })).toEqual(
    expected,
  );
});

it('charts and filters 4.6 as five stars', async () => {
  expect(await ratings({ search: 'rating>=5;rating<=5.99' })).toEqual([4.6]);
  expect(await ratings({ search: 'rating>=4;rating<=4.99' })).toEqual([4]);
  const { body } = await site.call('agent', `GET ${PATH}/summary?accLoginId=${site.ids.agent}`);
  expect(body).toMatchObject({ total: 3, average: 3.5, recommendPercent: 67 });
  expect(body.stars.map(({ count }) => count)).toEqual([1, 1, 0, 1, 0]);
});

it('shows a waiting review only to an admin', async () => {
  expect(await ratings({ search: 'status==PENDING' })).toEqual([]);
  expect(await ratings({ search: 'status==PENDING' }, 'admin')).toEqual([1]);
});

it('names authors with and without an account', async () => {
  expect((await search({ sort: 'oldest' })).map(({ authorName }) => authorName)).toEqual([
    'Test agency',
    'A visitor',
    null,
  ]);
});

it("counts an account's like once, until it is taken back", async () => {
  const [{ reviewId }] = await search({});
  const like = (isLiked) => site.call('agent', `PUT ${PATH}/${reviewId}/like`, { isLiked });
  await like(true);
  await like(true);
  expect((await search({}))[0]).toMatchObject({ likes: 1, isLiked: true });
  expect((await search({}, 'agent2'))[0]).toMatchObject({ likes: 1, isLiked: false });
  await like(false);
  expect((await search({}))[0]).toMatchObject({ likes: 0, isLiked: false });
});
