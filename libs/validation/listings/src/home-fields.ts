import { OFF_PLAN_SALES } from '@agent-panel/domain/listings';
import * as z from 'zod';
import {
  calendarDate,
  clearable,
  decimal,
  mediaUrl,
  optional,
  text,
  webUrl,
  wholeNumber,
} from '@agent-panel/validation/core';

// The fields of one home that need no rule but their own. Each is a column of the same name, and
// the server stores, returns, imports and records whichever are named here.

export const HOME_LABELS = {
  floorNumber: 'Floor Number',
  numOfRooms: 'Rooms',
  numOfBedrooms: 'Bedrooms',
  numOfBathrooms: 'Bathrooms',
  floorPlanImageURL: 'Floor Plan Image',
  layoutImageURL: 'Layout Image',
  addedOnDate: 'Added On',
  tower: 'Tower',
  subCommunity: 'Sub-community',
  nameAr: 'Arabic Title',
  descriptionAr: 'Arabic Description',
  plotSize: 'Plot Size',
  availableFrom: 'Available From',
  deposit: 'Deposit',
  videoUrl: 'Video Link',
  tourUrl: 'Virtual Tour Link',
  offPlanSale: 'New or Resale',
  downPayment: 'Down Payment',
  dldWaiver: 'DLD Fee Waiver',
  originalPrice: 'Original Price',
  amountPaid: 'Amount Paid',
};

export type HomeField = keyof typeof HOME_LABELS;
type ForEach = Record<HomeField, z.ZodType>;

export const HOME_FIELDS = Object.keys(HOME_LABELS) as HomeField[];

export const MAX_AMOUNT = 100_000_000_000;
const MAX_PLACE_LENGTH = 200;

export const homeRules = {
  floorNumber: z.preprocess(
    (value) => (typeof value === 'number' ? String(value) : value),
    text(HOME_LABELS.floorNumber, 20),
  ),
  numOfRooms: wholeNumber(HOME_LABELS.numOfRooms, 1, 10_000),
  numOfBedrooms: wholeNumber(HOME_LABELS.numOfBedrooms, 0, 10_000),
  numOfBathrooms: wholeNumber(HOME_LABELS.numOfBathrooms, 0, 10_000),
  floorPlanImageURL: mediaUrl(HOME_LABELS.floorPlanImageURL),
  layoutImageURL: mediaUrl(HOME_LABELS.layoutImageURL),
  addedOnDate: calendarDate(HOME_LABELS.addedOnDate),
  tower: text(HOME_LABELS.tower, MAX_PLACE_LENGTH),
  subCommunity: text(HOME_LABELS.subCommunity, MAX_PLACE_LENGTH),
  nameAr: text(HOME_LABELS.nameAr, 200),
  descriptionAr: text(HOME_LABELS.descriptionAr, 10_000),
  plotSize: decimal(HOME_LABELS.plotSize, 1, 1_000_000_000),
  availableFrom: calendarDate(HOME_LABELS.availableFrom),
  deposit: decimal(HOME_LABELS.deposit, 0, 1_000_000_000),
  videoUrl: webUrl(HOME_LABELS.videoUrl),
  tourUrl: webUrl(HOME_LABELS.tourUrl),
  offPlanSale: z.enum(OFF_PLAN_SALES, 'New or Resale must be new or resale.'),
  downPayment: decimal(HOME_LABELS.downPayment, 0, MAX_AMOUNT),
  dldWaiver: decimal(HOME_LABELS.dldWaiver, 0, 100),
  originalPrice: decimal(HOME_LABELS.originalPrice, 1, MAX_AMOUNT),
  amountPaid: decimal(HOME_LABELS.amountPaid, 0, MAX_AMOUNT),
} satisfies ForEach;

/** A new field is `clearable`, so that a client which does not know it leaves it as it is. */
export const homeInput = {
  floorNumber: optional(homeRules.floorNumber),
  numOfRooms: optional(homeRules.numOfRooms),
  numOfBedrooms: optional(homeRules.numOfBedrooms),
  numOfBathrooms: optional(homeRules.numOfBathrooms),
  floorPlanImageURL: optional(homeRules.floorPlanImageURL),
  layoutImageURL: optional(homeRules.layoutImageURL),
  addedOnDate: optional(homeRules.addedOnDate),
  tower: clearable(homeRules.tower),
  subCommunity: clearable(homeRules.subCommunity),
  nameAr: clearable(homeRules.nameAr),
  descriptionAr: clearable(homeRules.descriptionAr),
  plotSize: clearable(homeRules.plotSize),
  availableFrom: clearable(homeRules.availableFrom),
  deposit: clearable(homeRules.deposit),
  videoUrl: clearable(homeRules.videoUrl),
  tourUrl: clearable(homeRules.tourUrl),
  offPlanSale: clearable(homeRules.offPlanSale),
  downPayment: clearable(homeRules.downPayment),
  dldWaiver: clearable(homeRules.dldWaiver),
  originalPrice: clearable(homeRules.originalPrice),
  amountPaid: clearable(homeRules.amountPaid),
} satisfies ForEach;

const FOR_INSIDERS = 'AED. Null for anyone who may neither change nor review the property';

export const homeOutput = z.object({
  floorNumber: z.string().nullable(),
  numOfRooms: z.number().nullable(),
  numOfBedrooms: z.number().nullable(),
  numOfBathrooms: z.number().nullable(),
  floorPlanImageURL: z.string().nullable(),
  layoutImageURL: z.string().nullable(),
  addedOnDate: z.string().nullable(),
  tower: z.string().nullable(),
  subCommunity: z.string().nullable(),
  nameAr: z.string().nullable(),
  descriptionAr: z.string().nullable().describe('Plain text'),
  plotSize: z.number().nullable().describe('Square feet'),
  availableFrom: z.string().nullable(),
  deposit: z.number().nullable().describe('AED'),
  videoUrl: z.string().nullable(),
  tourUrl: z.string().nullable(),
  offPlanSale: z.enum(OFF_PLAN_SALES).nullable().describe('Where the offering type does not say'),
  downPayment: z.number().nullable().describe('AED'),
  dldWaiver: z.number().nullable().describe('The per cent of the fee that the developer pays'),
  originalPrice: z.number().nullable().describe(FOR_INSIDERS),
  amountPaid: z.number().nullable().describe(FOR_INSIDERS),
} satisfies ForEach);

export type HomeValues = z.output<typeof homeOutput>;

/** The home's fields, out of a request or an imported row. */
export function homeValues<Values extends Partial<HomeValues>>(
  values: Values,
): Pick<Values, HomeField> {
  return Object.fromEntries(HOME_FIELDS.map((name) => [name, values[name]])) as Pick<
    Values,
    HomeField
  >;
}
