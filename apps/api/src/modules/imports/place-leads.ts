import {
  can,
  firmWhere,
  foldForSearch,
  phrase,
  said,
  type Message,
} from '@agent-panel/domain/core';
import {
  counted,
  type LeadColumn,
  type LeadRemark,
  type LeadRow,
} from '@agent-panel/validation/import';
import type { Caller } from '../../platform/access/caller';
import { inBatches } from '../../platform/database/in-batches';
import type { Db } from '../../platform/database/tables';
import { withReference, type ImportedLead } from '../leads';
import { changeableBy, visibleListings, type ListingRow } from '../listings';
import { scopeOf, type Team } from './import-scope';

/** Null for a reference that several listings have. */
async function listingsNamed(
  db: Db,
  caller: Caller,
  rows: LeadRow[],
): Promise<Map<string, ListingRow | null>> {
  const references = new Set(rows.flatMap(({ reference }) => foldForSearch(reference) || []));
  const found = new Map<string, ListingRow | null>();
  for (const batch of inBatches([...references], 500)) {
    const named = visibleListings(db, caller).where('listings.searchReference', 'in', batch);
    for (const listing of await named.where(changeableBy(caller)).execute())
      found.set(listing.searchReference, found.has(listing.searchReference) ? null : listing);
  }
  return found;
}

function noteOnce(
  rows: LeadRow[],
  column: LeadColumn & keyof LeadRow,
  message: (rows: string) => Message,
): LeadRemark[] {
  const [first] = rows;
  if (!first) return [];
  return [
    {
      row: first.number,
      column,
      value: first[column] ?? '',
      ...said(message(counted(rows.length))),
    },
  ];
}

/** Gives each row its listing and its agent. A manager's rows go to the member that they name, or to the listing's. */
export async function placeLeads(
  db: Db,
  caller: Caller,
  rows: LeadRow[],
): Promise<{ leads: ImportedLead[]; notes: LeadRemark[]; team: Team | null }> {
  const { team } = await scopeOf(db, caller, firmWhere(caller, 'manage-firm') !== null);
  const listings = await listingsNamed(db, caller, rows);
  const otherwise = team && !can(caller, 'sell') ? team.firmId : caller.id;

  const leads = rows.map((row): ImportedLead => {
    const listing = listings.get(foldForSearch(row.reference)) ?? undefined;
    const named = row.agentEmail
      ? (team?.idByEmail.get(row.agentEmail) ?? team?.firmId)
      : undefined;
    const agentId = (team && (named ?? listing?.agentId)) ?? otherwise;
    const message = listing ? row.message : withReference(row.message, row.reference);
    return { ...row, listing, agentId, message };
  });
  const notes = [
    ...noteOnce(
      leads.filter(({ reference, listing }) => reference && !listing),
      'reference',
      (count) =>
        phrase(
          'No one listing of yours has this reference, so it is kept in the message. Rows: {{rows}}.',
          { rows: count },
        ),
    ),
    ...noteOnce(
      leads.filter(({ agentEmail }) => team && agentEmail && !team.idByEmail.has(agentEmail)),
      'agentEmail',
      (count) =>
        phrase(
          'No active member of the firm has this email, so the lead will wait unassigned. Rows: {{rows}}.',
          { rows: count },
        ),
    ),
    ...noteOnce(
      leads.filter(({ agentEmail }) => !team && agentEmail),
      'agentEmail',
      (count) =>
        phrase(
          "Only a firm's manager can assign by email, so the lead will be yours. Rows: {{rows}}.",
          { rows: count },
        ),
    ),
  ];
  return { leads, notes, team };
}
