import { setUpSite } from '../../testing/test-site';
import { addClientReview } from './client-review-store';

const site = setUpSite();

const decide = (id, status, seenStatus) =>
  site.call('admin', `PUT /api/auth/common/reviews/${id}/status`, { status, seenStatus });
const shown = async () => (await site.call('agent', 'GET /api/auth/common/reviews')).body.content;

it('publishes a review, tells a second reviewer, and takes it down again', async () => {
  const id = await addClientReview(site.db, {
    agentId: site.ids.agent,
    rating: 5,
    review: 'Good.',
  });
  await decide(id, 'APPROVED', 'PENDING');
  expect(await decide(id, 'REJECTED', 'PENDING')).toMatchObject({
    status: 409,
    body: { message: 'This review has changed since you opened it. It is now approved.' },
  });
  expect(await shown()).toHaveLength(1);
  await decide(id, 'REJECTED', 'APPROVED');
  expect(await shown()).toEqual([]);
});

it('answers 404 for a review that does not exist', async () => {
  expect((await decide(9999, 'APPROVED', 'PENDING')).status).toBe(404);
});
