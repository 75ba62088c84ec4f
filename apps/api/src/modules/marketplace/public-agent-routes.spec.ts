import { addClientReview } from '../client-reviews/client-review-store';
import { updateProfile } from '../profiles/profile-store';
import { setUpSite } from '../../testing/test-site';

const REVIEW = { rating: 4, authorName: 'Mona', review: '<b>Quick</b> & kind' };

const site = setUpSite();
const pathOf = (account) => `/api/public/agents/${site.ids[account]}`;
const send = (account, body, remoteAddress) =>
  site.call(null, `POST ${pathOf(account)}/reviews`, body, { remoteAddress });

it('shows a profile without its sign-in email, address or preferences', async () => {
  await updateProfile(site.db, site.ids.agent, { brn: '123', orn: '456', address: 'SECRET' });
  const { body } = await site.call(null, `GET ${pathOf('agent')}`);
  expect(body).toMatchObject({ name: 'Test agent', brn: '123', orn: '456' });
  expect(JSON.stringify(body)).not.toMatch(/agent@example|SECRET|login|dnd|Alerts|isOnline/i);
});

it('keeps a new review back until it is approved, whatever the sender claims', async () => {
  const { agent2 } = site.ids;
  await addClientReview(site.db, { ...REVIEW, agentId: agent2, status: 'APPROVED' });
  const { status, body } = await send('agent', { ...REVIEW, status: 'APPROVED', agentId: agent2 });
  const shown = async () => (await site.call(null, `GET ${pathOf('agent')}/reviews`)).body.content;
  expect(status).toBe(201);
  expect(await shown()).toEqual([]);

  await site.db
    .updateTable('clientReviews')
    .set({ status: 'APPROVED' })
    .where('id', '=', body.id)
    .execute();
  expect(await shown()).toEqual([
    {
      reviewId: body.id,
      authorName: 'Mona',
      ratingCount: 4,
      review: REVIEW.review,
      createdAt: expect.any(String),
    },
  ]);
  const { ratings } = (await site.call(null, `GET ${pathOf('agent')}`)).body;
  expect(ratings).toMatchObject({ total: 1, average: 4 });
});

it.each([
  [{ rating: 6 }, 'Rating must be at most 5.'],
  [{ rating: 4.5 }, 'Rating must be a whole number.'],
  [{ authorName: ' ' }, 'Name is required.'],
  [{ review: 'x'.repeat(2001) }, 'Review can have at most 2,000 characters.'],
])('refuses bad review %#', async (change, message) => {
  const { status, body } = await send('agent', { ...REVIEW, ...change });
  expect(status).toBe(400);
  expect(body.errors).toEqual([{ field: Object.keys(change)[0], message }]);
});

it('takes five reviews an hour from one address', async () => {
  for (let count = 0; count < 5; count++)
    expect((await send('agent', REVIEW, '192.0.2.1')).status).toBe(201);
  expect((await send('agent', REVIEW, '192.0.2.1')).status).toBe(429);
  expect((await send('agent', REVIEW, '192.0.2.2')).status).toBe(201);
});

it.each(['admin', 'agency', 'agent2'])(
  'has no page for %s, who is no active agent',
  async (name) => {
    await site.db
      .updateTable('accounts')
      .set({ isActive: 0 })
      .where('id', '=', site.ids.agent2)
      .execute();
    expect((await site.call(null, `GET ${pathOf(name)}`)).status).toBe(404);
    expect((await site.call(null, `GET ${pathOf(name)}/reviews`)).status).toBe(404);
    expect((await send(name, REVIEW)).status).toBe(404);
  },
);
