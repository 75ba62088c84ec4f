import { htmlToText, textToHtml } from '@agent-panel/validation/import';
import fc from 'fast-check';
import { fileForm } from '../../../testing/test-files';
import { sendImport } from '../../../testing/test-imports';
import { addAdvert, fetchFeed } from '../../../testing/test-portals';
import { setUpSite } from '../../../testing/test-site';

const site = setUpSite();
let accounts = 0;

const PIECES = [
  'Sea view',
  'شقة مطلة',
  'فيلّا',
  '<b>',
  '</Property>',
  '&',
  ']]>',
  '<![CDATA[',
  '"',
  "'",
  '=1+1',
  '🏠',
  '\u0001',
  '\u000B',
  '\u001F',
  '\uFFFF',
  '07',
  ' ',
];
const words = (...more) =>
  fc
    .array(fc.constantFrom(...PIECES, ...more), { maxLength: 8 })
    .map((pieces) => `A${pieces.join('')}ز`);
const oneOf = (...ids) => fc.record({ id: fc.constantFrom(...ids) });
const link = fc.nat(99).map((number) => `https://photos.example.com/${number}.jpg?w=1&h=2`);

const listing = fc.record({
  name: words(),
  nameAr: words(),
  description: words('\nx', '\n\ny').map(textToHtml),
  descriptionAr: words('\nx'),
  tower: words(),
  amount: fc.integer({ min: 50_000, max: 9_000_000 }),
  landArea: fc.integer({ min: 40_000, max: 900_000 }).map((value) => value / 100),
  area: oneOf(1, 2, 3, 4, 5),
  propertyCategory: oneOf(1, 4, 5, 6),
  saleType: oneOf(1, 2),
  rentalPeriod: fc.constantFrom('year', 'month', 'week', 'day'),
  numOfBedrooms: fc.nat(7),
  numOfBathrooms: fc.integer({ min: 1, max: 7 }),
  propertyFurnishingStatus: oneOf(1, 2, 3),
  permitNumber: fc.integer({ min: 1, max: 99_999 }).map((number) => `00${number}`),
  amenitiesEntities: fc.subarray([1, 2, 6, 7, 10, 19]).map((ids) => ids.map((id) => ({ id }))),
  mainImageURL: link,
  propertyMedia: fc.array(fc.record({ url: link }), { maxLength: 3 }),
});

/** XML cannot hold a control character, so each comes back as a space. */
const spaced = (text) => text.replace(/[^\P{Cc}\n]|\uFFFF/gu, ' ');

async function listingsOf(account) {
  const rows = await site.db
    .selectFrom('listings')
    .selectAll()
    .where('agentId', '=', site.ids[account])
    .orderBy('reference')
    .execute();
  return rows.map((row) => ({
    texts: [row.name, row.nameAr, htmlToText(row.description), row.descriptionAr, row.tower].map(
      spaced,
    ),
    codes: [row.reference, row.permitNumber],
    figures: [row.amount, row.landArea, row.numOfBedrooms, row.numOfBathrooms],
    choices: [row.areaId, row.propertyCategoryId, row.saleTypeId, row.furnishingStatusId],
    period: row.saleTypeId === 2 && row.rentalPeriod,
    amenities: JSON.parse(row.amenityIds).sort(),
    photos: [...new Set([row.mainImageURL, ...JSON.parse(row.media).map(({ url }) => url)])].filter(
      Boolean,
    ),
  }));
}

it.each(['bayut', 'property-finder'])(
  'gives the same listings when the %s feed is imported',
  async (feed) => {
    const property = fc.asyncProperty(
      fc.array(listing, { minLength: 8, maxLength: 15 }),
      async (listings) => {
        const [from, to] = [`from${(accounts += 1)}`, `to${accounts}`];
        for (const account of [from, to]) await site.addAccount(account, 5);
        for (const fields of listings) await addAdvert(site, from, fields);

        const { bytes } = await fetchFeed(site, from, feed);
        const { body } = await sendImport(site, fileForm(bytes, 'feed.xml', 'application/xml'), to);
        expect(body).toMatchObject({ created: listings.length });
        expect(await listingsOf(to)).toEqual(await listingsOf(from));
      },
    );
    await fc.assert(property, {
      seed: 30,
      numRuns: 5,
      endOnFailure: true,
      includeErrorInReport: true,
    });
  },
  120_000,
);
