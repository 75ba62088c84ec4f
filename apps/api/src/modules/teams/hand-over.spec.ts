import { runDueJobs } from '../../platform/jobs/job-worker';
import { addMember, joinFirm } from '../../testing/test-firms';
import { addInquiry, INQUIRY, LEAD } from '../../testing/test-inquiries';
import { addListing, addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const VIEWING = { startsAt: '2099-06-05T10:00:00Z' };

function firmTools(site) {
  const get = async (account, url) => (await site.call(account, `GET ${url}`)).body;
  return {
    get,
    titlesOf: async (account) =>
      (await get(account, '/api/notifications')).latest.map(({ title }) => title),
    lastDeed: async () => (await get('agency', '/api/agency/audit')).content[0],
    agentOf: async (lead) => (await get('agency', `/api/enquiries/${lead}`)).agentName,
  };
}

describe('a hand-over', () => {
  const site = setUpSite();
  const { get, titlesOf, lastDeed } = firmTools(site);
  const remove = (name, body) =>
    site.call('agency', `POST /api/agency/team/${site.ids[name]}/remove`, body);
  const made = {};

  beforeAll(async () => {
    made.brought = await addPublicListing(site);
    for (const agent of ['agent', 'agent2']) await joinFirm(site, agent);
    for (const reference of ['dm-1', 'DM-1-2']) await addListing(site, { reference }, 'agent2');
    made.clashing = await addPublicListing(site, { reference: 'DM-1' });
    made.free = await addPublicListing(site, { reference: 'DM-1-3' });
    made.lead = await addInquiry(site, { propertyId: made.clashing.id });
    await site.call('agent', `POST /api/enquiries/${made.lead}/viewings`, VIEWING);
    await site.call('agent', `PATCH /api/enquiries/follow-up/${made.lead}`, {
      followUpAt: '2026-01-01T08:00:00Z',
    });
  });

  it('changes nothing unless it goes to an active member', async () => {
    for (const handOverTo of [site.ids.agent, site.ids.admin, site.ids.agency2, 999_999])
      expect((await remove('agent', { handOverTo })).body.errors).toMatchObject([
        { field: 'handOverTo' },
      ]);
    expect((await get('agency', '/api/agency')).members).toMatchObject([
      { holds: { listings: 2, leads: 1 } },
      {},
    ]);
  });

  it("moves the firm's all, keeps it public, and reports a clashing reference", async () => {
    const renamed = [{ id: made.clashing.id, from: 'DM-1', to: 'DM-1-4' }];
    expect((await remove('agent', { handOverTo: site.ids.agent2 })).body).toEqual({
      listings: 2,
      leads: 1,
      renamed,
    });

    const shown = ({ id }) => get(null, `/api/public/properties/${id}`);
    expect(await shown(made.clashing)).toMatchObject({
      reference: 'DM-1-4',
      agent: { id: site.ids.agent2 },
    });
    expect(await shown(made.free)).toMatchObject({
      reference: 'DM-1-3',
      agent: { id: site.ids.agent2 },
    });
    expect(await shown(made.brought)).toMatchObject({
      agent: { id: site.ids.agent, agency: null },
    });
    expect((await get('agent2', '/api/enquiries/viewings')).total).toBe(1);
    expect((await get('agent2', '/api/enquiries/search?next=follow-up')).totalElements).toBe(1);
    expect(await get('agent', '/api/enquiries')).toEqual([]);

    expect((await titlesOf('agent2'))[0]).toBe('Test agency assigned listings and leads to you');
    expect(await lastDeed()).toMatchObject({
      kind: 'removed',
      memberName: 'Test agent',
      detail: { to: 'Test agent2', renamed: ['DM-1 → DM-1-4'] },
    });
    expect((await remove('agent', {})).status).toBe(404);
  });

  it("puts a deactivated agent's in the queue, where the firm answers for it", async () => {
    await site.call('admin', `PUT /api/admin/accounts/${site.ids.agent2}/active`, {
      isActive: false,
    });
    expect((await get('agency', '/api/agency')).unassigned).toEqual({ listings: 4, leads: 1 });
    expect((await get(null, `/api/public/properties/${made.free.id}`)).agent.name).toBe(
      'Test agency',
    );

    const agentId = await addMember(site, 'newcomer');
    expect((await site.call('agency', 'PUT /api/agency/queue', { agentId })).body).toEqual({
      listings: 4,
      leads: 1,
      renamed: [],
    });
    expect((await site.call(null, `GET /api/public/agents/${site.ids.agency}`)).status).toBe(404);
  });

  it('still names, in History, the agent who submitted a listing', async () => {
    expect((await get('agency', `/api/property/${made.free.id}/history`)).at(-1)).toMatchObject({
      type: 'submit',
      actor: { id: site.ids.agent },
    });
  });

  it("assigns nothing if one of those chosen is an agent's own", async () => {
    const listingIds = [made.free.id, made.brought.id];
    expect(
      (await site.call('agency', 'PUT /api/agency/assignments', { agentId: null, listingIds }))
        .status,
    ).toBe(400);
    expect((await get('agency', '/api/agency')).unassigned.listings).toBe(0);
  });

  it("records who deleted one of the firm's listings", async () => {
    await site.call('newcomer', `DELETE /api/property/${made.free.id}`);
    expect(await lastDeed()).toMatchObject({
      kind: 'deleted',
      actorName: 'Test newcomer',
      detail: { what: 'DM-1-3 · Marina two-bed' },
    });
  });

  it('leaves nothing with a leaver who was adding at that moment', async () => {
    await addMember(site, 'hurried');
    const add = () => site.call('hurried', 'POST /api/enquiries/leads', LEAD);
    await Promise.all([add(), add(), remove('hurried', {}), add(), add()]);
    expect(
      (await get('hurried', '/api/enquiries')).filter(({ firmId }) => firmId !== null),
    ).toEqual([]);
  });
});

describe('a new lead', () => {
  const site = setUpSite();
  const { titlesOf, lastDeed, agentOf } = firmTools(site);
  const setDuty = (name, isOnDuty) =>
    site.call('agency', `PATCH /api/agency/team/${site.ids[name]}`, { isOnDuty });
  let propertyId;
  let buyers = 0;

  /** From a new person, since a repeat stays with its agent. */
  function ask() {
    buyers += 1;
    return addInquiry(site, {
      propertyId,
      phone: `055 000 010${buyers}`,
      email: `buyer${buyers}@example.com`,
    });
  }

  async function letTimePass() {
    const dueAt = '2026-01-01T00:00:00.000Z';
    await site.db
      .updateTable('jobs')
      .set({ dueAt })
      .where('kind', '=', 'unanswered-leads')
      .execute();
    await runDueJobs(site.app);
  }

  beforeAll(async () => {
    for (const name of ['first', 'second', 'away']) await addMember(site, name);
    await setDuty('away', false);
    propertyId = (await addPublicListing(site, {}, 'away')).id;
  });

  it("goes to the listing's agent, else round those on duty, else to the managers", async () => {
    const agents = [await agentOf(await ask())];
    await site.call('agency', 'PUT /api/agency/assignments', {
      agentId: null,
      listingIds: [propertyId],
    });
    for (let count = 0; count < 3; count += 1) agents.push(await agentOf(await ask()));
    for (const name of ['first', 'second']) await setDuty(name, false);
    const queued = await ask();
    agents.push(await agentOf(queued));

    expect(agents).toEqual(['Test away', 'Test first', 'Test second', 'Test first', null]);
    expect((await titlesOf('agency'))[0]).toBe('New inquiry about Marina two-bed');

    for (const name of ['first', 'second']) await setDuty(name, true);
    await runDueJobs(site.app);
    expect(await agentOf(queued)).toBe('Test second');
  });

  it('that is left unanswered moves on once, and then alerts the managers', async () => {
    await site.call('agency', 'PATCH /api/agency', { answerMinutes: 30, onUnanswered: 'pass-on' });
    const [waiting, answered] = [await ask(), await ask()];
    await site.call('second', `PATCH /api/enquiries/${answered}`, { status: 'IN_PROGRESS' });
    await runDueJobs(site.app);
    expect(await agentOf(waiting)).toBe('Test first');

    await letTimePass();
    expect([await agentOf(waiting), await agentOf(answered)]).toEqual([
      'Test second',
      'Test second',
    ]);
    expect(await lastDeed()).toMatchObject({
      kind: 'passed-on',
      actorName: null,
      memberName: 'Test first',
    });
    await letTimePass();
    expect([await agentOf(waiting), (await titlesOf('agency'))[0]]).toEqual([
      'Test second',
      'A lead is still waiting for Test second',
    ]);
  });
});

describe("a firm's records", () => {
  const site = setUpSite();
  const { get, lastDeed } = firmTools(site);
  const about = async (action, person, account = 'agency') =>
    (await site.call(account, `POST /api/agency/people/${action}`, person)).body;

  beforeAll(async () => {
    await joinFirm(site, 'agent');
    await joinFirm(site, 'agent2', 'agency2');
    const first = await addInquiry(site);
    await site.call('agent', `POST /api/enquiries/${first}/viewings`, VIEWING);
    await site.call('agent', `PATCH /api/enquiries/note/${first}`, { note: 'Wants a garden' });
    for (const agent of ['agent', 'agent2'])
      await site.call(agent, 'POST /api/enquiries/leads', { ...LEAD, phone: INQUIRY.phone });
    await site.call('agent', 'POST /api/enquiries/leads', { ...LEAD, source: 'whatsapp' });

    // The first is at 00:30 on 1 March in Dubai, and the last at 00:30 on 1 April.
    for (const [source, createdAt, firstResponseAt] of [
      ['website', '2099-02-28T20:30:00.000Z', '2099-02-28T20:50:00.000Z'],
      ['call', '2099-03-31T19:00:00.000Z', null],
      ['whatsapp', '2099-03-31T20:30:00.000Z', null],
    ])
      await site.db
        .updateTable('inquiries')
        .set({ createdAt, firstResponseAt })
        .where('source', '=', source)
        .execute();
  });

  it("count each agent's work by Dubai's days", async () => {
    const figuresFor = async (from, to) =>
      (await get('agency', `/api/agency/performance?from=${from}&to=${to}`)).agents;
    expect(await figuresFor('2099-03-01', '2099-03-31')).toEqual([
      {
        id: site.ids.agent,
        name: 'Test agent',
        liveListings: 1,
        leads: 2,
        bySource: { website: 1, call: 1 },
        unanswered: 0,
        missed: 0,
        medianResponseMinutes: 20,
        viewings: 0,
      },
    ]);
    expect(await figuresFor('2099-04-01', '2099-06-05')).toMatchObject([
      { leads: 1, unanswered: 1, medianResponseMinutes: null, viewings: 1 },
    ]);
    expect(
      (await site.call('agency', 'GET /api/agency/performance?from=2099-04-01&to=2099-03-01'))
        .status,
    ).toBe(400);
  });

  it('give all that is held on a person, however their number is typed', async () => {
    expect((await about('find', { phone: '+971 55 000 0000' })).total).toBe(2);
    const [byPhoneAlone, lead] = await about('export', { email: 'BUYER@example.com' });
    expect(byPhoneAlone).toMatchObject({ name: LEAD.name, email: '' });
    expect(lead).toMatchObject({
      message: INQUIRY.message,
      viewings: [{ minutes: expect.any(Number) }],
    });
    expect(lead.timeline.at(-1).value).toBe('Wants a garden');
    expect(await lastDeed()).toMatchObject({ kind: 'exported', detail: { what: 'person' } });
  });

  it('erase a person from this firm alone, leaving no trace of them', async () => {
    expect(await about('erase', { phone: INQUIRY.phone })).toEqual({ leads: 2 });
    expect(await lastDeed()).toMatchObject({
      kind: 'erased',
      actorName: 'Test agency',
      detail: { leads: 2 },
    });
    for (const table of ['inquiries', 'inquiryEvents', 'viewings', 'notifications', 'firmEvents'])
      expect(JSON.stringify(await site.db.selectFrom(table).selectAll().execute())).not.toMatch(
        /Test Buyer|buyer@|garden/i,
      );
    expect([
      (await get('agent', '/api/enquiries')).length,
      (await about('find', { phone: INQUIRY.phone }, 'agency2')).total,
    ]).toEqual([1, 1]);
  });
});

describe("a firm's export", () => {
  const site = setUpSite();

  it("has each listing's FAQs, and the edit that waits beside it", async () => {
    await joinFirm(site, 'agent');
    const { id } = await addPublicListing(site);
    const faq = { itemId: id, faqType: 'PROPERTY', question: 'Is there parking?', answer: 'Yes' };
    await site.call('agent', 'POST /api/project-properties/faqs', faq);
    await site.call('agent', 'PUT /api/property/prices', {
      listings: [{ id, amount: 1_700_000 }],
      keepLive: true,
    });
    expect((await site.call('agency', 'GET /api/agency/export')).body.listings).toMatchObject([
      { faqs: [faq], pendingEdit: { changes: [{ field: 'amount' }] } },
    ]);
  });
});
