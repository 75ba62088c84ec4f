import { addMember } from '../../../testing/test-firms';
import {
  addAdvert,
  connect,
  connectionOf,
  FINDER_KEYS,
  HOOK_SECRET,
  push,
} from '../../../testing/test-portals';
import { setUpSite } from '../../../testing/test-site';

const site = setUpSite();
let listing;

beforeAll(async () => {
  await addMember(site, 'member');
  listing = await addAdvert(site, 'member', { reference: 'DM-1' });
  for (const kind of ['bayut', 'dubizzle'])
    await connect(site, 'agency', kind, { hookSecret: HOOK_SECRET });
  await connect(site, 'agency', 'property-finder', { ...FINDER_KEYS, hookSecret: HOOK_SECRET });
});
beforeEach(() => site.db.deleteFrom('inquiries').execute());

const leads = async (account = 'agency') => (await site.call(account, 'GET /api/enquiries')).body;
const bell = async (account) => (await site.call(account, 'GET /api/notifications')).body.latest[0];
const whatsApp = (id, more = {}) => ({
  id,
  message: 'هل ما زال متاحًا؟ <b>',
  received_at: '2026-01-05T08:00:00Z',
  enquirer: { name: 'Layla', phone_number: '971501234567' },
  listing: { reference: 'dm-1' },
  ...more,
});
const finderEvent = (id, type = 'lead.created') => ({
  id: `event-${type}`,
  type,
  entity: { id, type: 'lead' },
  payload: {
    channel: 'email',
    listing: { reference: 'DM-1' },
    sender: { name: 'Omar', contacts: [{ type: 'email', value: 'omar@example.com' }] },
  },
});

it.each([
  [
    'bayut',
    whatsApp('b1'),
    {
      channel: 'whatsapp',
      phone: '+971 50 123 4567',
      message: 'هل ما زال متاحًا؟ <b>',
      createdAt: '2026-01-05T08:00:00.000Z',
    },
  ],
  ['dubizzle', whatsApp('d1'), { channel: 'whatsapp', name: 'Layla' }],
  ['property-finder', finderEvent('f1'), { channel: 'email', email: 'omar@example.com' }],
])(
  "gives %s's lead to its listing's agent once, and only when it is signed",
  async (portal, event, expected) => {
    expect((await push(site, 'agency', portal, event, 'another-secret')).status).toBe(401);
    expect(await leads()).toEqual([]);
    expect((await connectionOf(site, 'agency', portal)).activities[0].failure).toContain(
      'signature',
    );

    const answers = await Promise.all([1, 2, 3].map(() => push(site, 'agency', portal, event)));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
    const stored = await leads('member');
    expect(stored).toMatchObject([
      { ...expected, portal, source: 'portal', status: 'NEW', propertyId: listing.id },
    ]);
    expect(await bell('member')).toMatchObject({ kind: 'inquiry', subjectId: stored[0].id });
    expect((await connectionOf(site, 'agency', portal)).activities[0]).toMatchObject({
      failure: null,
      succeededAt: expect.any(String),
    });
  },
);

it("takes Property Finder's later events about a lead as the same lead, and ignores other kinds", async () => {
  for (const type of ['lead.created', 'lead.assigned', 'user.created'])
    expect((await push(site, 'agency', 'property-finder', finderEvent('f2', type))).status).toBe(
      200,
    );
  expect(await leads()).toHaveLength(1);
});

it.each([
  [
    'matches no listing',
    whatsApp('u1', { listing: { reference: 'NOT-OURS' } }),
    { propertyId: null, quotedReference: 'NOT-OURS' },
  ],
  [
    'is a call about no listing',
    {
      id: 'u2',
      enquirer: { phone_number: '971501234567' },
      call_details: { pickup_timestamp: 1767600000 },
    },
    {
      name: '+971 50 123 4567',
      channel: 'call',
      propertyId: null,
      createdAt: '2026-01-05T08:00:00.000Z',
    },
  ],
  [
    'has a phone that cannot be read',
    { id: 'u3', enquirer: { name: 'A\0B', phone_number: 'ext 12' } },
    { name: 'AB', phone: '', message: 'ext 12' },
  ],
  ['is of an unknown shape', { enquirer: [], message: { text: 1 } }, { name: '—' }],
])('gives a lead that %s to the next on duty', async (_what, event, expected) => {
  await push(site, 'agency', 'bayut', event);
  const stored = await leads();
  expect(stored).toMatchObject([
    { ...expected, agentName: 'Test member', firmId: site.ids.agency },
  ]);
  expect(await bell('member')).toMatchObject({ kind: 'inquiry', subjectId: stored[0].id });
});

