import { CLIENT_LIMITS } from '@agent-panel/domain/deals';
import { INQUIRY_STATUSES, LEAD_LIMITS } from '@agent-panel/domain/leads';
import { text } from '@agent-panel/validation/core';
import { nameKey } from '../cell-text';
import type { FileKind } from './file-kinds';
import { checked, instantIn, wordIn, type LeadCells } from './lead-cells';
import type { LeadRow } from './lead-schemas';
import { readLeadSource, readLeadStatus } from './lead-words';
import { readDealCells } from './read-deal-cells';
import { readOwnedUnit } from './read-owned-unit';
import { readPerson, type FilledSpare } from './read-person';
import { readWishes } from './read-wishes';

const LONGEST: Record<FileKind, number> = {
  leads: LEAD_LIMITS.message,
  owners: CLIENT_LIMITS.privateNotes,
  deals: CLIENT_LIMITS.note,
};
const MESSAGES = {
  leads: text('Message', LONGEST.leads),
  owners: text('Message', LONGEST.owners),
  deals: text('Message', LONGEST.deals),
};
const CAMPAIGN = text('Campaign', LEAD_LIMITS.campaign);
const RECORD_ID = text('Record ID', 200);

function receivedAtOf(row: LeadCells): string | null {
  const at = instantIn(row, 'addedOnDate', '0');
  if (at && Date.parse(at) > Date.now())
    row.fault('addedOnDate', 'This must be a time in the past.');
  return at;
}

/** A spreadsheet rounds a long id to 1.23E+17, which many rows then share. */
const recordIdOf = (row: LeadCells): string | null =>
  /^[\d.,]+e\+\d+$/i.test(row.cell('recordId')) ? null : checked(row, 'recordId', RECORD_ID);

export function readLeadRow(
  cells: Omit<LeadCells, 'keep'>,
  kind: FileKind,
  spares: FilledSpare[],
): LeadRow {
  const kept: string[] = [];
  const row: LeadCells = { ...cells, keep: (header, cell) => kept.push(`${header}: ${cell}`) };
  for (const { holds, header, text } of spares) if (holds === 'note') row.keep(header, text);

  const person = readPerson(row, spares, kind === 'deals');
  const source = row.cell('source');
  const lead = {
    number: row.number,
    recordId: recordIdOf(row),
    ...person,
    reference: row.cell('reference'),
    source: source || null,
    campaign: checked(row, 'campaign', CAMPAIGN),
    status: wordIn(row, 'status', readLeadStatus, INQUIRY_STATUSES),
    receivedAt: receivedAtOf(row),
    followUpAt: instantIn(row, 'followUp', '9'),
    requirement: kind === 'leads' ? readWishes(row) : null,
    agentEmail: row.cell('agentEmail'),
    ...(kind === 'owners' && { unit: readOwnedUnit(row) }),
    ...(kind === 'deals' && { deal: readDealCells(row) }),
  };
  // "Bayut" says more than our source does, so the word is kept.
  if (source && readLeadSource(source) === 'portal' && nameKey(source) !== 'portal')
    kept.push(`(${source})`);

  const ownWords = checked(row, 'message', MESSAGES[kind]) ?? '';
  const whole = [ownWords, ...kept].filter(Boolean).join('\n');
  if (whole.length > LONGEST[kind])
    row.remark(
      'message',
      'A note is too long and was cut short. Leave out the columns that you do not need.',
    );
  return { ...lead, ownWords, message: whole.slice(0, LONGEST[kind]).replace(/\p{Cs}$/u, '') };
}
