import {
  AVAILABILITIES,
  DEVELOPER_STATUSES,
  LISTING_STATUS,
  PERMIT_AUTHORITIES,
  PERMIT_PROBLEMS,
  RENTAL_PERIODS,
} from '@agent-panel/domain/listings';
import * as z from 'zod';
import { referenceItem } from '@agent-panel/validation/core';
import { homeOutput } from './home-fields';
import { fieldChange } from './listing-history';

const number = z.number().nullable();
const string = z.string().nullable();
const reference = referenceItem.nullable();

export const highlightOutput = z.object({
  id: z.int(),
  label: z.string(),
  latitude: z.number(),
  longitude: z.number(),
  highlightsType: referenceItem,
  isFromProject: z.boolean(),
});

const paymentPlanOutput = z.object({
  name: z.string(),
  resaleAvailablePCT: number,
  note: string,
  paymentMilestones: z.array(
    z.object({
      name: z.string(),
      pct: z.number(),
      description: string,
      paymentSchedule: z.array(
        z.object({ name: string, description: string, pct: number, dueDate: string }),
      ),
    }),
  ),
});

/** What a listing and a project both say about a place. */
export const estateOutput = z.object({
  id: z.int(),
  name: z.string(),
  address: z.string(),
  amount: z.number().describe('AED. 0 means that the price is on request'),
  description: string,
  paymentPlanDetails: string,
  ownerShip: string,
  landArea: number,
  roi: number,
  preHandoverPaymentPCT: number,
  completePCT: number,
  numOfBuildings: number,
  numOfFloors: number,
  numOfElevators: number,
  numOfParking: number,
  latitude: number,
  longitude: number,
  mainImageURL: string,
  handoverDate: string,
  handoverQta: number,
  saleStartDate: string,
  area: reference,
  propertyCategory: reference,
  saleType: reference,
  propertyFurnishingStatus: reference,
  constructionStatus: reference,
  amenitiesEntities: z.array(referenceItem),
  locationHighlights: z.array(highlightOutput),
  listingStatus: referenceItem.extend({ id: z.literal(Object.values(LISTING_STATUS)) }),
  version: z.int(),
  createdAt: z.string(),
  updatedAt: z.string(),
});

export const typeWithCategory = referenceItem.extend({ propertyCategory: reference });

const pendingEdit = z.object({
  listingStatus: estateOutput.shape.listingStatus,
  developerApprovalStatus: z.enum(DEVELOPER_STATUSES),
  reason: string.describe('Why it, or an earlier form of it, was last rejected'),
  permitProblem: z.enum(PERMIT_PROBLEMS).nullable(),
  changes: z.array(fieldChange),
});

export const listingOutput = estateOutput.extend({
  agentId: z.int(),
  agencyId: number,
  projectIdOfThis: number,
  project: z.object({ id: z.int(), name: z.string() }).nullable(),
  ...homeOutput.shape,
  reference: z.string(),
  permitNumber: string,
  permitAuthority: z.enum(PERMIT_AUTHORITIES).nullable(),
  permitExpiry: string,
  permitUrl: string,
  rentalPeriod: z.enum(RENTAL_PERIODS).nullable(),
  numOfCheques: number,
  availability: z.enum(AVAILABILITIES),
  isSold: z.boolean(),
  isActive: z.boolean(),
  isPublic: z.boolean().describe('Whether the public site shows it now'),
  viewCount: z.int(),
  propertyType: typeWithCategory.nullable(),
  offeringType: reference,
  propertyMedia: z.array(
    z.object({
      url: z.string(),
      type: z.enum(['image', 'video']),
      mediaType: referenceItem,
      isFeatured: z.boolean(),
      description: string,
    }),
  ),
  paymentPlans: z.array(paymentPlanOutput),
  developerApprovalStatus: z.enum(DEVELOPER_STATUSES),
  isDeveloperApproved: z.boolean(),
  approvedTime: string,
  developerApprovedTime: string,
  // Only the listing's agent and its reviewers get these.
  rejectedOrBlockReason: string.optional(),
  developerRejectReason: string.optional(),
  permitProblem: z.enum(PERMIT_PROBLEMS).nullish(),
  firmId: number
    .optional()
    .describe('The agency that owns it. Only for those who may change or review it'),
  permitSharedWith: number.optional().describe('Another live listing with this permit number'),
  pendingEdit: pendingEdit.nullish().describe('Changes that wait beside the approved version'),
});

export const listingCounts = z.object({ approved: z.int(), pending: z.int(), rejected: z.int() });

export type Estate = z.output<typeof estateOutput>;
export type Highlight = z.output<typeof highlightOutput>;
export type Listing = z.output<typeof listingOutput>;
export type ListingCounts = z.output<typeof listingCounts>;
