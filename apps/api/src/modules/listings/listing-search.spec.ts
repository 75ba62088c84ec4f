import fc from 'fast-check';
import {
  addListing,
  addProject,
  addProjectListing,
  addPublicListing,
  search,
} from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const names = async (...query) =>
  (await search(site, ...query)).body.content.map(({ name }) => name);
const quoted = (text) => `"*${text.replace(/["\\]/g, '\\$&')}*"`;

describe('by name', () => {
  const NAMES = [
    'Sea view villa',
    'The "Palm" home',
    "Agent's pick",
    '100% ready',
    '1000 ready',
    'Sale; urgent (cash), now',
    'a_b',
    'axb',
    'شَقّة في الأبراج',
    'CAFÉ ÜNIT',
    'back\\slash',
  ];
  beforeAll(async () => {
    for (const name of NAMES) await addListing(site, { name });
  });

  it.each([
    ['SEA  VIEW', 'Sea view villa'],
    ['"palm"', 'The "Palm" home'],
    ['agent’s', "Agent's pick"],
    ['100%', '100% ready'],
    ['; urgent (cash),', 'Sale; urgent (cash), now'],
    ['a_b', 'a_b'],
    ['شقه في الابراج', 'شَقّة في الأبراج'],
    ['café ünit', 'CAFÉ ÜNIT'],
    ['k\\s', 'back\\slash'],
  ])('finds %s, quoted or not', async (text, name) => {
    expect(await names('agent', `name=like=${quoted(text)}`)).toEqual([name]);
    expect(
      await names(
        'agent',
        `agentId==${site.ids.agent} and name=like=*${text}* and listingStatus.id==8`,
      ),
    ).toEqual([name]);
  });
});

it('answers the filters of the review lists', async () => {
  await site.addAccount('lister', 5);
  await addPublicListing(site, { name: 'public' }, 'lister');
  await addListing(site, { name: 'pending' }, 'lister');
  const { id } = await addProjectListing(site, { name: 'approved by its developer' }, 'lister');
  await site.call('developer', `PUT /api/property/developer/approve/${id}`);

  const approved = `agentId==${site.ids.lister} and developerApprovalStatus==APPROVED`;
  expect(
    await names('lister', `${approved} and (listingStatus.id==11 or listingStatus.id==8)`),
  ).toEqual(['approved by its developer', 'pending']);
  expect(await names('lister', `${approved};listingStatus.id=out=(8,9,1)`)).toEqual([
    'approved by its developer',
  ]);
});

it('shows nobody an unpublished property of others, whatever the filter', async () => {
  const { id } = await addProjectListing(site, { name: 'secret' });
  const filter = `id==${id} or (name==secret,id==0)`;
  for (const account of ['agent2', 'developer2', 'agency'])
    expect(await names(account, filter)).toEqual([]);
  for (const account of ['agent', 'developer', 'admin'])
    expect(await names(account, filter)).toEqual(['secret']);
});

it.each([
  ['name==', 'malformed'],
  ['(id==1', 'malformed'],
  [`${'('.repeat(900)}id==1${')'.repeat(900)}`, 'nested at most 8'],
  [`name==${'a'.repeat(2000)}`, 'at most 2000 characters'],
  ['passwordHash==x', 'Unknown filter field "passwordHash"'],
  ['constructor==x', 'Unknown filter field'],
  ['id==abc', 'takes a whole number'],
  ['id==99999999999', 'takes a whole number'],
  ['id=like=1', 'does not take the operator'],
  ['id==(1,2)', 'takes one value'],
])('refuses the filter %#, saying why', async (filter, cause) => {
  expect(await search(site, 'agent', filter)).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining(cause) },
  });
});

it('answers any filter with a page or a clear refusal', async () => {
  const piece = fc.oneof(
    fc.constantFrom(
      'id',
      'name',
      'amount',
      '==',
      '!=',
      '=in=',
      '=like=',
      '>',
      '(',
      ')',
      ';',
      ',',
      ' or ',
      '"',
      "'",
      '*',
      '\\',
      '1',
      '\0',
    ),
    fc.string({ maxLength: 3 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 8 }), async (pieces) => {
      expect([200, 400]).toContain((await search(site, 'agent', pieces.join(''))).status);
    }),
    { seed: 1, numRuns: 200 },
  );
});

it('counts and pages all 200 properties of an agent', async () => {
  await site.addAccount('busy', 5);
  const projectIdOfThis = await addProject(site);
  const outcomes = [
    [90, {}, 'admin', 'status', { id: 1 }],
    [50, {}],
    [20, {}, 'admin', 'reject', { reason: 'No' }],
    [15, { projectIdOfThis }],
    [14, { projectIdOfThis }, 'developer', 'developer/approve'],
    [11, { projectIdOfThis }, 'developer', 'developer/reject', { reason: 'No' }],
  ];
  for (const [count, fields, reviewer, call, body] of outcomes) {
    for (let made = 0; made < count; made += 1) {
      const { id } = await addListing(site, fields, 'busy');
      if (reviewer) await site.call(reviewer, `PUT /api/property/${call}/${id}`, body);
    }
  }

  expect((await site.call('busy', 'GET /api/property/counts')).body).toEqual({
    approved: 90,
    pending: 79,
    rejected: 31,
  });
  const { body } = await search(site, 'busy', `agentId==${site.ids.busy}`, { page: 22, size: 9 });
  expect(body).toMatchObject({
    totalElements: 200,
    totalPages: 23,
    number: 22,
    numberOfElements: 2,
    first: false,
    last: true,
    empty: false,
  });
});
