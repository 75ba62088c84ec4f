import type { Inquiry } from '@agent-panel/validation/leads';
import { csvLines, writeCsv } from '@agent-panel/validation/import';
import { sql } from 'kysely';
import { readInBatches } from '../../platform/http/stream-rows';
import type { Inquiries } from './inquiry-scope';
import { wallClock } from './local-days';

const BATCH_ROWS = 500;

function columnsIn(timeZone: string): Record<string, (inquiry: Inquiry) => string | null> {
  const local = wallClock(timeZone);
  return {
    Id: ({ id }) => String(id),
    [`Received (${timeZone})`]: ({ createdAt }) => local(createdAt),
    Source: ({ source }) => source,
    Name: ({ name }) => name,
    Phone: ({ phone }) => phone,
    Email: ({ email }) => email,
    Property: ({ propertyName }) => propertyName,
    Status: ({ status }) => status,
    Message: ({ message }) => message,
    'Latest note': ({ note }) => note,
    [`First response (${timeZone})`]: ({ firstResponseAt: time }) => time && local(time),
    [`Follow-up (${timeZone})`]: ({ followUpAt: time }) => time && local(time),
  };
}

export function newestFirst(matches: Inquiries): AsyncGenerator<Inquiry[]> {
  const first = matches.orderBy('createdAt', 'desc').orderBy('id', 'desc').limit(BATCH_ROWS);
  return readInBatches((last) =>
    (last
      ? first.where(sql<boolean>`("createdAt", id) < (${last.createdAt}, ${last.id})`)
      : first
    ).execute(),
  );
}

export async function* exportInquiries(
  matches: Inquiries,
  timeZone: string,
  namesAgents: boolean,
): AsyncGenerator<string> {
  const columns = columnsIn(timeZone);
  if (namesAgents) columns['Agent'] = ({ agentName }) => agentName;
  columns['Portal'] = ({ portal }) => portal;
  columns['Channel'] = ({ channel }) => channel;
  columns['Campaign'] = ({ campaign }) => campaign;
  const cells = Object.values(columns);
  yield writeCsv([Object.keys(columns)]);
  for await (const batch of newestFirst(matches))
    yield csvLines(batch.map((inquiry) => cells.map((cell) => cell(inquiry) ?? '')));
}
