import { findReference, type ReferenceListName } from '@agent-panel/domain/core';
import { isPriceOnRequest } from '@agent-panel/domain/listings';
import {
  HOME_LABELS,
  type FieldChange,
  type MediaItem,
  type PaymentPlan,
} from '@agent-panel/validation/listings';
import { htmlToText } from '@agent-panel/validation/import';
import type { StoredHighlight } from './estate-columns';
import type { Changes, StoredValue } from './revisions';

export type Translate = (text: string) => string;
type Show = (value: string | number, translate: Translate) => StoredValue;

const PLAIN: Record<string, string> = {
  name: 'Property Name',
  address: 'Address',
  reference: 'Reference',
  landArea: 'Size',
  ownerShip: 'Ownership',
  roi: 'ROI',
  preHandoverPaymentPCT: 'Pre-Handover Payment',
  completePCT: 'Completion',
  numOfBuildings: 'Buildings',
  numOfFloors: 'Floors',
  numOfElevators: 'Elevators',
  numOfParking: 'Parking Spaces',
  handoverDate: 'Handover Date',
  handoverQta: 'Handover Quarter',
  saleStartDate: 'Sale Start Date',
  mainImageURL: 'Main Image',
  permitNumber: 'Permit Number',
  permitAuthority: 'Permit Authority',
  permitExpiry: 'Permit Expiry',
  permitUrl: 'Validation Link',
  numOfCheques: 'Cheques',
  ...HOME_LABELS,
};

const CHOICES: Record<string, string> = {
  available: 'Available',
  'under-offer': 'Under offer',
  sold: 'Sold',
  rented: 'Rented',
  withdrawn: 'Withdrawn',
  year: 'Yearly',
  month: 'Monthly',
  week: 'Weekly',
  day: 'Daily',
  new: 'New',
  resale: 'Resale',
};

const choice: Show = (value, translate) => translate(CHOICES[value] ?? String(value));
const price: Show = (amount, translate) =>
  isPriceOnRequest(amount) ? translate('Price on request') : amount;
const richText: Show = (html) => htmlToText(String(html));

const named =
  (list: ReferenceListName): Show =>
  (id, translate) =>
    translate(findReference(list, Number(id))?.name ?? String(id));

const listOf =
  <Item>(show: (item: Item, translate: Translate) => StoredValue): Show =>
  (json, translate) =>
    (JSON.parse(String(json)) as Item[]).map((item) => show(item, translate)).join(', ') || null;

const planOf = ({ name, paymentMilestones }: PaymentPlan): string =>
  `${name} (${paymentMilestones.map(({ pct }) => pct).join('/')})`;

const WORDED: Record<string, [label: string, show: Show]> = {
  amount: ['Property Amount', price],
  description: ['Description', richText],
  paymentPlanDetails: ['Payment Plan Details', richText],
  // As text, since a number would be rounded for show.
  latitude: ['Latitude', String],
  longitude: ['Longitude', String],
  availability: ['Availability', choice],
  rentalPeriod: ['Rental Period', choice],
  offPlanSale: [HOME_LABELS.offPlanSale, choice],
  areaId: ['Area', named('areas')],
  propertyTypeId: ['Property Type', named('propertyTypes')],
  propertyCategoryId: ['Property Category', named('propertyCategories')],
  saleTypeId: ['Sale Type', named('saleTypes')],
  offeringTypeId: ['Offering Type', named('offeringTypes')],
  furnishingStatusId: ['Furnishing Status', named('furnishingStatuses')],
  constructionStatusId: ['Construction Status', named('constructionStatuses')],
  amenityIds: ['Amenities', listOf<number>(named('amenities'))],
  highlights: ['Location Highlights', listOf<StoredHighlight>(({ label }) => label)],
  paymentPlans: ['Payment Plans', listOf(planOf)],
  media: ['Gallery items', (json) => (JSON.parse(String(json)) as MediaItem[]).length],
};

/** The changes that a person would recognise. Search copies and the review's own columns are left out. */
export function describeChanges(changes: Changes, translate: Translate): FieldChange[] {
  return Object.entries(changes).flatMap(([field, values]) => {
    const [label, show] = WORDED[field] ?? [PLAIN[field]];
    if (!label) return [];
    const [before = null, after = null] = values.map((value) =>
      value === null || !show ? value : show(value, translate),
    );
    return {
      field,
      label: translate(label),
      isPicture: field.endsWith('ImageURL'),
      before,
      // A caption, an order or a format has changed, which the summary does not show.
      after: after !== null && after === before ? translate('Changed in its details') : after,
    };
  });
}