it("never matches another advertiser's listing", async () => {
  await connect(site, 'agent', 'bayut', { hookSecret: HOOK_SECRET });
  await push(site, 'agent', 'bayut', whatsApp('b1'));
  expect([await leads('agent'), await leads()]).toMatchObject([[{ propertyId: null }], []]);
});

it('does not bring an erased person back', async () => {
  await push(site, 'agency', 'bayut', whatsApp('e1'));
  expect(
    (await site.call('agency', 'POST /api/agency/people/erase', { phone: '0501234567' })).body,
  ).toEqual({ leads: 1 });
  await push(site, 'agency', 'bayut', whatsApp('e1'));
  expect(await leads()).toEqual([]);
});

it("counts leads by portal and channel in the firm's report", async () => {
  for (const id of ['r1', 'r2']) await push(site, 'agency', 'dubizzle', whatsApp(id));
  const { body } = await site.call(
    'agency',
    'GET /api/agency/performance?from=2026-01-01&to=2026-01-31',
  );
  expect(body.portals).toMatchObject([
    { portal: 'dubizzle', channel: 'whatsapp', leads: 2, unanswered: 2 },
  ]);
});

it('refuses a signed body that is no JSON object', async () => {
  expect((await push(site, 'agency', 'bayut', '[')).status).toBe(400);
});

it("takes a website's leads as JSON or as a form, with its present key only", async () => {
  const old = (await connect(site, 'agency', 'website')).body.key;
  const { key } = (await connect(site, 'agency', 'website')).body;
  const { pathname } = new URL((await connectionOf(site, 'agency', 'website')).hookUrl);
  const post = async (query, body, headers = {}) =>
    (await site.call(null, `POST ${pathname}${query}`, body, { headers })).status;
  const lead = { id: 'form', name: 'Sara', phone: '050 765 4321', reference: 'DM-1' };

  expect([
    await post('', lead),
    await post(`?key=${old}`, lead),
    await post(`?key=${key}`, { name: ' ' }),
    await post('', lead, { authorization: `Bearer ${key}` }),
    await post(`?key=${key}`, lead),
    await post(`?key=${key}`, 'id=form&name=Ali&email=ali%40example.com', {
      'content-type': 'application/x-www-form-urlencoded',
    }),
  ]).toEqual([401, 401, 400, 200, 200, 200]);
  expect(
    (await leads()).map(({ name, source, agentName }) => [name, source, agentName]).sort(),
  ).toEqual([
    ['Ali', 'website', 'Test member'],
    ['Sara', 'website', 'Test member'],
  ]);
});

it("keeps all that a website's form says, whatever it calls its fields", async () => {
  const { key } = (await connect(site, 'agency', 'website')).body;
  const { pathname } = new URL((await connectionOf(site, 'agency', 'website')).hookUrl);
  const post = (body, headers = {}) =>
    site.call(null, `POST ${pathname}?key=${key}`, body, { headers });
  const form = {
    First_Name: 'Web',
    'last-name': 'One',
    Comments: 'Call me',
    budget: 900,
    nonce: 'a',
  };
  await post({ ...form, Mobile: '0507654321' });
  await post({ ...form, Mobile: '0507654321', nonce: 'b' });
  await post({ ...form, whatsapp: '0507654322' });
  const part = (name, text) =>
    `--b\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${text}\r\n`;
  await post(`${part('your-name', 'ليلى')}${part('area', 'JVC')}${part('area', 'JLT')}--b--\r\n`, {
    'content-type': 'multipart/form-data; boundary=b',
  });

  expect((await leads()).map(({ name, phone, message }) => [name, phone, message]).sort()).toEqual([
    ['Web One', '+971 50 765 4321', 'Call me\nbudget: 900'],
    ['Web One', '', 'Call me\nbudget: 900\nwhatsapp: 0507654322'],
    ['ليلى', '', 'area: JVC, JLT'],
  ]);
});

it('reads a foreign number that comes without its plus', async () => {
  await push(site, 'agency', 'bayut', { id: 'p1', enquirer: { phone_number: '6591234567' } });
  expect(await leads()).toMatchObject([{ phone: '+65 9123 4567' }]);
});

