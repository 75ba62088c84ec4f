import { messageOf, phrase, type Message } from '@agent-panel/domain/core';
import {
  counted,
  createEmailReader,
  createPortfolioReader,
  remarkPhrase,
  IMPORT_LIMITS,
  isForFirm,
  isPrivate,
  openQuestions,
  readTable,
  unassignedNotes,
  type ImportProject,
  type ImportResult,
  type Outcome,
  type Reading,
  type ReadOptions,
  type Remark,
  type Table,
} from '@agent-panel/validation/import';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { loadAddedPlaces } from '../reference';
import { refusingBadFiles, requireAnswered } from './file-refusal';
import { settleHeldRows } from './held-rows';
import { approvedProjects, presentImportProject } from './import-projects';
import { summarise } from './import-receipt';
import { scopeOf, type Team } from './import-scope';
import { findMembersOwn } from './members-own';
import { findOwnListings, type StoredListing } from './own-listings';
import type { TaskContext } from './task-context';
import { detailsIn } from './private-columns';
import { storeImport, type CheckedImport } from './store-import';
import { updateOf } from './update-listings';

export interface ImportRequest {
  agent: Caller;
  file: { name: string; bytes: Uint8Array };
  options: ReadOptions & {
    keepLive?: boolean;
    dryRun?: boolean;
    skipFaultyRows?: boolean;
    copyPhotos?: boolean;
  };
}

/** The route puts these into the caller's language. */
type UnwordedResult = Omit<ImportResult, 'message' | 'notes'> & {
  message: Message;
  notes: Message[];
};

type Plan = Pick<
  CheckedImport,
  | 'fileKey'
  | 'firmId'
  | 'rows'
  | 'changes'
  | 'detailChanges'
  | 'marks'
  | 'updated'
  | 'total'
  | 'skipped'
> &
  Pick<UnwordedResult, 'leftOut' | 'notes'>;

const MAX_NOTES = 100;

function refuseFaults(first: Remark, faults: Remark[]): HttpError {
  const errors = faults.slice(0, IMPORT_LIMITS.faultsReturned).map((fault) => ({
    row: fault.row,
    column: fault.column,
    value: fault.value.slice(0, 200),
    message: messageOf(fault),
  }));
  const found =
    faults.length === 1
      ? phrase('1 problem')
      : phrase('{{value}} problems', { value: counted(faults.length) });
  const listed =
    errors.length < faults.length
      ? phrase('{{found}}, of which {{value}} are listed', { found, value: counted(errors.length) })
      : found;
  return new HttpError(
    400,
    phrase('Nothing was imported: the file has {{listed}}. {{value}}', {
      listed,
      value: remarkPhrase(first),
    }),
    errors,
  ).withCode('file-has-faults');
}

function readFile(
  db: Db,
  { agent, file, options }: ImportRequest,
  projects: ImportProject[],
): Promise<
  Reading & { table: Table; team: Team | null; own: Map<number | undefined, StoredListing> }
> {
  return refusingBadFiles(async () => {
    const table = await readTable(file, options.sheet);
    const scope = await scopeOf(db, agent, isForFirm(table, options));
    const own = new Map<number | undefined, StoredListing>();
    const read = createPortfolioReader(agent.id, async (wanted) => {
      const found = await findOwnListings(db, scope, wanted);
      for (const listing of found) own.set(listing.id, listing);
      return [...found, ...(await findMembersOwn(db, agent, wanted))];
    });
    return { ...(await read(table, options, projects)), table, team: scope.team, own };
  });
}

/** Keeps only what is stored, so that the file's cells can be collected before the writing. */
async function planImport(
  db: Db,
  request: ImportRequest,
  projects: ImportProject[],
): Promise<Plan> {
  const reading = await readFile(db, request, projects);
  const { rows, faults, notes, dates, questions, table, team, newKey, own } = reading;
  const emailOf = createEmailReader(table);
  const agentOf = (row: Table['rows'][number]): number =>
    team ? (team.idByEmail.get(emailOf(row)) ?? team.firmId) : request.agent.id;
  const held = team ? await settleHeldRows(db, team, rows, agentOf) : [];
  const count = (wanted: Outcome): number =>
    rows.filter(({ outcome }) => outcome === wanted).length;
  const [skipped, leftOut] = [count('faulty'), count('left-out')];
  const total = rows.length - skipped - leftOut;
  if (faults[0] && (!request.options.skipFaultyRows || total === 0))
    throw refuseFaults(faults[0], faults);
  requireAnswered(questions);

  // Only the template comes this far with a question open.
  const assumed = openQuestions(rows, dates).map(({ option, message }) =>
    option === 'dateOrder'
      ? 'No date shows its order, so dates were read month-first. Send dateOrder to choose.'
      : message,
  );
  const unassigned = team ? unassignedNotes(table, rows, [...team.idByEmail.keys()]) : [];
  const updates = rows.flatMap((row) => {
    const listing = row.outcome === 'update' && own.get(row.listingId);
    return listing ? { listing, row } : [];
  });
  return {
    fileKey: table.key,
    firmId: team?.firmId ?? null,
    total,
    skipped,
    leftOut,
    rows: rows
      .filter(({ outcome }) => outcome === 'new')
      .map(({ source, values }) => ({
        number: source.number,
        agentId: agentOf(source),
        values,
        key: values.reference ? null : newKey(values),
      })),
    updated: updates.length,
    changes: updates.flatMap(({ listing, row }) =>
      row.changed?.every(isPrivate) ? [] : updateOf(listing, row),
    ),
    detailChanges: updates.flatMap(({ listing: { id }, row }) => {
      const details = detailsIn(row.values, row.changed);
      return details ? { id, details } : [];
    }),
    marks: rows.flatMap((row) => {
      const marks = ['new', 'update'].includes(row.outcome) && reading.marksToKeep(row);
      const { listingId, source } = row;
      return marks ? { listingId, row: source.number, marks: JSON.stringify(marks) } : [];
    }),
    notes: [
      ...assumed,
      ...[...held, ...unassigned, ...notes].slice(0, MAX_NOTES).map(remarkPhrase),
    ],
  };
}

export async function importFile(
  { db, takeWriteTurn }: TaskContext,
  request: ImportRequest,
): Promise<UnwordedResult> {
  const { agent, file, options } = request;
  await loadAddedPlaces(db);
  const projects = await approvedProjects(db);
  const { notes, leftOut, ...plan } = await planImport(
    db,
    request,
    projects.map(presentImportProject),
  );
  const { updated } = plan;

  let stored: Pick<ImportResult, 'created' | 'importId'> = {
    created: plan.rows.length,
    importId: null,
  };
  if (stored.created + updated > 0 && !options.dryRun) {
    await takeWriteTurn();
    const { fixedValues = {}, keepLive = false, copyPhotos = false } = options;
    stored = await storeImport(db, {
      ...plan,
      agent,
      fileName: file.name,
      fixedValues,
      projects,
      keepLive,
      copyPhotos,
    });
  }
  const unchanged = plan.total - stored.created - updated;
  const result = { ...stored, updated, unchanged, skipped: plan.skipped, leftOut };
  return { message: summarise(result, options.dryRun), ...result, notes };
}
