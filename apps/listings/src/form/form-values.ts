import { isRental, unitKind } from '@agent-panel/domain/listings';
import { LISTING_DEFAULTS } from '@agent-panel/domain/core';
import type {
  Highlight,
  Listing,
  ListingInput,
  MediaItem,
  Project,
} from '@agent-panel/validation/listings';
import dayjs from 'dayjs';

/** The request's own shape, so that a refusal's path is the name of its field. */
export type FormValues = Partial<
  Omit<ListingInput, 'amenitiesEntities' | 'propertyMedia' | 'locationHighlights'>
> & {
  amenitiesEntities: { id: number }[];
  propertyMedia: MediaItem[];
  locationHighlights: Highlight[];
  /** In a draft that was continued from another: the first one's id. */
  originDraftId?: string;
};

export function blankValues(): FormValues {
  return {
    addedOnDate: dayjs().format('YYYY-MM-DD'),
    propertyType: { id: LISTING_DEFAULTS.propertyTypeId },
    propertyCategory: { id: LISTING_DEFAULTS.propertyCategoryId },
    saleType: { id: LISTING_DEFAULTS.saleTypeId },
    rentalPeriod: 'year',
    amenitiesEntities: [],
    propertyMedia: [],
    paymentPlans: [],
    locationHighlights: [],
  };
}

/** The server applies the same inheritance; this shows the agent what it will be. */
export function valuesInProject(project: Project): FormValues {
  const { propertyTypeId, propertyCategoryId, saleTypeId } = unitKind({
    propertyTypeId: project.projectType?.id,
    propertyCategoryId: project.propertyCategory?.id,
    saleTypeId: project.saleType?.id,
  });
  return {
    ...blankValues(),
    ...project,
    projectIdOfThis: project.id,
    propertyType: { id: propertyTypeId },
    propertyCategory: { id: propertyCategoryId },
    saleType: { id: saleTypeId },
    // These describe the whole project. The agent gives the property's own.
    name: undefined,
    amount: undefined,
    description: undefined,
    landArea: undefined,
    mainImageURL: undefined,
    propertyMedia: [],
  };
}

/** Availability is changed from the card. Left out here, it stays as it is whenever the form is saved. */
export function valuesOf(listing: Listing): FormValues {
  return {
    ...listing,
    description: listing.description ?? '',
    availability: undefined,
    isSold: undefined,
    isActive: undefined,
  };
}

const NO_PERMIT = { permitNumber: null, permitExpiry: null, permitUrl: null };

/** The next unit in the same tower: all but what belongs to one unit alone. */
export function valuesOfCopy(listing: Listing): FormValues {
  return {
    ...valuesOf(listing),
    ...NO_PERMIT,
    reference: null,
    floorNumber: null,
    originalPrice: null,
    amountPaid: null,
    addedOnDate: blankValues().addedOnDate,
    locationHighlights: listing.locationHighlights.map((highlight) =>
      highlight.isFromProject ? highlight : { ...highlight, id: -highlight.id },
    ),
  };
}

const NO_SALE_TERMS = {
  offeringType: null,
  preHandoverPaymentPCT: null,
  saleStartDate: null,
  paymentPlanDetails: null,
  paymentPlans: [],
};

/** Fields that are hidden or locked by another keep what was typed, but it does not count. */
export function applicableValues(values: FormValues, isProject = false): FormValues {
  return {
    ...values,
    ...(values.permitAuthority === 'EXEMPT' && NO_PERMIT),
    ...(isRental(values.saleType?.id)
      ? !isProject && NO_SALE_TERMS
      : { rentalPeriod: null, numOfCheques: null }),
    // The category has a field of its own, which a copy inside the type must not override.
    propertyType: { id: values.propertyType?.id ?? null },
  };
}

/** A project's highlights are its developer's to change, so they enter the form as new ones. */
export function valuesOfProject(project: Project): FormValues {
  return {
    ...project,
    description: project.description ?? '',
    propertyType: project.projectType,
    locationHighlights: project.locationHighlights.map((highlight) => ({
      ...highlight,
      id: -highlight.id,
      isFromProject: false,
    })),
  };
}
