import { CLIENT_LIMITS, OCCUPANCIES } from '@agent-panel/domain/deals';
import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import {
  calendarDate,
  clearable,
  emailAddress,
  phoneNumber,
  text,
} from '@agent-panel/validation/core';
import * as z from 'zod';
import { money, wordsQuery } from './shared-fields';

/** What is left out stays as it is, and null clears it. */
export const privateDetailsInput = z.object({
  ownerName: clearable(text("Owner's name", LEAD_LIMITS.name)),
  ownerPhone: clearable(phoneNumber("Owner's phone")),
  ownerEmail: clearable(emailAddress("Owner's email")),
  unitNumber: clearable(text('Unit number', CLIENT_LIMITS.unitNumber)),
  keys: clearable(text('Keys', CLIENT_LIMITS.keys)),
  occupancy: clearable(z.enum(OCCUPANCIES, 'Choose vacant or tenanted.')),
  tenancyEnd: clearable(calendarDate('Tenancy ends')),
  currentRent: clearable(money('Present rent a year')),
  indexRent: clearable(money('Index rent a year')),
  agreementExpiry: clearable(calendarDate('Agreement expires')),
  isExclusive: clearable(z.boolean('Exclusive must be true or false.')),
  hiddenPrice: clearable(money('Hidden price')),
  titleDeedNumber: clearable(text('Title deed number', CLIENT_LIMITS.paper)),
  formANumber: clearable(text('Form A number', CLIENT_LIMITS.paper)),
  serviceCharge: clearable(text('Service charge', CLIENT_LIMITS.paper)),
  privateNotes: clearable(text('Private notes', CLIENT_LIMITS.privateNotes)),
});

const string = z.string().nullable();

export const privateDetails = z.object({
  ownerName: string,
  ownerPhone: string,
  ownerEmail: string,
  unitNumber: string,
  keys: string,
  occupancy: z.enum(OCCUPANCIES).nullable(),
  tenancyEnd: string,
  currentRent: z.number().nullable(),
  indexRent: z.number().nullable(),
  agreementExpiry: string,
  isExclusive: z.boolean().nullable(),
  hiddenPrice: z.number().nullable().describe('The price behind "Price on request"'),
  titleDeedNumber: string,
  formANumber: string,
  serviceCharge: string.describe('As it was given: for a year, or by the square foot'),
  privateNotes: string,
});

export const listingFile = privateDetails.extend({
  listingId: z.int(),
  listingName: z.string(),
  reference: z.string(),
  areaId: z.int().nullable(),
  contactId: z.int().nullable().describe("The owner's, once they have a phone or an email"),
  doNotContact: z.boolean().describe('Whether the owner has asked for that'),
});

export const filesQuery = wordsQuery.extend({
  due: z
    .literal('renewal')
    .optional()
    .describe('Only tenancies that are about to end, soonest first'),
});

export type PrivateDetailsInput = z.output<typeof privateDetailsInput>;
export type PrivateDetails = z.output<typeof privateDetails>;
export type ListingFile = z.output<typeof listingFile>;
export type FilesQuery = z.output<typeof filesQuery>;
