import { phrase } from '@agent-panel/domain/core';
import { counted, type Remark } from './faults';
import { aboutRow } from './file-notes';
import type { ReadOptions } from './import-schemas';
import type { ReadRow } from './row-outcomes';
import { createSideReader, findSideColumn } from './side-columns';
import type { Row, Table } from './table';

export const namesAgents = (table: Table): boolean =>
  findSideColumn(table, 'agentEmail') !== undefined;

/** Whether a manager's file is the firm's. A feed is unless they say not, and a sheet if they say so. */
export const isForFirm = (table: Table, { assignByEmail }: ReadOptions): boolean =>
  assignByEmail ?? Boolean(table.feed);

/** Gives each row's agent's email, or an empty text. */
export function createEmailReader(table: Table): (row: Row) => string {
  const emailOf = createSideReader(table, 'agentEmail');
  return (row) => emailOf(row).toLowerCase();
}

/** One note for each email that no member has, at its first new row. */
export function unassignedNotes(table: Table, rows: ReadRow[], emails: string[]): Remark[] {
  const emailOf = createEmailReader(table);
  const unknown = new Map<string, { first: Row; count: number }>();
  for (const { source, outcome } of rows) {
    const email = emailOf(source);
    if (outcome !== 'new' || emails.includes(email)) continue;
    const { first = source, count = 0 } = unknown.get(email) ?? {};
    unknown.set(email, { first, count: count + 1 });
  }
  return [...unknown].map(([email, { first, count }]) =>
    aboutRow(
      first,
      email
        ? phrase(
            "No active member of the firm has the email {{email}}, so these listings will wait unassigned in Firm's Stock. Rows: {{rows}}.",
            { email: email.slice(0, 100), rows: counted(count) },
          )
        : phrase(
            "No agent's email is given, so these listings will wait unassigned in Firm's Stock. Rows: {{rows}}.",
            { rows: counted(count) },
          ),
    ),
  );
}
