import { LEAD_SOURCES } from '@agent-panel/domain/leads';
import {
  bookOf,
  can,
  firmWhere,
  foldForSearch,
  phrase,
  said,
  type Message,
} from '@agent-panel/domain/core';
import {
  counted,
  createQuestions,
  NO_CHOICE,
  remembered,
  type LeadImportResult,
  type LeadReadOptions,
  type LeadRemark,
  type LeadRow,
} from '@agent-panel/validation/import';
import type { Caller } from '../../../platform/access/caller';
import { inBatches } from '../../../platform/database/in-batches';
import type { Db } from '../../../platform/database/tables';
import { membersOf } from '../../firms';
import { isKnownSource, sourcesOf, withReference, type ImportedLead } from '../../leads';
import { changeableBy, visibleListings, type ListingRow } from '../../listings';
import { scopeOf, type Team } from '../import-scope';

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
  column: 'reference' | 'agentEmail',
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

export type PlacedRow = Omit<ImportedLead, 'holder'> & { agentId: number };

interface Placed extends Pick<LeadImportResult, 'notes' | 'questions' | 'members' | 'sources'> {
  leads: PlacedRow[];
  team: Team | null;
}

/** Gives each row its listing and its agent. A manager's rows go to the member that they name, or to the listing's. */
export async function placeLeads(
  db: Db,
  caller: Caller,
  rows: LeadRow[],
  answers: LeadReadOptions['answers'],
): Promise<Placed> {
  const { team } = await scopeOf(db, caller, firmWhere(caller, 'manage-firm') !== null);
  const listings = await listingsNamed(db, caller, rows);
  const otherwise = team && !can(caller, 'sell') ? team.firmId : caller.id;

  const working = new Set(team?.idByEmail.values());
  const members = (team ? await membersOf(db, team.firmId) : []).flatMap(({ id, name }) =>
    working.has(id) ? { id, name } : [],
  );
  const sources = await sourcesOf(db, bookOf(caller));
  const questions = createQuestions(answers);
  const [agentChoices, sourceChoices] = [
    [NO_CHOICE, ...members.map(({ id }) => String(id))],
    [...LEAD_SOURCES, ...sources],
  ];

  const memberNamed = remembered((text: string) => {
    const [only, another] = members.filter(
      ({ name }) => foldForSearch(name) === foldForSearch(text),
    );
    return team?.idByEmail.get(text.toLowerCase()) ?? (another ? undefined : only?.id);
  });
  const isKnown = remembered((text: string) => isKnownSource(sources, text));
  const unnamed: LeadRow[] = [];
  function agentOf(row: LeadRow, { firmId }: Team): number {
    const { agentEmail: value, number } = row;
    const answer =
      memberNamed(value) ??
      questions.ask({
        column: 'agentEmail',
        value,
        row: number,
        isRequired: false,
        choices: agentChoices,
      });
    if (answer === null) unnamed.push(row);
    return Number(answer) || firmId;
  }
  const sourceOf = ({ source: value, number: row }: LeadRow): string | null =>
    value === null || isKnown(value)
      ? value
      : (questions.ask({
          column: 'source',
          value,
          row,
          isRequired: false,
          choices: sourceChoices,
        }) ?? value);

  const leads = rows.map((row): PlacedRow => {
    const listing = row.reference
      ? (listings.get(foldForSearch(row.reference)) ?? undefined)
      : undefined;
    const agentId = (team && (row.agentEmail ? agentOf(row, team) : listing?.agentId)) ?? otherwise;
    const message = listing ? row.message : withReference(row.message, row.reference);
    return { ...row, listing, agentId, message, source: sourceOf(row) };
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
    ...noteOnce(unnamed, 'agentEmail', (count) =>
      phrase(
        'No active member of the firm has this name or email, so the row will wait unassigned. Rows: {{rows}}.',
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
  return { leads, notes, team, members, sources, questions: questions.all() };
}
