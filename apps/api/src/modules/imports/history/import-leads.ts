import { can, messageOf, phrase, said, sentences, type Message } from '@agent-panel/domain/core';
import { firstStatusOf } from '@agent-panel/domain/leads';
import {
  counted,
  readLeadSource,
  type FileKind,
  type LeadReadOptions,
  dateQuestions,
  IMPORT_LIMITS,
  type LeadImportResult,
  type LeadReading,
  type LeadRemark,
} from '@agent-panel/validation/import';
import type { Generated } from 'kysely';
import { setImmediate } from 'node:timers/promises';
import type { Caller } from '../../../platform/access/caller';
import { inBatches } from '../../../platform/database/in-batches';
import type { Db } from '../../../platform/database/tables';
import { takeSiteTurn } from '../../../platform/database/take-turn';
import { HttpError } from '../../../platform/http/http-error';
import { requireAnswered } from '../file-refusal';
import { dealKeeper } from './deal-keeper';
import { leadKeeper } from './lead-keeper';
import { placeLeads } from './place-leads';
import type { RecordKeeper } from './record-keeper';
import { storeRows, type RowOutcome } from './store-rows';
import { unitKeeper } from './unit-keeper';

declare module '../../../platform/database/tables' {
  interface Tables {
    leadImports: {
      id: Generated<number>;
      accountId: number;
      kind: FileKind;
      fileName: string;
      importedAt: string;
    };
  }
}

export const KEEPERS: Record<FileKind, RecordKeeper> = {
  leads: leadKeeper,
  owners: unitKeeper,
  deals: dealKeeper,
};

const ADDED: Record<FileKind, (value: string) => Message> = {
  leads: (value) => phrase('Leads added: {{value}}.', { value }),
  owners: (value) => phrase('Units added: {{value}}.', { value }),
  deals: (value) => phrase('Deals added: {{value}}.', { value }),
};

const ROWS_SHOWN = 8;
const REMARKS_SHOWN = 100;

interface Request extends LeadReadOptions {
  caller: Caller;
  fileName: string;
  dryRun?: boolean;
  skipFaultyRows?: boolean;
}

function refuseFaults({ faults, questions }: LeadReading): never {
  const open = questions.filter(({ isRequired, answer }) => isRequired && answer === null);
  const errors = [
    ...open.map(({ row, column, value, rows }) => ({
      ...{ row, column },
      message: phrase('Say in `answers` what "{{value}}" means. Rows: {{rows}}.', {
        value,
        rows: counted(rows),
      }),
    })),
    ...faults.map((fault) => ({ row: fault.row, column: fault.column, message: messageOf(fault) })),
  ].slice(0, IMPORT_LIMITS.faultsReturned);
  throw new HttpError(400, 'Nothing was imported: some rows have problems.', errors).withCode(
    'file-has-faults',
  );
}

async function recordImport(
  trx: Db,
  { caller, fileName, kind = 'leads' }: Request,
): Promise<number> {
  const { id } = await trx
    .insertInto('leadImports')
    .values({
      accountId: caller.id,
      kind,
      fileName: fileName.replaceAll('\0', '').slice(0, 200),
      importedAt: new Date().toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function importLeads(
  db: Db,
  reading: LeadReading,
  request: Request,
): Promise<Omit<LeadImportResult, 'message'> & { message: Message }> {
  const { caller, dryRun, skipFaultyRows } = request;
  if (reading.kind === 'deals' && !can(caller, 'set-commission'))
    throw new HttpError(403, 'In a firm, only a manager can import deals.');
  if (!dryRun) requireAnswered(dateQuestions(reading.dates));
  if (reading.faultyRows > 0 && !dryRun && !skipFaultyRows) refuseFaults(reading);
  const { leads, notes, team, questions, ...choices } = await placeLeads(
    db,
    caller,
    reading.rows,
    request.answers,
  );

  const keeper = KEEPERS[reading.kind];
  const outcomes = new Map<number, RowOutcome>();
  const storing = { keeper, outcomes, firmId: team?.firmId ?? null, seen: new Set<string>() };
  let importId: number | null = null;
  for (const batch of inBatches(leads, keeper.rowsAtOnce)) {
    async function take(trx: Db): Promise<void> {
      if (!dryRun) await takeSiteTurn(trx);
      const begin = async (): Promise<number> => (importId ??= await recordImport(trx, request));
      await storeRows(
        { db: trx, caller, importId: importId ?? 0 },
        { ...storing, begin: dryRun ? null : begin },
        batch,
      );
    }
    await (dryRun ? take(db) : db.transaction().execute(take));
    await setImmediate();
  }

  const rowsThatAre = (wanted: RowOutcome): number[] =>
    [...outcomes].flatMap(([row, outcome]) => (outcome === wanted ? row : []));
  const [created, updated] = [rowsThatAre('created').length, rowsThatAre('updated').length];
  const unchanged = leads.length - created - updated;
  const heldBack = rowsThatAre('held').map((row): LeadRemark => ({
    ...{ row, column: 'stage', value: '' },
    ...said('This deal is on hold, needs a sign-off or was won here, so its row changes nothing.'),
  }));
  return {
    ...reading,
    ...choices,
    message: sentences([
      dryRun ? 'Nothing was stored.' : ADDED[reading.kind](counted(created)),
      updated > 0 && phrase('Updated: {{value}}.', { value: counted(updated) }),
      unchanged > 0 && phrase('Already in: {{value}}.', { value: counted(unchanged) }),
      reading.faultyRows > 0 &&
        phrase('Left out with problems: {{value}}.', { value: counted(reading.faultyRows) }),
    ]),
    created,
    updated,
    unchanged,
    questions: [...reading.questions, ...questions]
      .sort((a, b) => Number(b.isRequired) - Number(a.isRequired))
      .slice(0, REMARKS_SHOWN),
    importId,
    faults: reading.faults.slice(0, REMARKS_SHOWN),
    notes: [...heldBack, ...notes, ...reading.notes].slice(0, REMARKS_SHOWN),
    rows: leads.slice(0, ROWS_SHOWN).map((lead) => {
      const { listing, ...row } = lead;
      const source = readLeadSource(row.source ?? '') ?? row.source ?? 'other';
      const outcome = outcomes.get(row.number);
      return {
        ...row,
        source,
        status: row.status ?? firstStatusOf(source),
        isKnown: outcome !== 'created',
        isUpdated: outcome === 'updated',
        propertyName: listing?.name ?? null,
      };
    }),
  };
}
