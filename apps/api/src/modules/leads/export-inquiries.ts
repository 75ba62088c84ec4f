import { setImmediate } from 'node:timers/promises';
import type { Inquiry } from '@agent-panel/validation/leads';
import { csvLines, writeCsv } from '@agent-panel/validation/import';
import { sql } from 'kysely';
import type { Inquiries } from './inquiry-scope';
import { wallClock } from './local-days';

const BATCH_ROWS = 1000;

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

/** CSV, newest first, a batch at a time: a long list neither fills the memory nor holds up other calls. */
export async function* exportInquiries(
  matches: Inquiries,
  timeZone: string,
): AsyncGenerator<string> {
  const columns = columnsIn(timeZone);
  const cells = Object.values(columns);
  const first = matches.orderBy('createdAt', 'desc').orderBy('id', 'desc').limit(BATCH_ROWS);

  let batch = await first.execute();
  yield writeCsv([Object.keys(columns)]);
  for (let last = batch.at(-1); last; last = batch.at(-1)) {
    yield csvLines(batch.map((inquiry) => cells.map((cell) => cell(inquiry) ?? '')));
    await setImmediate();
    batch = await first
      .where(sql<boolean>`("createdAt", id) < (${last.createdAt}, ${last.id})`)
      .execute();
  }
}
