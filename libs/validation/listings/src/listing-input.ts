import {
  categoriesOf,
  LISTING_DEFAULTS,
  MEDIA_TYPE,
  PROPERTY_TYPE,
  ruleMessage,
  type ReferenceListName,
} from '@agent-panel/domain/core';
import { LISTING_SORTS, LISTING_STATUS, MAX_ROI } from '@agent-panel/domain/listings';
import * as z from 'zod';
import { advertFields, advertInput } from './advert-fields';
import {
  calendarDate,
  decimal,
  id,
  latitude,
  longitude,
  mediaUrl,
  optional,
  referenceId,
  text,
  wholeNumber,
  searchQuery,
} from '@agent-panel/validation/core';
import { homeInput, homeRules, MAX_AMOUNT } from './home-fields';
import { MAX_PAYMENT_PLANS, paymentPlan } from './payment-plan';
import { keepLive, wholeListing } from './pending-edit-schemas';

export const MAX_REASON_LENGTH = 2000;
export const MAX_MEDIA_ITEMS = 60;
export const MAX_HIGHLIGHTS = 50;
export const MAX_CAPTION_LENGTH = 300;
export const MAX_HIGHLIGHT_LABEL_LENGTH = 120;
const MAX_RICH_TEXT_LENGTH = 20_000;

const reference = (label: string, list: ReferenceListName) =>
  z.object(
    { id: referenceId(label, list) },
    ruleMessage('{{label}} must be one from its list.', { label }),
  );

/** A form sends `{}` for a picker that was left empty. */
const optionalReference = (label: string, list: ReferenceListName) =>
  optional(
    z.object(
      { id: optional(referenceId(label, list)) },
      ruleMessage('{{label}} must be an object with an id.', { label }),
    ),
  );

const category = optionalReference('Property Category', 'propertyCategories');

/** The rule for each single value of a listing. Forms, the API and imports all use these. */
export const listingFields = {
  name: text('Property Name', 200),
  amount: decimal('Property Amount', 0, MAX_AMOUNT),
  address: text('Address', 500),
  description: text('Description', MAX_RICH_TEXT_LENGTH),
  paymentPlanDetails: text('Payment Plan Details', MAX_RICH_TEXT_LENGTH),
  ownerShip: text('Ownership', 100),
  landArea: decimal('Size', 1, 1_000_000_000),
  roi: decimal('ROI', 0, MAX_ROI),
  preHandoverPaymentPCT: decimal('Pre-Handover Payment', 0, 100),
  completePCT: decimal('Completion', 0, 100),
  numOfBuildings: wholeNumber('Buildings', 1, 10_000),
  numOfFloors: wholeNumber('Floors', 1, 300),
  numOfElevators: wholeNumber('Elevators', 0, 1000),
  numOfParking: wholeNumber('Parking Spaces', 0, 100_000),
  latitude,
  longitude,
  mainImageURL: mediaUrl('Main Image'),
  handoverDate: calendarDate('Handover Date'),
  saleStartDate: calendarDate('Sale Start Date'),
  handoverQta: wholeNumber('Handover Quarter', 1, 4),
  ...homeRules,
  ...advertFields,
};

const mediaItem = z
  .object({
    url: mediaUrl('Media'),
    type: z.enum(['image', 'video']).nullish(),
    mediaType: z.object({ id: z.literal(Object.values(MEDIA_TYPE)) }).nullish(),
    isFeatured: z.boolean().default(false),
    description: optional(text('Caption', MAX_CAPTION_LENGTH)),
  })
  .transform(({ type, mediaType, ...item }) => ({
    ...item,
    type: type ?? (mediaType?.id === MEDIA_TYPE.video ? ('video' as const) : ('image' as const)),
  }));

export const highlightInput = z.object({
  /** Positive for one that is already saved. */
  id: z.int().nullish(),
  isFromProject: z.boolean().optional(),
  label: text('Location label', MAX_HIGHLIGHT_LABEL_LENGTH),
  latitude,
  longitude,
  highlightsType: reference('Location type', 'highlightTypes'),
});

const list = <Item extends z.ZodType>(item: Item, max: number, noun: string) =>
  z
    .array(item)
    .max(max, ruleMessage('A property can have at most {{max}} {{noun}}.', { max, noun }))
    .nullish()
    .transform((items) => items ?? []);

