import {
  DEAL_KINDS,
  DEAL_STAGES,
  FILE_FILTERS,
  FILE_LIMITS,
  ITEM_PARTIES,
  PRICE_METHODS,
  PRINTED_FORMS,
  RISKS,
  SCREENING_STATES,
} from '@agent-panel/domain/deals';
import { idParams, optional, pageQuery, text } from '@agent-panel/validation/core';
import * as z from 'zod';
import { documentOutput } from './document-schemas';
import { hitOutput, listStatus } from './screening-schemas';
import { atMost, day, money, stamp } from './shared-fields';

const said = z.string().nullable();
const itemKey = z.string().regex(/^[a-z\d-]{1,40}$/);
const checklistItem = z.object({ key: z.string(), label: z.string(), about: z.enum(ITEM_PARTIES) });

export const itemParams = idParams.extend({ key: itemKey });

export const itemInput = z.object({
  number: optional(text('Number', FILE_LIMITS.number)),
  expiresOn: optional(day('Expires on')),
  isChecked: z.boolean().default(false),
});

export const paymentsInput = z.object({
  payments: atMost(
    z.object({
      method: z.enum(PRICE_METHODS, 'Choose how it was paid.'),
      amount: money('Amount', 0.01),
      paidOn: day('Paid on'),
      reference: optional(text('Reference', FILE_LIMITS.number)),
    }),
    FILE_LIMITS.payments,
  ),
});

export const activityReportInput = z.object({
  reference: optional(text('Reference', FILE_LIMITS.number)),
});

export const signOffInput = z.object({
  state: z.enum(['asked', 'signed', 'none']),
  digest: z
    .string()
    .max(100)
    .optional()
    .describe('Of the file as it was read. A stale one gets 409'),
});

const party = z.object({
  role: z.enum(['client', 'owner']),
  name: said,
  contactId: z.int().nullable().describe('Null, as is all below, unless the caller keeps them'),
  phone: said,
  email: said,
  idNumber: said,
  risk: z.enum(RISKS).nullable(),
  isExposed: z.boolean().nullable(),
});

export const dealFileOutput = z.object({
  canDecide: z.boolean(),
  digest: z.string(),
  parties: z.array(party),
  items: z.array(
    checklistItem.extend({
      number: said,
      expiresOn: said,
      documents: z.array(documentOutput.extend({ isReused: z.boolean() })),
      checked: stamp.nullable(),
      state: z.enum(['missing', 'expired', 'unchecked', 'done']),
    }),
  ),
  screening: z.object({
    state: z.enum(SCREENING_STATES),
    lists: z.array(listStatus),
    lacksParty: z.boolean().describe('Its client or its owner is not named, so was not screened'),
    hits: z.array(hitOutput).describe('Only for whoever decides them'),
  }),
  payments: z.array(
    z.object({
      method: z.enum(PRICE_METHODS),
      amount: z.number(),
      paidOn: z.string(),
      reference: said,
    }),
  ),
  needsReport: z.boolean(),
  reportReference: said,
  signOff: z.object({
    isRequired: z.boolean(),
    isAsked: z.boolean(),
    signed: stamp.nullable(),
    isStale: z.boolean().describe('The file has changed since'),
  }),
  keptUntil: said,
  letGoAt: said,
});

const terms = z.record(z.enum(PRINTED_FORMS), said);

/** What the printed forms need besides the deal and its file. */
export const formFacts = z.object({
  firm: z.object({ name: z.string(), address: said, orn: said, licence: said }),
  broker: z.object({ name: z.string(), brn: said, phone: said }),
  unitNumber: said,
  squareFeet: z.number().nullable(),
  viewedAt: said,
  terms,
});

export const complianceInput = z.object({
  requiresSignOff: z.boolean().optional(),
  fetchesUnList: z.boolean().optional(),
  checklists: z
    .partialRecord(
      z.enum(DEAL_KINDS),
      atMost(
        z.object({
          key: itemKey.optional().describe('Left out for a new item'),
          label: text('Name', FILE_LIMITS.number),
          about: z.enum(ITEM_PARTIES).default('both'),
        }),
        FILE_LIMITS.items,
      ),
    )
    .optional(),
  terms: z
    .partialRecord(z.enum(PRINTED_FORMS), optional(text('Terms', FILE_LIMITS.terms)))
    .optional()
    .describe('Null brings back the standard wording'),
});

export const complianceOutput = z.object({
  requiresSignOff: z.boolean(),
  fetchesUnList: z.boolean(),
  fetchFailure: said,
  checklists: z.record(z.enum(DEAL_KINDS), z.array(checklistItem)),
  terms,
  lists: z.array(listStatus),
});

export const brokerCard = z.object({ id: z.int(), name: z.string(), brn: said, expiresOn: said });
export const brokerCardInput = z.object({ expiresOn: optional(day('Expires on')) });

export const dealFilesQuery = pageQuery.extend({ show: z.enum(FILE_FILTERS).default('all') });
export const filesPeriod = z.object({ from: day('From'), to: day('To') });

export const fileRow = z.object({
  id: z.int(),
  listingName: z.string(),
  stage: z.enum(DEAL_STAGES),
  kind: z.enum(DEAL_KINDS),
  agentName: z.string(),
  isHeld: z.boolean(),
  done: z.int(),
  items: z.int(),
  waitsFor: z.array(z.enum(FILE_FILTERS)),
});

export type ItemInput = z.output<typeof itemInput>;
export type PaymentsInput = z.output<typeof paymentsInput>;
export type SignOffInput = z.output<typeof signOffInput>;
export type DealFile = z.output<typeof dealFileOutput>;
export type FileItem = DealFile['items'][number];
export type ChecklistItem = z.output<typeof checklistItem>;
export type FormFacts = z.output<typeof formFacts>;
export type ComplianceInput = z.output<typeof complianceInput>;
export type Compliance = z.output<typeof complianceOutput>;
export type BrokerCard = z.output<typeof brokerCard>;
export type DealFilesQuery = z.output<typeof dealFilesQuery>;
export type FileRow = z.output<typeof fileRow>;
