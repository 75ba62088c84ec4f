import { RENTAL_PERIODS } from '@agent-panel/domain/listings';
import * as z from 'zod';
import { idParams, messageAnswer, AREA_UNITS, DATE_ORDERS } from '@agent-panel/validation/core';
import { READ_COLUMNS } from './columns';
import { IMPORT_LIMITS } from './import-limits';

const byColumn = z.partialRecord(z.enum(READ_COLUMNS), z.string().max(IMPORT_LIMITS.cellLength));

/** How to read a file. The preview and the import are given the same. */
export const readOptions = z.object({
  mapping: byColumn.optional(),
  fixedValues: byColumn.optional(),
  /** By row number. */
  corrections: z.record(z.string().regex(/^\d+$/), byColumn).optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  areaUnit: z.enum(AREA_UNITS).optional(),
  /** For rows that do not say whether they are for sale (1), rent (2) or lease (3). */
  defaultSaleTypeId: z.int().min(1).max(3).optional(),
  /** For rentals that do not say what time their price is for. */
  defaultRentalPeriod: z.enum(RENTAL_PERIODS).optional(),
  sheet: z.string().optional(),
  includeHiddenRows: z.boolean().optional(),
  /** Exported rows whose listing has been changed or deleted since. */
  includeOutdatedRows: z.boolean().optional(),
  skipSimilarRows: z.boolean().optional(),
  /** A row with a listing's tower and unit, or its permit and size, is then added and does not update it. */
  addSameUnits: z.boolean().optional(),
  /** For a manager or a coordinator: give each new row to the member it names. */
  assignByEmail: z.boolean().optional(),
  /** Imports of this file that are still on the agent's screen. Their listings follow the new reading. */
  continues: z.array(z.int()).max(1000).optional(),
});

const MAX_KEYS = IMPORT_LIMITS.rows * 12;
const keys = z.array(z.string()).max(MAX_KEYS);

/** Which of the agent's listings a file can concern. */
export const wantedListings = z
  .object({
    references: keys.describe('Folded for search. A number also finds itself with leading zeros'),
    ids: z.array(z.number()).max(MAX_KEYS),
    fileKeys: keys.max(10).describe('Finds the listings that were imported from this file'),
    likenesses: keys.describe('Made by the import engine from the rows that name no listing'),
  })
  .partial();

export const exportRange = z
  .object({ from: idParams.shape.id, to: idParams.shape.id })
  .partial()
  .describe('The first and last id of a part');

export const importResult = messageAnswer.extend({
  created: z.int(),
  updated: z.int().describe('Listings that a row changed'),
  unchanged: z.int().describe('Rows that the agent already has as listings'),
  skipped: z.int().describe('Rows with faults, left out by `skipFaultyRows`'),
  leftOut: z.int().describe('Hidden, outdated or similar rows that were not taken'),
  importId: z.int().nullable().describe('Null if nothing was stored'),
  notes: z.array(z.string()).describe('What was passed over, or read in a way worth checking'),
});

export const photoCopy = z.object({
  state: z.enum(['running', 'stopped', 'done']),
  listings: z.int().describe('That the import added or changed'),
  listingsDone: z.int(),
  copied: z.int(),
  failed: z.int(),
});

export const photoFailure = z.object({
  reference: z.string(),
  source: z.string(),
  failure: z.string(),
});

export const importTeam = z.object({
  emails: z
    .array(z.string())
    .nullable()
    .describe('Of the active members. Null if the caller cannot import for a firm'),
});

export const importRecord = z.object({
  id: z.int(),
  fileName: z.string(),
  importedAt: z.string(),
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  skipped: z.int(),
  undoable: z.int().describe('Its listings that nobody has edited or reviewed since'),
  revertible: z.int().describe('Its updates to listings that nobody has edited or reviewed since'),
  undoneAt: z.string().nullable(),
  removed: z.int(),
  reverted: z.int(),
  photos: photoCopy.nullable().describe('Null unless its linked photos are being or were copied'),
});

export const undoResult = messageAnswer.extend({
  removed: z.int(),
  kept: z.int(),
  reverted: z.int(),
});

export type ReadOptions = z.output<typeof readOptions>;
export type WantedListings = z.output<typeof wantedListings>;
export type ExportRange = z.output<typeof exportRange>;
export type Mapping = z.output<typeof byColumn>;
export type { AreaUnit, DateOrder } from '@agent-panel/validation/core';
export type ImportResult = z.output<typeof importResult>;
export type ImportRecord = z.output<typeof importRecord>;
export type UndoResult = z.output<typeof undoResult>;
export type PhotoCopy = z.output<typeof photoCopy>;
export type PhotoFailure = z.output<typeof photoFailure>;
export type ImportTeam = z.output<typeof importTeam>;
