import { cellFor } from './cell-for';
import {
  BLANK_LISTING,
  TEMPLATE_COLUMNS,
  COLUMNS,
  isStored,
  type ColumnName,
  type ImportProject,
  type ListingValues,
} from './columns';
import { writeCsv } from './write-csv';

const COMMON = {
  ...BLANK_LISTING,
  isActive: true,
  isSold: false,
  saleTypeId: 1,
  propertyTypeId: 2,
};

// Every day is over 12, so no spreadsheet can take it for the month.
// prettier-ignore
const STANDALONE: ListingValues[] = [
  {
    ...COMMON, name: 'Sample: two-bedroom with a marina view', amount: 2_150_000, landArea: 1180,
    address: 'Marina Promenade, Dubai Marina', description: 'Bright corner apartment, close to the tram.',
    addedOnDate: '2026-01-15', numOfParking: 1, numOfRooms: 3, numOfBedrooms: 2, numOfBathrooms: 2, roi: 6.2,
    latitude: 25.0772, longitude: 55.1365, floorNumber: '18', ownerShip: 'Freehold',
    propertyFurnishingStatusId: 2, constructionStatusId: 3, areaId: 5, offeringTypeId: 2,
  },
  {
    ...COMMON, name: 'Sample: off-plan family villa', amount: 5_400_000, landArea: 3650,
    address: 'Parkway, Dubai Hills Estate', description: 'Four bedrooms and a garden that faces the park.',
    addedOnDate: '2026-02-20', handoverDate: '2028-06-30', saleStartDate: '2026-01-25', handoverQta: 2,
    numOfBuildings: 1, numOfFloors: 2, numOfParking: 2, numOfBedrooms: 4, numOfBathrooms: 5,
    preHandoverPaymentPCT: 40, completePCT: 25, paymentPlanDetails: '40% during construction, 60% on handover.',
    ownerShip: 'Freehold', propertyFurnishingStatusId: 1, constructionStatusId: 2, areaId: 8, offeringTypeId: 3,
  },
  {
    ...COMMON, name: 'Sample: مكتب للإيجار في الخليج التجاري', amount: 145_000, landArea: 960,
    address: 'Marasi Drive, Business Bay', description: 'Fitted office. The amount is the yearly rent.',
    addedOnDate: '2026-03-18', numOfParking: 2, floorNumber: '9', saleTypeId: 2, propertyTypeId: 1,
    propertyFurnishingStatusId: 3, constructionStatusId: 3, areaId: 3,
  },
];

const UNITS = [
  {
    name: 'studio',
    amount: 780_000,
    landArea: 440,
    numOfBedrooms: 0,
    numOfBathrooms: 1,
    floorNumber: '3',
  },
  {
    name: 'one-bedroom',
    amount: 1_240_000,
    landArea: 760,
    numOfBedrooms: 1,
    numOfBathrooms: 2,
    floorNumber: '7',
  },
  {
    name: 'two-bedroom',
    amount: 1_980_000,
    landArea: 1150,
    numOfBedrooms: 2,
    numOfBathrooms: 3,
    floorNumber: '12',
  },
];

/** The template shows ids, and dates as M/D/YYYY. */
function templateCell(values: ListingValues, name: ColumnName): string {
  const { kind } = COLUMNS[name];
  if (kind === 'reference' && isStored(name)) return String(values[name] ?? '');
  const cell = cellFor(values, name);
  return kind === 'date' ? cell.replace(/^(\d+)-0?(\d+)-0?(\d+)$/, '$2/$3/$1') : cell;
}

const writeTemplate = (samples: ListingValues[]): string =>
  writeCsv([
    TEMPLATE_COLUMNS,
    ...samples.map((values) => TEMPLATE_COLUMNS.map((name) => templateCell(values, name))),
  ]);

export const standaloneTemplate = (): string => writeTemplate(STANDALONE);

/** Its samples name the site's own projects, so that it imports as it is. Null if there is none. */
export function projectTemplate(approved: ImportProject[]): string | null {
  const projects = approved.filter(({ isWithdrawn }) => !isWithdrawn);
  const samples = UNITS.flatMap((unit, index) => {
    const project = projects[index % projects.length];
    if (!project) return [];
    return {
      ...COMMON,
      ...unit,
      name: `Sample: ${unit.name} in ${project.name}`.slice(0, 200),
      address: project.inherited.address ?? project.name,
      description: 'The address, dates and payment plan come from the project.',
      addedOnDate: '2026-01-15',
      propertyTypeId: null,
      offeringTypeId: 3,
      projectIdOfThis: project.id,
    };
  });
  return samples.length > 0 ? writeTemplate(samples) : null;
}
