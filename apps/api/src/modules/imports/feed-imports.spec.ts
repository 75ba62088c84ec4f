import { runDueJobs } from '../../platform/jobs/job-worker';
import { fileForm, picture } from '../../testing/test-files';
import { addMember, joinFirm } from '../../testing/test-firms';
import { sendImport } from '../../testing/test-imports';
import { setUpServer } from '../../testing/test-server';
import { setUpSite } from '../../testing/test-site';

const [photos, untrusted] = [setUpServer(), setUpServer()];
const variables = {};
beforeAll(() => {
  variables.PRIVATE_ORIGINS = photos.origin;
});
const site = setUpSite(variables);

const listing = ({ reference, email = '', price = 900_000, images = [] }) => `<Property>
  <Property_Ref_No>${reference}</Property_Ref_No><Property_purpose>Buy</Property_purpose>
  <Property_Title>Flat ${reference}</Property_Title><Price>${price}</Price>
  <Property_Size>700</Property_Size><City>Dubai</City><Locality>JVC</Locality>
  <Images>${images.map((url) => `<Image>${url}</Image>`).join('')}</Images>
  <Listing_Agent_Email>${email}</Listing_Agent_Email></Property>`;
const sendFeed = (account, listings, fields = {}) =>
  sendImport(
    site,
    fileForm(
      `<Properties>${listings.map(listing).join('')}</Properties>`,
      'feed.xml',
      'text/xml',
      fields,
    ),
    account,
  );
const stored = (prefix) =>
  site.db
    .selectFrom('listings')
    .selectAll()
    .where('reference', 'like', `${prefix}%`)
    .orderBy('reference')
    .execute();

describe("a firm's feed", () => {
  beforeAll(async () => {
    await addMember(site, 'boss', { role: 'manager' });
    await addMember(site, 'member');
  });
  const feed = (prefix, price?) =>
    ['MEMBER@example.com', 'agent2@example.com', 'boss@example.com'].map((email, index) => ({
      reference: `${prefix}-${index}`,
      email,
      price,
    }));

  it.each(['boss', 'agency'])(
    'from %s goes to the members it names, and can be updated and undone',
    async (manager) => {
      const { ids } = site;
      const first = await sendFeed(manager, feed(manager));
      expect(first.body).toMatchObject({ created: 3 });
      expect(first.body.notes[0]).toContain('agent2@example.com');
      expect((await stored(manager)).map(({ agentId, firmId }) => [agentId, firmId])).toEqual(
        [ids.member, ids.agency, ids.boss].map((id) => [id, ids.agency]),
      );

      expect((await sendFeed(manager, feed(manager))).body).toMatchObject({
        created: 0,
        unchanged: 3,
      });
      const second = await sendFeed(manager, feed(manager, 950_000));
      expect(second.body).toMatchObject({ created: 0, updated: 3 });
      expect((await stored(manager)).map(({ amount }) => amount)).toEqual([
        950_000, 950_000, 950_000,
      ]);

      for (const { body } of [second, first])
        await site.call(manager, `POST /api/imports/${body.importId}/undo`);
      expect(await stored(manager)).toEqual([]);
    },
  );

  it.each([
    ['member', {}],
    ['boss', { assignByEmail: 'false' }],
    ['agent', { assignByEmail: 'true' }],
  ])("is the caller's own when %s sends it with %j", async (account, fields) => {
    await sendFeed(account, feed(`own-${account}`), fields);
    const agents = (await stored(`own-${account}`)).map(({ agentId }) => agentId);
    expect(agents).toEqual(Array(3).fill(site.ids[account]));
  });

  it("passes over a member's own listing, and says which stay unassigned", async () => {
    await site.addAccount('bringer', 5);
    await sendFeed('bringer', [{ reference: 'HELD-1' }]);
    const rows = ['HELD-1', 'HELD-2'].map((reference) => ({
      reference,
      email: 'bringer@example.com',
    }));
    await sendFeed('boss', rows.slice(1));
    await joinFirm(site, 'bringer');

    const { body } = await sendFeed('boss', [...rows, { ...rows[0], reference: 'HELD-3' }]);
    expect(body).toMatchObject({ created: 1, unchanged: 1, leftOut: 1 });
    expect(body.notes.slice(0, 2)).toEqual([
      expect.stringContaining('it is their own'),
      expect.stringContaining('stay unassigned'),
    ]);
    expect(await stored('HELD')).toHaveLength(3);
  });

  it('does not choose between two listings with one reference', async () => {
    await sendFeed('boss', [{ reference: 'TWIN' }], { assignByEmail: 'false' });
    await sendFeed('member', [{ reference: 'TWIN' }]);
    const { status, body } = await sendFeed('boss', [{ reference: 'TWIN', price: 1 }]);
    expect([status, body.errors[0].message]).toEqual([400, expect.stringMatching(/^Several/)]);
  });

  it('is not undone for colleagues by a manager who has stepped down', async () => {
    const { body } = await sendFeed('boss', feed('DOWN'));
    await site.call('agency', `PATCH /api/agency/team/${site.ids.boss}`, { role: 'agent' });
    const undone = await site.call('boss', `POST /api/imports/${body.importId}/undo`);
    expect(undone.body).toMatchObject({ removed: 1, kept: 2 });
  });
});

