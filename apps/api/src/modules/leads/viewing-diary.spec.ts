import { addClient, succeed } from '../../testing/test-deals';
import { addMember } from '../../testing/test-firms';
import { addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const book = (lead, viewing, agent = 'agent') =>
  site.call(agent, `POST /api/enquiries/${lead}/viewings`, viewing);
const diary = (account, from, until) =>
  succeed(site, account, `GET /api/viewings?${new URLSearchParams({ from, until })}`);

it("names the lead's listing or another of the caller's, and keeps it through a move", async () => {
  const [asked, other] = [
    await addPublicListing(site, { name: 'Asked' }),
    await addPublicListing(site, { name: 'Other' }),
  ];
  const lead = await addClient(site, { propertyId: asked.id });
  const startsAt = '2098-01-01T10:00:00Z';
  expect((await book(lead, { startsAt })).body).toMatchObject({
    listingId: asked.id,
    listingName: 'Asked',
  });
  const { body } = await book(lead, { startsAt, listingId: other.id });
  expect(
    await succeed(site, 'agent', `PUT /api/viewings/${body.id}`, { startsAt, minutes: 60 }),
  ).toMatchObject({ listingName: 'Other' });
  expect(
    (await book(lead, { startsAt, listingId: (await addPublicListing(site, {}, 'agent2')).id }))
      .status,
  ).toBe(400);
});

it("marks one agent's viewings that overlap, and not those that only touch", async () => {
  await addMember(site, 'one');
  await addMember(site, 'two');
  const at = (time) => `2099-06-05T${time}:00.000Z`;
  for (const [agent, time, minutes] of [
    ['one', '08:00', 150],
    ['one', '10:15', 45],
    ['one', '11:00', 30],
    ['two', '11:10', 30],
  ])
    await book(await addClient(site, {}, agent), { startsAt: at(time), minutes }, agent);

  expect((await diary('agency', at('00:00'), at('23:00'))).map(({ overlaps }) => overlaps)).toEqual(
    [true, true, false, false],
  );
  expect((await diary('one', at('10:00'), at('10:15'))).map(({ startsAt }) => startsAt)).toEqual([
    at('08:00'),
  ]);
  expect(await diary('one', at('11:30'), at('12:00'))).toEqual([]);
});

it.each([
  ['Dana Wolfe found it dark', 400],
  ['Ring 0503330001', 400],
  ['Write to DANA@example.com', 400],
  ['Found the veranda dark', 204],
])(
  'shares the feedback "%s" with the owner only if it names no client',
  async (feedback, status) => {
    const lead = await addClient(site, {
      name: 'Dana Wolfe',
      phone: '050 333 0001',
      email: 'dana@example.com',
    });
    const { body } = await book(lead, { startsAt: '2026-01-01T10:00:00Z' });
    const record = (isShared) =>
      site.call('agent', `PUT /api/viewings/${body.id}/outcome`, { feedback, isShared });
    expect([(await record(false)).status, (await record(true)).status]).toEqual([204, status]);
  },
);

it("serves an agent's own viewings at a private address, until it is replaced or they are handed over", async () => {
  await addMember(site, 'subscriber');
  const lead = await addClient(site, { name: 'In the calendar' }, 'subscriber');
  await book(lead, { startsAt: '2099-01-01T10:00:00Z' }, 'subscriber');
  const renew = async () => (await succeed(site, 'subscriber', 'PUT /api/calendar-address')).path;
  const [old, path] = [await renew(), await renew()];
  const summaries = async () => (await site.call(null, `GET ${path}`)).body.match(/SUMMARY:.*/g);

  expect(await summaries()).toEqual(['SUMMARY:Viewing: In the calendar']);
  expect((await site.call(null, `GET ${old}`)).status).toBe(404);
  await succeed(site, 'agency', `POST /api/agency/team/${site.ids.subscriber}/remove`);
  expect(await summaries()).toBeNull();
  await succeed(site, 'subscriber', 'DELETE /api/calendar-address');
  expect((await site.call(null, `GET ${path}`)).status).toBe(404);
});
