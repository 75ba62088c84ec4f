import { AREAS } from '@agent-panel/domain/core';
import fc from 'fast-check';
import { changeAvailability } from '../listings/listing-availability';
import { fileForm } from '../../testing/test-files';
import { importRows, sendImport } from '../../testing/test-imports';
import { addListing, addProjectListing, addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';
import { listingValues } from './listing-values';

const site = setUpSite();

const FORMATS = ['csv', 'xlsx'];

const exported = async (format = 'csv') =>
  (await site.call('agent', `GET /api/property/export-${format}`)).bytes;
const send = async (bytes, format, agent = 'agent', fields = {}) =>
  (await sendImport(site, fileForm(bytes, `export.${format}`, 'text/csv', fields), agent)).body;
const importAs = async (agent, format) => send(await exported(format), format, agent);
const wholeRows = () => site.db.selectFrom('listings').selectAll().orderBy('id').execute();
const clear = () => site.db.deleteFrom('listings').execute();

async function stored(agent) {
  const rows = await site.db
    .selectFrom('listings')
    .selectAll()
    .where('agentId', '=', site.ids[agent])
    .orderBy('id')
    .execute();
  return rows.map(listingValues);
}

beforeEach(clear);

it("keeps formulas as text, and other agents' listings out", async () => {
  await addListing(site, {
    name: '=SUM(A1)\nx',
    address: '@home',
    description: '<p>+971</p><ul><li><p>Pool</p></li><li><p>Gym</p></li></ul>',
  });
  await addListing(site, { name: 'Not mine' }, 'agent2');
  const text = String(await exported());
  expect(text).toContain(`"'=SUM(A1)\nx",1850000,,"'@home","'+971\n\n• Pool\n• Gym"`);
  expect(text).not.toContain('Not mine');
});

it.each(FORMATS)('changes nothing when its own %s export is imported', async (format) => {
  await addProjectListing(site, { landArea: 800 });
  await addPublicListing(site, { reference: '00123', permitNumber: '0711520400' });
  await addPublicListing(site, { description: '<h2>Rich</h2><ul><li><p>_x000D_</p></li></ul>' });
  const before = await wholeRows();
  expect(await importAs('agent', format)).toMatchObject({
    unchanged: 3,
    importId: null,
    notes: [],
  });
  expect(await wholeRows()).toEqual(before);
});

it('changes only the price that was changed in a spreadsheet that drops zeros', async () => {
  await addPublicListing(site, { reference: '00123', permitNumber: '0711520400' });
  await addPublicListing(site, { reference: '00124', permitNumber: '0711520401', amount: 777_000 });
  const saved = String(await exported())
    .replace(/,0+(?=[1-9])/g, ',')
    .replace('777000', '750000');
  expect(await send(saved, 'csv')).toMatchObject({ created: 0, updated: 1, unchanged: 1 });
  expect(await wholeRows()).toMatchObject([
    { reference: '00123', permitNumber: '0711520400', statusId: 1 },
    { reference: '00124', permitNumber: '0711520401', amount: 750_000 },
  ]);
});

it.each(FORMATS)('leaves out the rows of an old %s export, unless asked', async (format) => {
  const sold = await addPublicListing(site, { landArea: 700 });
  const gone = await addListing(site, { name: 'Gone', landArea: 800 });
  const old = await exported(format);
  await changeAvailability(site.db, sold.id, 'sold', { actorId: site.ids.agent, cause: 'form' });
  await site.db.deleteFrom('listings').where('id', '=', gone.id).execute();

  expect(await send(old, format)).toMatchObject({ created: 0, updated: 0, leftOut: 2 });
  expect(await wholeRows()).toMatchObject([{ availability: 'sold' }]);
  await send(old, format, 'agent', { includeOutdatedRows: 'true' });
  expect(await wholeRows()).toMatchObject([{ availability: 'available' }, { name: 'Gone' }]);
});

const words = fc
  .array(
    fc.constantFrom(
      '=',
      '+',
      '-',
      '@',
      "'",
      '"',
      ',',
      ';',
      '\n',
      ' ',
      '<b>',
      '&amp;',
      '007',
      'برج',
      'Sea',
      '🌴',
    ),
    { minLength: 1, maxLength: 5 },
  )
  .map((parts) => parts.join(''))
  .filter((text) => text.trim() !== '');
const thousandths = (min, max) =>
  fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);
const pick = (max) => fc.record({ id: fc.integer({ min: 1, max }) });

const listing = fc.record(
  {
    name: words,
    address: words,
    floorNumber: words,
    ownerShip: words,
    tower: words,
    descriptionAr: words,
    plotSize: thousandths(1, 2000),
    deposit: thousandths(0, 2000),
    availableFrom: fc.constant('2027-03-01'),
    description: words.map((text) => `<p>a${text.replaceAll('\n', '<br>')}</p>`),
    amount: thousandths(0, 2000),
    landArea: thousandths(1, 2000),
    roi: thousandths(0, 20),
    latitude: thousandths(-90, 90),
    longitude: thousandths(-180, 180),
    numOfBedrooms: fc.nat(9),
    permitNumber: words.map((text) => `007${text}`),
    permitAuthority: fc.constantFrom('RERA', 'EXEMPT'),
    permitExpiry: fc.constant('2031-02-03'),
    rentalPeriod: fc.constantFrom('year', 'month'),
    numOfCheques: fc.integer({ min: 1, max: 12 }),
    availability: fc.constantFrom('under-offer', 'rented'),
    isSold: fc.boolean(),
    isActive: fc.boolean(),
    handoverDate: fc
      .date({ min: new Date('2020-01-01'), max: new Date('2040-01-01'), noInvalidDate: true })
      .map((day) => day.toISOString()),
    area: pick(AREAS.length),
    saleType: pick(3),
    propertyType: pick(2),
    propertyFurnishingStatus: pick(3),
    constructionStatus: pick(7),
    offeringType: pick(6),
  },
  { requiredKeys: ['name', 'address', 'amount', 'landArea', 'latitude', 'longitude'] },
);

it.each(FORMATS)(
  'gives the same listings from a %s export, and changes none for their owner',
  (format) =>
    fc.assert(
      fc.asyncProperty(fc.array(listing, { minLength: 1, maxLength: 6 }), async (inputs) => {
        await clear();
        for (const input of inputs) await addListing(site, input);
        expect(await importAs('agent2', format)).toMatchObject({ created: inputs.length });
        expect(await stored('agent2')).toEqual(await stored('agent'));
        const before = await wholeRows();
        expect(await importAs('agent', format)).toMatchObject({
          created: 0,
          unchanged: inputs.length,
        });
        expect(await wholeRows()).toEqual(before);
      }),
      { seed: 5, numRuns: 25 },
    ),
);

it('stores a file whole or not at all, whatever its cells hold', () => {
  const cell = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom('1', '2') },
    fc.string({ unit: 'binary' }),
    fc.constant('\0'),
  );
  const row = fc.record({ name: cell, amount: cell, description: cell, areaId: cell });
  return fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 3 }), async (rows) => {
      await clear();
      const { status } = await importRows(site, rows);
      expect([
        [200, rows.length],
        [400, 0],
      ]).toContainEqual([status, (await stored('agent')).length]);
    }),
    { seed: 5, numRuns: 40 },
  );
});