describe('copying linked photos', () => {
  let isMended = false;
  beforeAll(async () => {
    const bytes = await picture().jpeg().toBuffer();
    photos.answer = ({ url }, response) => {
      if (url === '/page') return response.end('<html></html>');
      return url === '/gone.jpg' && !isMended ? response.writeHead(404).end() : response.end(bytes);
    };
  });
  const galleryOf = async (prefix) =>
    JSON.parse((await stored(prefix))[0].media).map(({ url }) => url);
  const progress = async () =>
    (await site.call('agent2', 'GET /api/imports')).body.content[0].photos;

  it('swaps in the copies, says why it could not, and keeps undo and the same file working', async () => {
    const links = [
      ...['a.jpg', 'gone.jpg', 'page'].map((name) => `${photos.origin}/${name}`),
      `${untrusted.origin}/b.jpg`,
    ];
    const feed = [{ reference: 'PIC-1', images: links }, { reference: 'PIC-2' }];
    const { importId } = (await sendFeed('agent2', feed, { copyPhotos: 'true' })).body;
    expect(await progress()).toMatchObject({ state: 'running', listings: 2, listingsDone: 0 });

    await runDueJobs(site.app);
    expect(await progress()).toEqual({
      state: 'done',
      listings: 2,
      listingsDone: 2,
      copied: 1,
      failed: 3,
    });
    const [copy, ...rest] = await galleryOf('PIC');
    expect(rest).toEqual(links.slice(1));
    expect((await site.call(null, `GET ${copy}`)).headers['content-type']).toBe('image/jpeg');
    expect(untrusted.requests).toEqual([]);
    const failures = await site.call('agent2', `GET /api/imports/${importId}/photo-copy/failures`);
    expect(failures.body.content.map(({ failure }) => failure)).toEqual([
      'The site answered with status 404.',
      'The link does not lead to a JPG, PNG, GIF or WebP picture.',
      'This is not a public http or https address.',
    ]);
    expect((await sendFeed('agent2', feed)).body).toMatchObject({ updated: 0, unchanged: 2 });

    isMended = true;
    await site.call('agent2', `PUT /api/imports/${importId}/photo-copy`);
    await runDueJobs(site.app);
    expect(await progress()).toMatchObject({ copied: 2, failed: 2 });
    expect(photos.requests.filter(({ url }) => url === '/a.jpg')).toHaveLength(1);
    expect((await sendFeed('agent2', feed)).body).toMatchObject({ updated: 0, unchanged: 2 });
    expect((await site.call('agent2', `POST /api/imports/${importId}/undo`)).body.removed).toBe(2);
  });

  it('fetches nothing unasked or once stopped, and leaves a public listing public', async () => {
    const link = `${photos.origin}/c.jpg`;
    const { importId } = (await sendFeed('agent2', [{ reference: 'LIVE', images: [link] }])).body;
    await site.db
      .updateTable('listings')
      .set({ statusId: 1 })
      .where('reference', '=', 'LIVE')
      .execute();
    const route = `/api/imports/${importId}/photo-copy`;
    await runDueJobs(site.app);
    await site.call('agent2', `PUT ${route}`);
    await site.call('agent2', `DELETE ${route}`);
    await runDueJobs(site.app);
    expect(photos.requests).toEqual([]);

    await site.call('agent2', `PUT ${route}`);
    await runDueJobs(site.app);
    expect(await galleryOf('LIVE')).toEqual([expect.stringMatching(/^\/api\/media\//)]);
    expect(await stored('LIVE')).toMatchObject([{ statusId: 1 }]);
  });
});
