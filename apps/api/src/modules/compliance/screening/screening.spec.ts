import { runDueJobs } from '../../../platform/jobs/job-worker';
import {
  addClientsDeal,
  LISTED,
  sendList,
  uaeList,
  unList,
} from '../../../testing/test-compliance';
import { addDeal, inDays, moveDeal, succeed } from '../../../testing/test-deals';
import { addMember } from '../../../testing/test-firms';
import { setUpServer } from '../../../testing/test-server';
import { setUpSite } from '../../../testing/test-site';
import { readList } from './read-list';
import { screenDaily } from './screening-jobs';

const un = setUpServer();
const site = setUpSite();
const manage = (route, body?) => succeed(site, 'agency', route, body);
const screen = (name) => manage('POST /api/compliance/screen', { name });
const screeningOf = async ({ id }, account = 'agency') =>
  (await succeed(site, account, `GET /api/deals/${id}/file`)).screening;
const move = async (deal, stage) =>
  (await moveDeal(site, deal, stage, { reason: 'Gone' }, 'member')).status;
const withHits = async () =>
  (await manage('GET /api/compliance/files?show=hits')).content.map(({ id }) => id);
const decide = (deal, hit, state, account = 'agency') =>
  site.call(account, `PUT /api/deals/${deal.id}/file/hits/${hit.id}`, {
    state,
    reason: `Why ${state}`,
  });

beforeAll(() => addMember(site, 'member'));
beforeEach(async () => {
  await site.db.deleteFrom('sanctionLists').execute();
  await site.db.deleteFrom('deals').execute();
});

describe('a list', () => {
  it('never reads as clear while one is missing, old or cut short', async () => {
    const states = async () => {
      const { state, lists } = await screen('Odile Farrow');
      return [state, ...lists.map((list) => list.state)];
    };
    expect(await states()).toEqual(['no-list', 'missing', 'missing']);
    await sendList(site, await uaeList());
    expect(await states()).toEqual(['incomplete', 'missing', 'current']);
    await sendList(site, unList({ fillers: 3 }));
    expect(await states()).toEqual(['incomplete', 'short', 'current']);
    await sendList(site, unList({ day: inDays(-8) }));
    expect(await states()).toEqual(['incomplete', 'old', 'current']);
    await sendList(site, unList());
    expect(await states()).toEqual(['clear', 'current', 'current']);
  });

  it.each([
    [Buffer.alloc(0), 'is empty'],
    [Buffer.from('<CONSOLIDATED_LIST><INDIVIDUALS/></CONSOLIDATED_LIST>'), 'is empty'],
    [unList().subarray(0, 30_000), 'cut short'],
    [unList({ fillers: 400 }), 'it has 402 entries, and the loaded one has 602'],
    [unList({ day: inDays(-3) }), 'older'],
    [Buffer.from('<html>Service unavailable</html>'), 'neither'],
    [Buffer.from('PK broken'), 'cannot be read'],
  ])('is refused, and the loaded one stays (%#)', async (bytes, cause) => {
    await sendList(site, unList());
    const { status, body } = await sendList(site, bytes);
    expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
    expect((await screen(LISTED)).matches).toHaveLength(1);
  });

  it("gives the UN's aliases, companies and details, to its own firm alone", async () => {
    await sendList(site, unList());
    expect((await screen('Kestrelov Dorvan')).matches).toEqual([
      {
        ...{ source: 'un', reference: 'TEi.A', score: 1 },
        ...{
          name: 'MOHAMMED TARFAN AL-RASHID',
          matchedName: 'Dorvan Kestrelov',
          details: 'Erewhon, 1960–1962',
        },
      },
    ]);
    expect((await screen('Quillon Freight and Exchange')).matches).toHaveLength(1);
    expect(
      await succeed(site, 'agency2', 'POST /api/compliance/screen', { name: LISTED }),
    ).toMatchObject({ matches: [], state: 'no-list' });
    expect((await sendList(site, unList(), 'member')).status).toBe(403);
  });

  it('is read in turns with other work', async () => {
    const order = [];
    setImmediate(() => order.push('other work'));
    await readList(unList());
    expect([...order, 'read']).toEqual(['other work', 'read']);
  });

  it("leaves out the UAE's delistings", async () => {
    expect((await sendList(site, await uaeList())).body).toMatchObject({
      source: 'uae',
      entries: 121,
    });
    expect((await screen('Suleiman Barhoum Aldarbasi')).matches).toMatchObject([
      { details: 'بلد' },
    ]);
    expect((await screen('Pardoned Velmont')).matches).toEqual([]);
  });

  it('is fetched only once the firm asks, and then daily', async () => {
    Object.assign(site.app.settings, {
      UN_LIST_URL: `${un.origin}/un.xml`,
      PRIVATE_ORIGINS: [un.origin],
    });
    const nextDay = async () => {
      await screenDaily.queue(site.db, null);
      await runDueJobs(site.app);
      return manage('GET /api/compliance');
    };
    un.answer = (_, response) => response.end(unList());
    await nextDay();
    expect(un.requests).toEqual([]);

    await manage('PUT /api/compliance', { fetchesUnList: true });
    await runDueJobs(site.app);
    expect(un.requests.map(({ url, body }) => [url, body.length])).toEqual([['/un.xml', 0]]);

    un.answer = (_, response) => response.end(unList().subarray(0, 9000));
    expect(await nextDay()).toMatchObject({
      fetchFailure: expect.stringContaining('cut short'),
      lists: [{ entries: 602 }, {}],
    });
    un.answer = (_, response) => response.end(unList({ fillers: 601 }));
    expect(await nextDay()).toMatchObject({ fetchFailure: null, lists: [{ entries: 603 }, {}] });
    await manage('PUT /api/compliance', { fetchesUnList: false });
  });
});