it("gives a lead to its listing's agent once its name and listing have come", async () => {
  const setDuty = (isOnDuty) => site.call('member', 'PUT /api/agency/duty', { isOnDuty });
  await setDuty(false);
  await push(site, 'agency', 'bayut', { id: 'late', message: 'Hello' });
  await push(site, 'agency', 'bayut', { id: 'late', enquirer: { phone_number: '971507770001' } });
  expect(await leads('member')).toEqual([]);
  await push(site, 'agency', 'bayut', whatsApp('late', { message: 'Still free?' }));
  await setDuty(true);

  const stored = await leads('member');
  expect(stored).toMatchObject([
    {
      name: 'Layla',
      phone: '+971 50 777 0001',
      propertyId: listing.id,
      message: 'Hello\nStill free?',
    },
  ]);
  expect(await bell('member')).toMatchObject({ kind: 'inquiry', subjectId: stored[0].id });
  expect((await site.call('member', 'GET /api/contacts?q=7770001')).body.content).toMatchObject([
    { name: 'Layla', inquiryId: stored[0].id },
  ]);
});

it('gives a lead to the agent whom a portal or a form names', async () => {
  await addMember(site, 'named');
  await site.call('named', 'PUT /api/agency/duty', { isOnDuty: false });
  await push(site, 'agency', 'bayut', {
    id: 'n1',
    enquirer: { name: 'One', phone_number: '971507770002' },
    agent: { email: 'Named@example.com' },
  });
  const { key } = (await connect(site, 'agency', 'website')).body;
  const { pathname } = new URL((await connectionOf(site, 'agency', 'website')).hookUrl);
  await site.call(null, `POST ${pathname}?key=${key}`, {
    name: 'Two',
    phone: '0507770003',
    agent_name: 'test named',
  });
  expect((await leads('named')).map(({ name }) => name).sort()).toEqual(['One', 'Two']);
});

it.each(['bayut', 'dubizzle', 'property-finder'])(
  "gives %s's lead with no name to its listing's agent",
  async (portal) => {
    const call = finderEvent('no-name');
    call.payload = {
      ...call.payload,
      channel: 'call',
      sender: { contacts: [{ type: 'phone', value: '+971501234567' }] },
    };
    const message = whatsApp('no-name', { enquirer: { phone_number: '971501234567' } });
    await push(site, 'agency', portal, portal === 'property-finder' ? call : message);
    expect(await leads('member')).toMatchObject([
      { name: '+971 50 123 4567', propertyId: listing.id },
    ]);
  },
);

it('keeps what each of two overlapping calls says of one lead', async () => {
  const rounds = Array.from({ length: 10 }, (_, round) => `overlap-${round}`);
  for (const id of rounds)
    await Promise.all(
      [{ name: 'Layla' }, { phone_number: '971501234567' }].map((enquirer) =>
        push(site, 'agency', 'bayut', whatsApp(id, { enquirer })),
      ),
    );
  expect(await leads()).toMatchObject(
    rounds.map(() => ({ name: 'Layla', phone: '+971 50 123 4567' })),
  );
});

const DEEP = `{"name":"Deep","more":${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
const fields = Array.from({ length: 40_000 }, (_, index) => index.toString(36));

it.each([
  ['application/x-www-form-urlencoded', fields.join('=1&'), 'at most 500 fields'],
  [
    'application/json',
    JSON.stringify(Object.fromEntries(fields.slice(0, 501).map((name) => [name, 1]))),
    'at most 500 fields',
  ],
  ['application/json', DEEP, 'nested at most 32 deep'],
])("refuses a website's %s that is past a limit: %#", async (type, body, cause) => {
  const { key } = (await connect(site, 'agency', 'website')).body;
  const { pathname } = new URL((await connectionOf(site, 'agency', 'website')).hookUrl);
  const headers = { 'content-type': type, authorization: `Bearer ${key}` };
  expect(await site.call(null, `POST ${pathname}`, body, { headers })).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining(cause) },
  });
});

it('refuses deep JSON on any other route too', async () => {
  const headers = { 'content-type': 'application/json' };
  const { body } = await site.call(null, 'POST /api/enquiries', DEEP, { headers });
  expect(body.message).toBe('JSON can be nested at most 32 deep.');
});
