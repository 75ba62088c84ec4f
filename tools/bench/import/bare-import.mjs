import Sqlite from 'better-sqlite3';
import Papa from 'papaparse';
import * as z from 'zod';

const optional = (schema) => z.preprocess((cell) => cell || null, schema.nullable());
const number = (min, max) => optional(z.coerce.number().min(min).max(max));
const text = (max) => optional(z.string().trim().max(max));
const flag = z.enum(['TRUE', 'FALSE']).transform((cell) => Number(cell === 'TRUE'));
const date = optional(
  z
    .string()
    .regex(/^\d\d?\/\d\d?\/\d{4}$/)
    .transform((cell) => {
      const [month, day, year] = cell.split('/');
      return `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
    }),
);
const each = (names, schema) => Object.fromEntries(names.split(' ').map((name) => [name, schema]));

const row = z.object({
  ...each('name address', z.string().trim().min(1).max(500)),
  ...each('description paymentPlanDetails floorNumber ownerShip', text(20_000)),
  ...each(
    'amount landArea roi preHandoverPaymentPCT completePCT latitude longitude',
    number(-180, 1e11),
  ),
  ...each(
    'handoverQta numOfBuildings numOfFloors numOfParking numOfRooms numOfBedrooms numOfBathrooms',
    number(0, 10_000),
  ),
  ...each(
    'saleTypeId propertyTypeId propertyFurnishingStatusId constructionStatusId areaId offeringTypeId',
    number(1, 200),
  ),
  ...each('addedOnDate handoverDate saleStartDate', date),
  ...each('mainImageURL floorPlanImageURL layoutImageURL', optional(z.url())),
  ...each('isActive isSold', flag),
});

/** The least that an importer can do: Papa Parse, one zod schema, one prepared insert, one transaction. */
export function bareImport(bytes, databaseFile, agentId) {
  const db = new Sqlite(databaseFile);
  db.pragma('synchronous = FULL');
  db.pragma('foreign_keys = ON');
  const names = Object.keys(row.shape);
  const columns = names.join().replace('propertyFurnishing', 'furnishing');
  const insert = db.prepare(
    `insert into listings (${columns}, searchName, agentId, statusId, developerApprovalStatus, viewCount, version,
       amenityIds, highlights, media, paymentPlans, createdAt, updatedAt)
     values (${names.map((name) => `@${name}`)}, lower(@name), ${agentId}, 8, 'APPROVED', 0, 1,
       '[]', '[]', '[]', '[]', datetime(), datetime())`,
  );
  const { data } = Papa.parse(new TextDecoder().decode(bytes), { header: true });
  const listings = data.map((cells) => row.parse(cells));
  db.transaction(() => listings.forEach((listing) => insert.run(listing)))();
  db.close();
}