describe('a party', () => {
  it('holds the deal until a manager clears them, and every reason is kept', async () => {
    await sendList(site, unList());
    const deal = await addClientsDeal(site, 'Muhamad Tarfan Elrasheed', 'member');
    expect(await withHits()).toEqual([deal.id]);
    expect(await screeningOf(deal, 'member')).toMatchObject({ state: 'held', hits: [] });
    expect([await move(deal, 'agreed'), await move(deal, 'won'), await move(deal, 'lost')]).toEqual(
      [409, 409, 200],
    );
    expect((await site.call('member', `DELETE /api/deals/${deal.id}`)).status).toBe(409);

    const [hit] = (await screeningOf(deal)).hits;
    expect((await decide(deal, hit, 'cleared', 'member')).status).toBe(403);
    await decide(deal, hit, 'confirmed');
    expect(await move(deal, 'won')).toBe(409);
    const { body } = await decide(deal, hit, 'cleared');
    expect(body.screening.hits[0].decisions.map(({ reason }) => reason)).toEqual([
      'Why confirmed',
      'Why cleared',
    ]);
    expect(await move(deal, 'won')).toBe(200);

    await sendList(site, unList({ fillers: 601 }));
    await runDueJobs(site.app);
    const second = await addDeal(site, { inquiryId: deal.inquiryId }, 'member');
    expect([await withHits(), (await screeningOf(second)).hits.map(({ state }) => state)]).toEqual([
      [],
      ['cleared'],
    ]);
  });

  it('is screened when a list changes, and a new name does not end the hold', async () => {
    const deal = await addClientsDeal(site, 'Ottavio Brenzel', 'member');
    await sendList(site, unList({ names: ['Otavio Brenzel'] }));
    await runDueJobs(site.app);
    expect(await withHits()).toEqual([deal.id]);
    await manage(`PATCH /api/deals/${deal.id}`, { inquiryId: null });
    expect(await move(deal, 'won')).toBe(409);
  });

  it("can be a company's owner, a listing's owner or a developer", async () => {
    await sendList(site, unList());
    const deal = await addClientsDeal(site, 'Farrow Holdings', 'member');
    await manage(`PUT /api/contacts/${deal.contactId}/identity`, {
      beneficialOwners: [{ name: LISTED }],
    });
    expect(await withHits()).toEqual([deal.id]);
    const { listingId } = await manage(`PATCH /api/deals/${deal.id}`, {
      developerName: 'Quillon Freight Exchange',
    });
    await manage(`PUT /api/property/${listingId}/private`, { ownerName: 'Dorvan Kestrelov' });
    expect((await screeningOf(deal)).hits.map(({ partyName }) => partyName)).toEqual([
      LISTED,
      'Quillon Freight Exchange',
      'Dorvan Kestrelov',
    ]);
  });

  it('who is not named is not clear', async () => {
    for (const list of [unList(), await uaeList()]) await sendList(site, list);
    expect(await screeningOf(await addDeal(site, {}, 'member'))).toMatchObject({
      state: 'incomplete',
      lacksParty: true,
    });
    expect((await screeningOf(await addClientsDeal(site, 'Odile Farrow', 'member'))).state).toBe(
      'clear',
    );
  });
});
