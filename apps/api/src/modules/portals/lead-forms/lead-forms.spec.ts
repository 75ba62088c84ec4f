import { createHmac } from 'node:crypto';
import { runDueJobs } from '../../../platform/jobs/job-worker';
import { addMember } from '../../../testing/test-firms';
import {
  connect,
  connectionOf,
  PULL_KEY,
  runSync,
  setUpPortals,
} from '../../../testing/test-portals';
import { setUpSite } from '../../../testing/test-site';

const portal = setUpPortals();
const site = setUpSite(portal.variables);

const META_KEYS = { apiKey: PULL_KEY, apiSecret: 'app-secret' };
const LONG_ID = '9007199254740993';
const stored = () => site.db.selectFrom('inquiries').selectAll().orderBy('id').execute();
const pathOf = async (kind) => new URL((await connectionOf(site, 'agency', kind)).hookUrl).pathname;
const post = async (kind, body, headers = {}) =>
  (
    await site.call(null, `POST ${await pathOf(kind)}`, body, {
      headers: { 'content-type': 'application/json', ...headers },
    })
  ).status;

beforeAll(() => addMember(site, 'on-duty'));
beforeEach(async () => {
  for (const table of ['inquiries', 'portalReceipts', 'portalConnections', 'jobs'])
    await site.db.deleteFrom(table).execute();
});

describe('Meta', () => {
  const lead = (id, more = {}) => ({
    id,
    form_id: '1',
    created_time: new Date(Date.now() - 60_000).toISOString().replace(/\.\d+Z/, '+0000'),
    campaign_name: 'Spring',
    field_data: [
      { name: 'full_name', values: ['Lina Example'] },
      { name: 'phone_number', values: ['+971501110001'] },
      { name: 'ready_to_pay_a_token?', values: ['yes', 'soon'] },
    ],
    ...more,
  });
  function push(id, secret = META_KEYS.apiSecret) {
    const body = `{"object":"page","entry":[{"changes":[{"field":"leadgen","value":{"leadgen_id": ${id}}}]}]}`;
    const signature = createHmac('sha256', secret).update(body).digest('hex');
    return post('meta', body, { 'x-hub-signature-256': `sha256=${signature}` });
  }

  it('answers the check of its address for the verify token alone', async () => {
    const { key } = (await connect(site, 'agency', 'meta', META_KEYS)).body;
    const check = async (token) =>
      site.call(
        null,
        `GET ${await pathOf('meta')}?hub.mode=subscribe&hub.verify_token=${token}&hub.challenge=1158`,
      );
    expect([await check(key), await check('other')]).toMatchObject([
      { status: 200, body: '1158' },
      { status: 403 },
    ]);
  });

  it('keeps a signed lead through a restart, once, with its answers, and routes it', async () => {
    await connect(site, 'agency', 'meta', META_KEYS);
    await runSync(site);
    portal.leads.meta = [lead(LONG_ID, { platform: 'ig' })];
    expect([await push(LONG_ID, 'forged'), await push(LONG_ID), await push(LONG_ID)]).toEqual([
      401, 200, 200,
    ]);
    await site.restart();
    await runDueJobs(site.app);
    const expected = {
      name: 'Lina Example',
      phone: '+971 50 111 0001',
      message: 'ready to pay a token?: yes, soon',
      source: 'Instagram',
      campaign: 'Spring',
      agentId: site.ids['on-duty'],
      createdAt: new Date(portal.leads.meta[0].created_time).toISOString(),
    };
    expect(await stored()).toMatchObject([expected]);
    await runSync(site);
    expect([await stored(), portal.sent(/subscribed_apps/)]).toMatchObject([[expected], [{}]]);
  });

  it('says that its token has expired, and catches up on every form once it is renewed', async () => {
    await connect(site, 'agency', 'meta', { ...META_KEYS, apiKey: 'expired' });
    portal.leads.meta = [...['11', '12', '13'].map((id) => lead(id)), lead('21', { form_id: '2' })];
    expect(await push('11')).toBe(200);
    await runSync(site);
    const failures = (await connectionOf(site, 'agency', 'meta')).activities.map(
      ({ failure }) => failure,
    );
    expect([await stored(), new Set(failures)]).toEqual([
      [],
      new Set([expect.stringContaining('does not accept the key')]),
    ]);
    await connect(site, 'agency', 'meta', { apiKey: PULL_KEY });
    await runSync(site);
    expect((await stored()).map(({ source }) => source)).toEqual(Array(4).fill('Facebook'));
  });
});

it("takes Google's lead by its key, once, and stores no test", async () => {
  const { key } = (await connect(site, 'agency', 'google')).body;
  const columns = [
    { column_id: 'FIRST_NAME', string_value: 'Tom' },
    { column_id: 'LAST_NAME', string_value: 'Example' },
    { column_id: 'EMAIL', column_name: 'User Email', string_value: 'tom@example.com' },
    { column_id: 'PURCHASE_TIMELINE', column_name: 'When?', string_value: 'This month' },
  ];
  const send = (fields) =>
    post(
      'google',
      JSON.stringify({
        lead_id: 'a',
        google_key: key,
        campaign_id: 0,
        user_column_data: columns,
        ...fields,
      }).replace('"campaign_id":0', `"campaign_id":${LONG_ID}`),
    );
  const statuses = [
    await send({ google_key: 'x' }),
    await post('google', '{'),
    await send({ lead_id: 't', is_test: true }),
    await send(),
    await send(),
  ];
  expect(statuses).toEqual([401, 401, 200, 200, 200]);
  expect(await stored()).toMatchObject([
    {
      name: 'Tom Example',
      email: 'tom@example.com',
      message: 'When?: This month',
      source: 'Google',
      campaign: LONG_ID,
      agentId: site.ids['on-duty'],
    },
  ]);
});

it.each([
  [{ utm_source: 'fb', utm_campaign: 'Spring' }, 'Facebook', 'Spring'],
  [{ source: 'Property Expo' }, 'Property Expo', null],
  [{ source: 'https://example.com/contact' }, 'website', null],
])("reads a website's fields %j as the source %s", async (fields, source, campaign) => {
  const { key } = (await connect(site, 'agency', 'website')).body;
  await post('website', JSON.stringify({ name: 'Sara', ...fields }), {
    authorization: `Bearer ${key}`,
  });
  expect(await stored()).toMatchObject([{ source, campaign }]);
});
