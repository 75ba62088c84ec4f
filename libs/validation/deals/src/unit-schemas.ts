import { CLIENT_LIMITS, PURPOSES } from '@agent-panel/domain/deals';
import { decimal, optional, referenceId, text, wholeNumber } from '@agent-panel/validation/core';
import * as z from 'zod';
import { money } from './shared-fields';

/** A home that somebody owns, and that has no advert. */
export const unitInput = z.object({
  building: text('Building', 200),
  number: optional(text('Unit number', CLIENT_LIMITS.unitNumber)),
  areaId: optional(referenceId('Area', 'areas')),
  categoryId: optional(referenceId('Type', 'propertyCategories')),
  beds: optional(wholeNumber('Bedrooms', 0, 100)),
  size: optional(decimal('Size', 1, 1_000_000_000)).describe('In square feet'),
  titleDeedNumber: optional(text('Title deed number', CLIENT_LIMITS.paper)),
  serviceCharge: optional(text('Service charge', CLIENT_LIMITS.paper)),
  notes: optional(text('Private notes', CLIENT_LIMITS.privateNotes)),
});

const [string, figure] = [z.string().nullable(), z.number().nullable()];

export const ownedUnit = z.object({
  id: z.int(),
  contactId: z.int(),
  ownerName: z.string(),
  building: z.string(),
  number: string,
  areaId: figure,
  categoryId: figure,
  beds: figure,
  size: figure,
  titleDeedNumber: string,
  serviceCharge: string,
  notes: string,
});

export const unitOffer = z.object({
  purpose: z.enum(PURPOSES, 'Choose buy or rent.'),
  amount: money('Price').describe("In AED: of a sale, or a year's rent"),
});

export type UnitFields = z.output<typeof unitInput>;
export type OwnedUnit = z.output<typeof ownedUnit>;
export type UnitOffer = z.output<typeof unitOffer>;
