import { OCCUPANCIES } from '@agent-panel/domain/deals';
import {
  AVAILABILITIES,
  OFF_PLAN_SALES,
  PERMIT_AUTHORITIES,
  RENTAL_PERIODS,
} from '@agent-panel/domain/listings';
import type { ReferenceListName } from '@agent-panel/domain/core';

interface ValueOfKind {
  text: string;
  /** A reference or a permit number. */
  code: string;
  choice: string;
  link: string;
  /** Links in their order, in one text. */
  gallery: string;
  /** Names in the order of their ids, in one text. */
  amenities: string;
  date: string;
  flag: boolean;
  money: number;
  area: number;
  count: number;
  percent: number;
  coordinate: number;
  reference: number;
  project: number;
  /** The server owns these values. */
  ignored: never;
}

export type ColumnKind = keyof ValueOfKind;

export interface Column {
  label: string;
  kind: ColumnKind;
  list?: ReferenceListName;
  choices?: readonly string[];
}

/** The template's columns, in its order. */
const TEMPLATE = {
  name: { label: 'Property Name', kind: 'text' },
  amount: { label: 'Property Amount', kind: 'money' },
  landArea: { label: 'Size', kind: 'area' },
  address: { label: 'Address', kind: 'text' },
  description: { label: 'Description', kind: 'text' },
  addedOnDate: { label: 'Added On', kind: 'date' },
  handoverDate: { label: 'Handover Date', kind: 'date' },
  saleStartDate: { label: 'Sale Start Date', kind: 'date' },
  deletedAt: { label: 'Deleted At', kind: 'ignored' },
  isActive: { label: 'Active', kind: 'flag' },
  isSold: { label: 'Sold', kind: 'flag' },
  handoverQta: { label: 'Handover Quarter', kind: 'count' },
  numOfBuildings: { label: 'Buildings', kind: 'count' },
  numOfFloors: { label: 'Floors', kind: 'count' },
  numOfParking: { label: 'Parking Spaces', kind: 'count' },
  numOfRooms: { label: 'Rooms', kind: 'count' },
  numOfBedrooms: { label: 'Bedrooms', kind: 'count' },
  numOfBathrooms: { label: 'Bathrooms', kind: 'count' },
  preHandoverPaymentPCT: { label: 'Pre-Handover Payment', kind: 'percent' },
  completePCT: { label: 'Completion', kind: 'percent' },
  viewCount: { label: 'View Count', kind: 'ignored' },
  roi: { label: 'ROI', kind: 'percent' },
  latitude: { label: 'Latitude', kind: 'coordinate' },
  longitude: { label: 'Longitude', kind: 'coordinate' },
  mainImageURL: { label: 'Main Image', kind: 'link' },
  floorPlanImageURL: { label: 'Floor Plan Image', kind: 'link' },
  layoutImageURL: { label: 'Layout Image', kind: 'link' },
  paymentPlanDetails: { label: 'Payment Plan Details', kind: 'text' },
  floorNumber: { label: 'Floor Number', kind: 'text' },
  ownerShip: { label: 'Ownership', kind: 'text' },
  rejectedOrBlockReason: { label: 'Rejection Reason', kind: 'ignored' },
  deletedReason: { label: 'Deletion Reason', kind: 'ignored' },
  saleTypeId: { label: 'Sale Type', kind: 'reference', list: 'saleTypes' },
  propertyTypeId: { label: 'Property Type', kind: 'reference', list: 'propertyTypes' },
  propertyFurnishingStatusId: {
    label: 'Furnishing Status',
    kind: 'reference',
    list: 'furnishingStatuses',
  },
  constructionStatusId: {
    label: 'Construction Status',
    kind: 'reference',
    list: 'constructionStatuses',
  },
  areaId: { label: 'Community', kind: 'reference', list: 'areas' },
  offeringTypeId: { label: 'Offering Type', kind: 'reference', list: 'offeringTypes' },
  projectIdOfThis: { label: 'Project', kind: 'project' },
} as const satisfies Record<string, Column>;

/** A file may have any of these beside the template's. An export has them all. */
const OPTIONAL = {
  reference: { label: 'Reference', kind: 'code' },
  permitNumber: { label: 'Permit Number', kind: 'code' },
  permitAuthority: { label: 'Permit Authority', kind: 'choice', choices: PERMIT_AUTHORITIES },
  permitExpiry: { label: 'Permit Expiry', kind: 'date' },
  permitUrl: { label: 'Validation Link', kind: 'link' },
  rentalPeriod: { label: 'Rental Period', kind: 'choice', choices: RENTAL_PERIODS },
  numOfCheques: { label: 'Cheques', kind: 'count' },
  availability: { label: 'Availability', kind: 'choice', choices: AVAILABILITIES },
  tower: { label: 'Tower', kind: 'text' },
  subCommunity: { label: 'Sub-community', kind: 'text' },
  nameAr: { label: 'Arabic Title', kind: 'text' },
  descriptionAr: { label: 'Arabic Description', kind: 'text' },
  plotSize: { label: 'Plot Size', kind: 'area' },
  availableFrom: { label: 'Available From', kind: 'date' },
  deposit: { label: 'Deposit', kind: 'money' },
  videoUrl: { label: 'Video Link', kind: 'link' },
  tourUrl: { label: 'Virtual Tour Link', kind: 'link' },
  gallery: { label: 'Gallery', kind: 'gallery' },
  amenities: { label: 'Amenities', kind: 'amenities' },
  offPlanSale: { label: 'New or Resale', kind: 'choice', choices: OFF_PLAN_SALES },
  downPayment: { label: 'Down Payment', kind: 'money' },
  dldWaiver: { label: 'DLD Fee Waiver', kind: 'percent' },
  originalPrice: { label: 'Original Price', kind: 'money' },
  amountPaid: { label: 'Amount Paid', kind: 'money' },
} as const satisfies Record<string, Column>;

