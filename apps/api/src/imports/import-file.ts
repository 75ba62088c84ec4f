import {
  counted,
  describeRemark,
  FileRefusal,
  hasReferences,
  IMPORT_LIMITS,
  readListings,
  readTable,
  type ImportProject,
  type ImportResult,
  type ReadOptions,
  type Remark,
} from '@agent-panel/validation/import';
import type { Caller } from '../access/caller';
import type { Db } from '../database/tables';
import { HttpError } from '../http/http-error';
import { ownListings } from './export-listings';
import { approvedProjects, presentImportProject } from './import-projects';
import type { JobContext } from './job-context';
import { fileKeyOf, findNewRows, type GoodRow } from './new-rows';
import { properties } from './property-count';
import { storeImport } from './store-import';
import type { ChangedRow } from './update-listings';

export interface ImportRequest {
  agent: Caller;
  file: { name: string; bytes: Uint8Array };
  options: ReadOptions & { dryRun?: boolean; skipFaultyRows?: boolean };
}

const MAX_NOTES = 100;

function refuseFaults(first: Remark, faults: Remark[]): HttpError {
  const errors = faults
    .slice(0, IMPORT_LIMITS.faultsReturned)
    .map((fault) => ({ ...fault, value: fault.value.slice(0, 200) }));
  const found = faults.length === 1 ? '1 problem' : `${counted(faults.length)} problems`;
  const listed =
    errors.length < faults.length
      ? `${found}, of which ${counted(errors.length)} are listed`
      : found;
  return new HttpError(
    400,
    `Nothing was imported: the file has ${listed}. ${describeRemark(first)}`,
    errors,
  );
}

type MatchedRow = GoodRow & Partial<ChangedRow>;

async function readGoodRows(
  db: Db,
  { agent, file, options }: ImportRequest,
  projects: ImportProject[],
): Promise<{ good: MatchedRow[]; fileKey: string; skipped: number; notes: string[] }> {
  try {
    const table = await readTable(file, options.sheet);
    const headers = table.columns.map(({ name }) => name);
    const own = hasReferences(headers, options) ? await ownListings(db, agent.id) : [];
    const { rows, faults, notes, dates } = readListings(table, options, projects, own);
    const good = rows
      .filter(({ isFaulty }) => !isFaulty)
      .map(({ source, values, saved, changed }) => ({
        number: source.number,
        values,
        saved,
        changed,
      }));
    if (faults[0] && (!options.skipFaultyRows || good.length === 0))
      throw refuseFaults(faults[0], faults);
    const assumed =
      dates.basis === 'open' && !dates.isChosen
        ? ['No date shows its order, so dates were read month-first. Send dateOrder to choose.']
        : [];
    return {
      good,
      fileKey: fileKeyOf(file.bytes, { ...options, sheet: table.sheet ?? undefined }),
      skipped: rows.length - good.length,
      notes: [...assumed, ...notes.slice(0, MAX_NOTES).map(describeRemark)],
    };
  } catch (error) {
    if (!(error instanceof FileRefusal)) throw error;
    throw new HttpError(400, error.message, [{ row: null, column: null, message: error.message }]);
  }
}

function summarise(
  { created, updated, unchanged, skipped }: Omit<ImportResult, 'message' | 'notes'>,
  dryRun = false,
): string {
  const added = dryRun
    ? ['Nothing was stored.', `${properties(created)} would be imported.`].join(' ')
    : `${properties(created)} imported and sent for review.`;
  return [
    created > 0 ? added : 'Nothing was added.',
    updated > 0 &&
      (dryRun ? `${properties(updated)} would be updated.` : `${properties(updated)} updated.`),
    unchanged > 0 &&
      (unchanged === 1
        ? '1 property in this file is already among your listings.'
        : `${properties(unchanged)} in this file are already among your listings.`),
    skipped > 0 &&
      (skipped === 1
        ? '1 row with problems was left out.'
        : `${counted(skipped)} rows with problems were left out.`),
  ]
    .filter(Boolean)
    .join(' ');
}

export async function importFile(
  { db, takeWriteTurn }: JobContext,
  request: ImportRequest,
): Promise<ImportResult> {
  const { agent, file, options } = request;
  const projects = await approvedProjects(db);
  const { good, fileKey, skipped, notes } = await readGoodRows(
    db,
    request,
    projects.map(presentImportProject),
  );
  const unreferenced = good.filter(({ values }) => values.reference === null);
  const rows = [
    ...(await findNewRows(db, agent.id, fileKey, unreferenced)),
    ...good
      .filter(({ values, saved }) => values.reference !== null && !saved)
      .map((row) => ({ ...row, key: null })),
  ].sort((a, b) => a.number - b.number);
  const changes = good.flatMap(({ values, saved, changed }) =>
    saved && changed?.length ? { values, saved, changed } : [],
  );
  const updated = changes.length;

  let created = rows.length;
  if (created + updated > 0 && !options.dryRun) {
    await takeWriteTurn();
    created = await storeImport(db, {
      agent,
      fileName: file.name,
      fileKey,
      rows,
      changes,
      projects,
      total: good.length,
      skipped,
    });
  }
  const counts = { created, updated, unchanged: good.length - created - updated, skipped };
  return { message: summarise(counts, options.dryRun), ...counts, notes };
}
