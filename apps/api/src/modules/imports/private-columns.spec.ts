import { readTable, suggestMapping } from '@agent-panel/validation/import';
import { succeed } from '../../testing/test-deals';
import { fileForm } from '../../testing/test-files';
import { addMember } from '../../testing/test-firms';
import { sendImport } from '../../testing/test-imports';
import { addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const HEADER = 'Unit No,Building,Community,Beds,BUA,Selling Price,Status,Owner,Mobile';
const get = (path, agent) => succeed(site, agent, `GET /api/${path}`);
const files = async (agent) => (await get('private-details?size=50', agent)).content.reverse();
const undo = ({ importId }, agent) => succeed(site, agent, `POST /api/imports/${importId}/undo`);

const suggestedFor = async (lines) =>
  suggestMapping(await readTable({ name: 'stock.csv', bytes: Buffer.from(lines.join('\n')) }));

/** As the screen sends it, with the suggested match. */
async function send(lines, agent, { without = [], ...fields } = {}) {
  const mapping = Object.entries(await suggestedFor(lines)).filter(
    ([name]) => !without.includes(name),
  );
  const form = fileForm(lines.join('\n'), 'stock.csv', 'text/csv', {
    mapping: JSON.stringify(Object.fromEntries(mapping)),
    ...fields,
  });
  return (await sendImport(site, form, agent)).body;
}

let agents = 0;
async function newAgent() {
  const name = `importer${(agents += 1)}`;
  await site.addAccount(name, 5);
  return name;
}

const SHEET = [
  HEADER,
  '0907,Quay Tower,JLT,1,"810",1.1M,Vacant,Hala Demo,055 700 0001',
  '22,Palm Court,JVC,Studio,400,590K,Sold,Hala Demo,971557000001',
];

it("fills the private details from an agent's own sheet, shows them nowhere else, and is undone", async () => {
  const agent = await newAgent();
  const result = await send(SHEET, agent);
  expect(await files(agent)).toMatchObject([
    {
      listingName: '1-bed in Quay Tower, Jumeirah Lake Towers (JLT)',
      unitNumber: '0907',
      ownerName: 'Hala Demo',
      ownerPhone: '+971 55 700 0001',
    },
    { unitNumber: '22', ownerPhone: '+971 55 700 0001' },
  ]);
  expect((await get('contacts', agent)).content).toMatchObject([
    { name: 'Hala Demo', listings: 2 },
  ]);
  for (const path of ['property/export-csv', 'imports/listings', 'property/search'])
    expect(JSON.stringify(await get(path, agent))).not.toMatch(/Hala|0907/);
  expect(await send(SHEET, agent)).toMatchObject({ created: 0, updated: 0, unchanged: 2 });

  await undo(result, agent);
  expect([await files(agent), (await get('contacts', agent)).content]).toEqual([[], []]);
});

it('fills the details of rows that came in without them, and takes only those back', async () => {
  const agent = await newAgent();
  await send(SHEET, agent, { without: ['unitNumber', 'ownerName', 'ownerPhone'] });
  const second = await send(SHEET, agent);
  expect([second.created, second.updated, (await files(agent)).length]).toEqual([0, 2, 2]);
  expect((await get('imports', agent)).content[0]).toMatchObject({ revertible: 2 });

  expect(await undo(second, agent)).toMatchObject({ removed: 0, reverted: 2 });
  expect([await files(agent), (await get('property/mine', agent)).totalElements]).toEqual([[], 2]);
});

it('changes an owner by reference with no review, keeps what a blank cell leaves out, and puts it back', async () => {
  const agent = await newAgent();
  const { id, reference, version } = await addPublicListing(site, {}, agent);
  await succeed(site, agent, `PUT /api/property/${id}/private`, {
    ownerName: 'Before',
    unitNumber: '5',
  });
  const result = await send(
    ['Reference,Owner,Unit No,Tenancy End,Occupancy', `${reference},After,,30 Jun 2027,Rented`],
    agent,
  );

  expect(await files(agent)).toMatchObject([
    { ownerName: 'After', unitNumber: '5', tenancyEnd: '2027-06-30', occupancy: 'tenanted' },
  ]);
  expect(await get(`property/${id}`, agent)).toMatchObject({ version, listingStatus: { id: 1 } });
  await undo(result, agent);
  expect(await files(agent)).toMatchObject([
    { ownerName: 'Before', unitNumber: '5', tenancyEnd: null },
  ]);
});

it('keeps, at an undo, a listing whose details were changed by hand', async () => {
  const agent = await newAgent();
  const result = await send(SHEET, agent);
  const [{ listingId }] = await files(agent);
  await succeed(site, agent, `PUT /api/property/${listingId}/private`, { keys: 'With me' });
  expect(await undo(result, agent)).toMatchObject({ removed: 1, kept: 1 });
  expect(await files(agent)).toMatchObject([
    { listingId, ownerName: 'Hala Demo', keys: 'With me' },
  ]);
});

it('tells like units apart by their numbers', async () => {
  const agent = await newAgent();
  const unit = (number) => `${number},Quay Tower,JLT,1,810,1.1M,Vacant,Owner of ${number},`;
  await send([HEADER, unit(101), unit(201)], agent);
  expect(await send([HEADER, unit(301), unit(101), unit(201)], agent)).toMatchObject({
    created: 1,
    updated: 0,
  });
  expect((await files(agent)).map(({ unitNumber }) => unitNumber)).toEqual(['101', '201', '301']);
});

it("refuses a phone that it cannot read, and takes a bare Mobile for the owner's only beside an owner", async () => {
  const { errors } = await send(
    [HEADER, '1,Quay Tower,JLT,1,810,1.1M,Vacant,Hala,ask reception'],
    'agent',
  );
  expect(errors).toMatchObject([{ row: 2, column: 'ownerPhone' }]);
  expect(await suggestedFor(['Price,Size,Mobile', '1M,800,0557000001'])).toEqual({
    amount: 'Price',
    landArea: 'Size',
  });
});

it("neither shows nor changes a colleague's owner for a coordinator", async () => {
  await addMember(site, 'lister');
  await addMember(site, 'coordinator', { role: 'coordinator' });
  const { id, reference } = await addPublicListing(site, {}, 'lister');
  await succeed(site, 'lister', `PUT /api/property/${id}/private`, { ownerName: 'Confided' });
  const preview = async (account) =>
    JSON.stringify(
      await succeed(site, account, 'POST /api/imports/listings?assignByEmail=true', { ids: [id] }),
    );

  expect(await preview('agency')).toContain('Confided');
  expect(await preview('coordinator')).not.toContain('Confided');
  expect(
    await send(['Reference,Owner', `${reference},Replaced`], 'coordinator', {
      assignByEmail: 'true',
    }),
  ).toMatchObject({ updated: 0, unchanged: 1 });
  expect(await files('lister')).toMatchObject([{ ownerName: 'Confided' }]);
});