/** A file may have these too. They go to a listing's private details, and no export has them. */
const PRIVATE = {
  unitNumber: { label: 'Unit Number', kind: 'code' },
  ownerName: { label: 'Owner Name', kind: 'text' },
  ownerPhone: { label: 'Owner Phone', kind: 'code' },
  ownerEmail: { label: 'Owner Email', kind: 'code' },
  keys: { label: 'Keys', kind: 'text' },
  occupancy: { label: 'Occupancy', kind: 'choice', choices: OCCUPANCIES },
  tenancyEnd: { label: 'Tenancy End', kind: 'date' },
  currentRent: { label: 'Current Rent', kind: 'money' },
  agreementExpiry: { label: 'Agreement Expiry', kind: 'date' },
  isExclusive: { label: 'Exclusive', kind: 'flag' },
  hiddenPrice: { label: 'Hidden Price', kind: 'money' },
  titleDeedNumber: { label: 'Title Deed Number', kind: 'code' },
  formANumber: { label: 'Form A Number', kind: 'code' },
  serviceCharge: { label: 'Service Charge', kind: 'text' },
  privateNotes: { label: 'Private Notes', kind: 'text' },
} as const satisfies Record<string, Column>;

export const COLUMNS = { ...TEMPLATE, ...OPTIONAL, ...PRIVATE };

export type ColumnName = keyof typeof COLUMNS;

type KindOf<Name extends ColumnName> = (typeof COLUMNS)[Name]['kind'];

export type StoredColumn = {
  [Name in ColumnName]: KindOf<Name> extends 'ignored' ? never : Name;
}[ColumnName];

export type PrivateColumn = keyof typeof PRIVATE;

export const PRIVATE_COLUMNS = Object.keys(PRIVATE) as PrivateColumn[];

export const isPrivate = (name: string): name is PrivateColumn => Object.hasOwn(PRIVATE, name);

/** All that a file can fill. */
export const READ_COLUMNS = Object.keys(COLUMNS) as ColumnName[];

/** Those of an export. */
export const COLUMN_NAMES = READ_COLUMNS.filter((name) => !isPrivate(name));

export const TEMPLATE_COLUMNS = Object.keys(TEMPLATE) as ColumnName[];

export const OPTIONAL_COLUMNS = Object.keys(OPTIONAL) as StoredColumn[];

export const isStored = (name: ColumnName): name is StoredColumn =>
  COLUMNS[name].kind !== 'ignored';

export const STORED_COLUMNS = READ_COLUMNS.filter(isStored);

export const REQUIRED_COLUMNS: ColumnName[] = ['name', 'amount', 'landArea', 'address'];

/** A project gives its units their address. */
export const requiredColumns = (isInProject: boolean): ColumnName[] =>
  REQUIRED_COLUMNS.filter((name) => name !== 'address' || !isInProject);

const ADDRESS_PARTS: ColumnName[] = ['tower', 'subCommunity', 'areaId'];

/** What a file that is not the template must have. A title can be composed, and an address from its parts. */
export const neededColumns = (isGiven: (name: ColumnName) => boolean): ColumnName[] =>
  requiredColumns(isGiven('projectIdOfThis') || ADDRESS_PARTS.some(isGiven)).filter(
    (name) => name !== 'name',
  );

/** An export's last column, by which a row is known to be older than its listing. */
export const STAMP_HEADER = 'exportStamp';

/** The column that the file of rejected rows adds. It is passed over when that file comes back. */
export const REASON_HEADER = 'Why this row was not imported';

type ValueOf<Name extends ColumnName> = (typeof COLUMNS)[Name] extends {
  choices: readonly (infer Choice)[];
}
  ? Choice
  : ValueOfKind[KindOf<Name>];

/** A listing in the template's terms. Descriptions are plain text, and dates are ISO days. */
export type ListingValues = { [Name in StoredColumn]: ValueOf<Name> | null } & {
  /** Set by naming a category, such as Villa, in `propertyTypeId`. */
  propertyCategoryId: number | null;
  /** Set for a new listing by bedrooms such as 2BR+M. It becomes an amenity. */
  hasMaidsRoom?: boolean;
  /** The columns whose values were worked out, and are not the file's. */
  supplied?: StoredColumn[];
  /** Set for a colleague's listing whose private details the importer may not know. */
  hidesPrivate?: boolean;
};

export const BLANK_LISTING: ListingValues = Object.fromEntries(
  [...STORED_COLUMNS, 'propertyCategoryId'].map((name) => [name, null]),
) as Record<StoredColumn | 'propertyCategoryId', null>;

/** An approved project, with what its listings take from it whatever a file says. */
export interface ImportProject {
  id: number;
  name: string;
  /** A file can still update its listings, but adds none. */
  isWithdrawn: boolean;
  defaultSaleTypeId: number;
  inherited: Partial<ListingValues>;
}