/** Status, approval fields, `agentId` and `viewCount` are the server's: they are dropped when sent. */
export const listingObject = z.object({
  name: listingFields.name,
  amount: listingFields.amount,
  address: listingFields.address,
  description: listingFields.description.refine(
    (html) => html.replace(/<[^<>]*>|&nbsp;/g, '').trim() !== '' || html === '',
    'Description is required.',
  ),
  paymentPlanDetails: optional(listingFields.paymentPlanDetails),
  ownerShip: optional(listingFields.ownerShip),
  landArea: optional(listingFields.landArea),
  roi: optional(listingFields.roi),
  preHandoverPaymentPCT: optional(listingFields.preHandoverPaymentPCT),
  completePCT: optional(listingFields.completePCT),
  numOfBuildings: optional(listingFields.numOfBuildings),
  numOfFloors: optional(listingFields.numOfFloors),
  numOfElevators: optional(listingFields.numOfElevators),
  numOfParking: optional(listingFields.numOfParking),
  latitude: optional(latitude),
  longitude: optional(longitude),
  mainImageURL: optional(listingFields.mainImageURL),
  handoverDate: optional(listingFields.handoverDate),
  saleStartDate: optional(listingFields.saleStartDate),
  handoverQta: optional(listingFields.handoverQta),
  ...homeInput,
  isSold: z.boolean().optional(),
  isActive: z.boolean().optional(),
  projectIdOfThis: optional(id),
  area: optionalReference('Area', 'areas'),
  propertyType: optional(
    z.object(
      {
        id: optional(referenceId('Property Type', 'propertyTypes')),
        propertyCategory: category
          .optional()
          .describe('Read where `propertyCategory` is not given beside it'),
      },
      'Property Type must be an object with an id.',
    ),
  ),
  propertyCategory: category,
  offeringType: optionalReference('Offering Type', 'offeringTypes'),
  saleType: optionalReference('Sale Type', 'saleTypes'),
  propertyFurnishingStatus: optionalReference('Furnishing Status', 'furnishingStatuses'),
  constructionStatus: optionalReference('Construction Status', 'constructionStatuses'),
  amenitiesEntities: list(reference('Amenity', 'amenities'), 100, 'amenities'),
  propertyMedia: list(mediaItem, MAX_MEDIA_ITEMS, 'media items').refine(
    (items) => items.filter(({ isFeatured }) => isFeatured).length <= 1,
    'Only one media item can be featured.',
  ),
  paymentPlans: list(paymentPlan, MAX_PAYMENT_PLANS, 'payment plans'),
  locationHighlights: list(highlightInput, MAX_HIGHLIGHTS * 2, 'location highlights'),
});

type CheckedTogether = Pick<
  z.output<typeof listingObject>,
  'latitude' | 'longitude' | 'propertyType' | 'propertyCategory'
> & { projectIdOfThis?: number | null };

/** The original panel nests the category in the type, and its default type for an apartment is id 1. */
export function classificationOf({
  propertyType,
  propertyCategory,
}: CheckedTogether): Record<'typeId' | 'categoryId', number | null> {
  const categoryId = propertyCategory?.id ?? propertyType?.propertyCategory?.id ?? null;
  const isDefaultApartment =
    propertyType?.id === PROPERTY_TYPE.commercial &&
    categoryId === LISTING_DEFAULTS.propertyCategoryId;
  return {
    typeId: isDefaultApartment ? PROPERTY_TYPE.residential : (propertyType?.id ?? null),
    categoryId,
  };
}

/** The rules that span two fields, of a listing or a project. */
export function checkEstate(estate: CheckedTogether, context: z.RefinementCtx): void {
  // A project supplies all of these.
  if (estate.projectIdOfThis) return;
  const refuse = (path: string[], message: string): void =>
    context.addIssue({ code: 'custom', path, message });
  if ((estate.latitude === null) !== (estate.longitude === null))
    refuse(['latitude'], 'Latitude and longitude must be given together.');

  const { typeId, categoryId } = classificationOf(estate);
  if (typeId && categoryId && !categoriesOf(typeId).some(({ id }) => id === categoryId))
    refuse(['propertyCategory', 'id'], 'Property Category must belong to the Property Type.');
}

const advertisedListing = listingObject.extend(advertInput.shape);

export const listingInput = advertisedListing.superRefine(checkEstate);

/** What an edit holds. The server requires a description only of a listing that had one. */
export const listingContent = advertisedListing
  .extend({
    description: optional(listingFields.description),
    removedHighlightIds: z
      .array(z.int())
      .max(MAX_HIGHLIGHTS)
      .optional()
      .describe("Of the property's own saved highlights. One that is merely left out stays"),
  })
  .superRefine(checkEstate);

/** The version that the caller saw. Without it, the call applies to whatever is stored. */
const version = z.int().nullish();

export const listingUpdate = listingContent.safeExtend({
  id: z.number('Property ID is required for update').pipe(id),
  version,
  keepLive,
});

const reason = text('Reason', MAX_REASON_LENGTH);

export const approvalInput = z.object({ version }).nullish();
export const rejectionInput = z.object({ reason, version });
export const adminRejectionInput = rejectionInput.extend({ wholeListing });
export const statusInput = z.object({
  id: z.literal(Object.values(LISTING_STATUS), 'Status id must be 1, 8, 9, 10 or 11.'),
  reason: optional(reason),
  version,
});

export const listingSearchQuery = searchQuery.extend({
  sort: z
    .enum(
      LISTING_SORTS,
      ruleMessage('Sort must be one of {{value}}.', { value: LISTING_SORTS.join(', ') }),
    )
    .default('newest'),
});

export type ListingSearchQuery = z.output<typeof listingSearchQuery>;
export type ListingInput = z.output<typeof listingInput>;
export type ListingContent = z.output<typeof listingContent>;
export type HighlightInput = z.output<typeof highlightInput>;
export type MediaItem = z.output<typeof mediaItem>;
