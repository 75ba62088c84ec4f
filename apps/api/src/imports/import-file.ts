import {
  counted,
  describeRemark,
  FileRefusal,
  IMPORT_LIMITS,
  readListings,
  readTable,
  type ImportProject,
  type ImportResult,
  type ReadOptions,
  type Remark,
} from '@agent-panel/validation/import';
import { HttpError } from '../http/http-error';
import type { Agent } from '../listings/submitted-columns';
import { approvedProjects, presentImportProject } from './import-projects';
import type { JobContext } from './job-context';
import { fileKeyOf, findNewRows, type GoodRow } from './new-rows';
import { properties } from './property-count';
import { storeImport } from './store-import';

export interface ImportRequest {
  agent: Agent;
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
    errors.length < faults.length ? `, of which ${counted(errors.length)} are listed` : '';
  return new HttpError(
    400,
    `Nothing was imported: the file has ${found}${listed}. ${describeRemark(first)}`,
    errors,
  );
}

async function readGoodRows(
  { file, options }: ImportRequest,
  projects: ImportProject[],
): Promise<{ good: GoodRow[]; fileKey: string; skipped: number; notes: string[] }> {
  try {
    const table = await readTable(file, options.sheet);
    const { rows, faults, notes, dates } = readListings(table, options, projects);
    const good = rows
      .filter(({ isFaulty }) => !isFaulty)
      .map(({ source, values }) => ({ number: source.number, values }));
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
  { created, unchanged, skipped }: Omit<ImportResult, 'message' | 'notes'>,
  dryRun = false,
): string {
  const added = dryRun
    ? `Nothing was stored. ${properties(created)} would be imported.`
    : `${properties(created)} imported and sent for review.`;
  return [
    created > 0 ? added : 'Nothing was added.',
    unchanged > 0 &&
      `${properties(unchanged)} in this file ${unchanged === 1 ? 'is' : 'are'} already among your listings.`,
    skipped > 0 &&
      `${counted(skipped)} ${skipped === 1 ? 'row with problems was' : 'rows with problems were'} left out.`,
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
    request,
    projects.map(presentImportProject),
  );
  const rows = await findNewRows(db, agent.id, fileKey, good);

  let created = rows.length;
  if (created > 0 && !options.dryRun) {
    await takeWriteTurn();
    created = await storeImport(db, {
      agent,
      fileName: file.name,
      fileKey,
      rows,
      projects,
      total: good.length,
      skipped,
    });
  }
  const counts = { created, updated: 0, unchanged: good.length - created, skipped };
  return { message: summarise(counts, options.dryRun), ...counts, notes };
}
