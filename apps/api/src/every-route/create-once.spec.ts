import { TABLE } from './every-route.access';
import { addLead, LEAD } from '../testing/test-inquiries';
import { setUpSite } from '../testing/test-site';

/** Every other POST is held to the test below, so a new create cannot be left out. */
const CREATE_NOTHING = [
  'POST /api/auth/signin',
  'POST /api/auth/refresh',
  'POST /api/auth/signout',
  'POST /api/auth/forgot-password',
  'POST /api/auth/reset-password',
  'POST /api/auth/invitation/read',
  'POST /api/auth/invitation/decline',
  // Its link is good once.
  'POST /api/auth/invitation/accept',
  'POST /api/public/properties/{id}/views',
  'POST /api/releases/failures',
  'POST /api/agency/team/{id}/remove',
  'POST /api/agency/people/find',
  'POST /api/agency/people/export',
  'POST /api/agency/people/erase',
  'POST /api/agency/portals/connections/{kind}/test',
  'POST /api/portals/listings/find',
  // A lead is its own key, which the portals' tests hold it to.
  'POST /api/portals/hooks/{hookId}/{kind}',
  'POST /api/viewings/{id}/cancel',
  'POST /api/contacts/{id}/merge',
  'POST /api/contact-entries/{id}/separate',
  'POST /api/imports/{id}/undo',
  'POST /api/imports/listings',
  'POST /api/enquiries/read-message',
  'POST /api/imports/leads/{id}/undo',
  'POST /api/compliance/screen',
  // It replaces the loaded edition.
  'POST /api/compliance/lists',
];

/** Their rows are their own keys, so a file sent again adds nothing and says so. */
const IMPORTS = ['POST /api/property/upload-csv', 'POST /api/imports/leads'];

const site = setUpSite();
const keyed = (key, headers = {}) => ({ headers: { ...headers, 'idempotency-key': key } });

async function everythingStored() {
  const counts = { files: (await site.app.files.list('media')).length };
  for (const { name } of await site.db.introspection.getTables()) {
    if (name === 'rateLimits') continue;
    counts[name] = (await site.db.selectFrom(name).selectAll().execute()).length;
  }
  return counts;
}

const creates = Object.keys(TABLE).filter(
  (route) => route.startsWith('POST ') && !CREATE_NOTHING.includes(route),
);

it.each(creates)('%s is safe to repeat', async (route) => {
  const { roles: [account] = [null], prepare } = TABLE[route];
  const { url = route.slice(5), body, headers } = await prepare(site);
  const send = () => site.call(account, `POST ${url}`, body, keyed('the-same', headers));

  const before = await everythingStored();
  const first = await send();
  const after = await everythingStored();
  const repeats = await Promise.all([send(), send()]);

  expect(first.status).toBeLessThan(300);
  expect(after).not.toEqual(before);
  expect(await everythingStored()).toEqual(after);
  for (const { status, body: answer } of repeats)
    expect([status, answer.id]).toEqual([first.status, first.body.id]);

  const { parameters = [] } = site.app.swagger().paths[route.slice(5)].post;
  expect(parameters.some(({ name }) => name === 'idempotency-key')).toBe(!IMPORTS.includes(route));
});

describe('a key', () => {
  const post = (lead, key, agent = 'agent') =>
    site.call(agent, 'POST /api/enquiries/leads', { ...LEAD, ...lead }, keyed(key));

  it('makes one record of requests that arrive together', async () => {
    const answers = await Promise.all([1, 2, 3].map(() => post({}, 'together')));
    expect(new Set(answers.map(({ body }) => body.id))).toEqual(
      new Set([(await addLead(site)) - 1]),
    );
  });

  it('does not pass changed details off as saved', async () => {
    await post({ name: 'First' }, 'changed');
    const { status, body } = await post({ name: 'Second' }, 'changed');
    expect([status, body.message]).toEqual([422, expect.stringContaining('earlier try was saved')]);
  });

  it('is free again after a refusal', async () => {
    expect((await post({ propertyId: 999_999 }, 'refused')).status).toBe(400);
    expect((await post({}, 'refused')).status).toBe(201);
  });

  it('belongs to one account', async () => {
    const [mine, theirs] = [await post({}, 'mine'), await post({}, 'mine', 'agent2')];
    expect(theirs.body.id).toBeGreaterThan(mine.body.id);
  });
});
