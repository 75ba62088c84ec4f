import { messageOf, phrase, sentences, type Message } from '@agent-panel/domain/core';
import {
  counted,
  dateQuestions,
  IMPORT_LIMITS,
  type LeadImportResult,
  type LeadReading,
} from '@agent-panel/validation/import';
import type { Generated } from 'kysely';
import { setImmediate } from 'node:timers/promises';
import type { Caller } from '../../platform/access/caller';
import { inBatches } from '../../platform/database/in-batches';
import type { Db } from '../../platform/database/tables';
import { takeSiteTurn } from '../../platform/database/take-turn';
import { HttpError } from '../../platform/http/http-error';
import { addImportedLeads, knownLeads, type ImportedLead } from '../leads';
import { requireAnswered } from './file-refusal';
import { placeLeads } from './place-leads';

declare module '../../platform/database/tables' {
  interface Tables {
    leadImports: { id: Generated<number>; accountId: number; fileName: string; importedAt: string };
  }
}

/** Each is a transaction of its own, so that other requests go on. A file sent again adds the rest. */
const ROWS_AT_ONCE = 100;
const ROWS_SHOWN = 8;
const REMARKS_SHOWN = 100;

interface Request {
  caller: Caller;
  fileName: string;
  dryRun?: boolean;
  skipFaultyRows?: boolean;
}

function withoutRepeats(leads: ImportedLead[]): ImportedLead[] {
  const keyOf = ({ name, phone, email, message, listing, receivedAt }: ImportedLead): string =>
    JSON.stringify([name, phone, email?.toLowerCase(), message, listing?.id, receivedAt]);
  const seen = new Set<string>();
  return leads.filter((lead) => !seen.has(keyOf(lead)) && seen.add(keyOf(lead)));
}

function refuseFaults({ faults }: LeadReading): never {
  const errors = faults
    .slice(0, IMPORT_LIMITS.faultsReturned)
    .map((fault) => ({ row: fault.row, column: fault.column, message: messageOf(fault) }));
  throw new HttpError(400, 'Nothing was imported: some rows have problems.', errors).withCode(
    'file-has-faults',
  );
}

async function recordImport(trx: Db, { caller, fileName }: Request): Promise<number> {
  const { id } = await trx
    .insertInto('leadImports')
    .values({
      accountId: caller.id,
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
  if (!dryRun) requireAnswered(dateQuestions(reading.dates));
  if (reading.faultyRows > 0 && !dryRun && !skipFaultyRows) refuseFaults(reading);
  const { leads, notes, team } = await placeLeads(db, caller, reading.rows);

  const added = new Set<ImportedLead>();
  let importId: number | null = null;
  for (const batch of inBatches(withoutRepeats(leads), ROWS_AT_ONCE)) {
    async function take(trx: Db): Promise<void> {
      if (!dryRun) await takeSiteTurn(trx);
      const known = await knownLeads(trx, caller, batch, importId);
      const fresh = batch.filter((lead) => !known.has(lead));
      for (const lead of fresh) added.add(lead);
      if (dryRun || fresh.length === 0) return;
      importId ??= await recordImport(trx, request);
      await addImportedLeads(trx, fresh, { importId, firmId: team?.firmId ?? null });
    }
    await (dryRun ? take(db) : db.transaction().execute(take));
    await setImmediate();
  }

  const [created, unchanged] = [added.size, leads.length - added.size];
  return {
    ...reading,
    message: sentences([
      dryRun
        ? 'Nothing was stored.'
        : phrase('Leads added: {{value}}.', { value: counted(created) }),
      unchanged > 0 && phrase('Already in: {{value}}.', { value: counted(unchanged) }),
      reading.faultyRows > 0 &&
        phrase('Left out with problems: {{value}}.', { value: counted(reading.faultyRows) }),
    ]),
    created,
    unchanged,
    importId,
    faults: reading.faults.slice(0, REMARKS_SHOWN),
    notes: [...notes, ...reading.notes].slice(0, REMARKS_SHOWN),
    rows: leads.slice(0, ROWS_SHOWN).map((lead) => {
      const { listing, ...row } = lead;
      return { ...row, isKnown: !added.has(lead), propertyName: listing?.name ?? null };
    }),
  };
}
