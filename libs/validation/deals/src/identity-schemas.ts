import { CLIENT_LIMITS, FILE_LIMITS, ID_KINDS, RISKS } from '@agent-panel/domain/deals';
import { calendarDate, optional, text } from '@agent-panel/validation/core';
import * as z from 'zod';
import { documentOutput } from './document-schemas';
import { atMost, day, linkAgent, percent, sharedLink, stamp } from './shared-fields';

const nationality = optional(text('Nationality', CLIENT_LIMITS.label));

/** What a client says of themselves. */
export const identityFacts = z.object({
  legalName: optional(text('Full name', FILE_LIMITS.name)),
  nationality,
  bornOn: optional(
    calendarDate('Date of birth').refine(
      (value) => value >= '1900' && Date.parse(value) < Date.now(),
      'Check the year.',
    ),
  ),
  address: optional(text('Address', CLIENT_LIMITS.keys)),
  idKind: optional(z.enum(ID_KINDS)),
  idNumber: optional(text('ID number', FILE_LIMITS.number)),
  idExpiresOn: optional(day('Expires on')),
  sourceOfFunds: optional(text('Source of funds', CLIENT_LIMITS.note)),
  isExposed: optional(z.boolean()).describe('Whether they are politically exposed'),
  beneficialOwners: atMost(
    z.object({
      name: text('Full name', FILE_LIMITS.name),
      nationality,
      percent: optional(percent('Percentage')),
    }),
    FILE_LIMITS.beneficialOwners,
  )
    .refine(
      (owners) => owners.reduce((sum, owner) => sum + (owner.percent ?? 0), 0) < 100.001,
      'These shares add up to more than 100%.',
    )
    .default([]),
});

export const clientsAnswers = identityFacts.extend({
  legalName: text('Full name', FILE_LIMITS.name),
});

const version = z.int().optional().describe('As it was read. A stale one gets 409');

export const identityInput = identityFacts.extend({ version });

export const identityReview = z.object({
  risk: z.enum(RISKS).nullable().optional(),
  isChecked: z.boolean().optional(),
  version,
});

const said = z.string().nullable();

export const identityOutput = z.object({
  version: z.int(),
  facts: z.object({
    legalName: said,
    nationality: said,
    bornOn: said,
    address: said,
    idKind: z.enum(ID_KINDS).nullable(),
    idNumber: said,
    idExpiresOn: said,
    sourceOfFunds: said,
    isExposed: z.boolean().nullable(),
    beneficialOwners: z.array(
      z.object({ name: z.string(), nationality: said, percent: z.number().nullable() }),
    ),
  }),
  risk: z.enum(RISKS).nullable(),
  rated: stamp.nullable(),
  checked: stamp.nullable(),
  sentAt: said.describe('When the client last filled it in'),
  documents: z.array(documentOutput),
  link: sharedLink.nullable(),
  phone: said,
});

/** Nothing about the client, not even their name. */
export const identityRequest = z.object({ agent: linkAgent, expiresAt: z.string() });

export type IdentityFacts = z.output<typeof identityFacts>;
export type ClientsAnswers = z.output<typeof clientsAnswers>;
export type IdentityInput = z.output<typeof identityInput>;
export type IdentityReview = z.output<typeof identityReview>;
export type Identity = z.output<typeof identityOutput>;
export type IdentityRequest = z.output<typeof identityRequest>;
