import {
  CLIENT_LIMITS,
  FILE_LIMITS,
  HIT_STATES,
  LIST_SOURCES,
  LIST_STATES,
  SCREENING_STATES,
} from '@agent-panel/domain/deals';
import { text } from '@agent-panel/validation/core';
import * as z from 'zod';
import { stamp } from './shared-fields';

export const listStatus = z.object({
  source: z.enum(LIST_SOURCES),
  state: z.enum(LIST_STATES),
  entries: z.int(),
  issuedOn: z.string().nullable().describe("The file's own date, or else the day it was loaded"),
});

export const screenInput = z.object({
  name: text('Name', FILE_LIMITS.name).regex(/\p{L}/u, 'A name needs letters.'),
});

const listMatch = z.object({
  source: z.enum(LIST_SOURCES),
  reference: z.string(),
  name: z.string().describe('The main name in the list'),
  matchedName: z.string().describe('That name, or the alias that matched'),
  details: z.string().describe('Nationalities, births and documents, as the list has them'),
  score: z.number().describe('From 0 to 1'),
});

export const screenOutput = z.object({
  matches: z.array(listMatch),
  state: z.enum(SCREENING_STATES).describe('No matches mean nothing unless this is `clear`'),
  lists: z.array(listStatus),
});

export const hitDecision = z.object({
  state: z.enum(HIT_STATES),
  reason: text('Reason', CLIENT_LIMITS.note),
});

export const hitOutput = z.object({
  id: z.int(),
  partyName: z.string().describe('Empty once the person is erased'),
  match: listMatch,
  state: z.enum(HIT_STATES),
  decisions: z.array(stamp.extend({ state: z.enum(HIT_STATES), reason: z.string() })),
  createdAt: z.string(),
});

export type ListStatus = z.output<typeof listStatus>;
export type ListMatch = z.output<typeof listMatch>;
export type Screening = z.output<typeof screenOutput>;
export type HitDecision = z.output<typeof hitDecision>;
export type Hit = z.output<typeof hitOutput>;
