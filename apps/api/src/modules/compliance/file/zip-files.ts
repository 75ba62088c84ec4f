import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { phrase, type Affiliated } from '@agent-panel/domain/core';
import { FILE_LIMITS } from '@agent-panel/domain/deals';
import { dealMoney, dealOutput } from '@agent-panel/validation/deals';
import { writeCsv } from '@agent-panel/validation/import';
import { strToU8, Zip, ZipPassThrough } from 'fflate';
import type { Db } from '../../../platform/database/tables';
import { HttpError } from '../../../platform/http/http-error';
import type { Condition } from '../../../platform/search/filter-to-sql';
import type { Storage } from '../../../platform/storage/open-storage';
import { bookOfDeal, readDeal, readMoney } from '../../deals';
import { readDocumentFile } from '../../documents';
import { readStamp, type Stamp } from '../keepers';
import { NOT_LET_GO, screenDeal } from '../screening/hits';
import { listStatuses, screeningState } from '../screening/list-store';
import { loadFile, type LoadedFile } from './load-file';

const HEADER = [
  'Deal',
  'Property',
  'Item',
  'State',
  'Number or detail',
  'Expires',
  'By',
  'At',
  'File',
  'SHA-256',
];

interface Line {
  item: string;
  state?: string | null;
  detail?: string | null;
  expiresOn?: string | null;
  stamp?: Stamp | null;
  path?: string;
  bytes?: Uint8Array;
}

/** Every system can unpack it, and no part of it leads out of its folder. */
const safeName = (text: string): string =>
  [...text.replace(/[^\p{L}\p{N}._]+/gu, '-').replace(/^[.-]+/, '')].slice(-60).join('');

/** Refuses too much before the first byte is sent. */
export async function gatherFiles(db: Db, which: Condition): Promise<LoadedFile[]> {
  const { deals: limit, downloadBytes } = FILE_LIMITS;
  const tooMuch = new HttpError(
    413,
    phrase('One download holds at most {{limit}} deals and 1 GB. Choose a shorter period.', {
      limit,
    }),
  );
  const deals = await db
    .selectFrom('deals')
    .selectAll()
    .where(which)
    .where(NOT_LET_GO)
    .orderBy('id')
    .limit(limit + 1)
    .execute();
  if (deals.length > limit) throw tooMuch;
  if (deals.length === 0) throw new HttpError(404, 'There is no file to download.');
  const files = [];
  for (const deal of deals) {
    await screenDeal(db, { dealId: deal.id });
    files.push(await loadFile(db, deal));
    await setImmediate();
  }
  const documents = files.flatMap(({ items }) => items.flatMap((item) => item.documents));
  if (documents.reduce((sum, { size }) => sum + size, 0) > downloadBytes) throw tooMuch;
  return files;
}

/** What the file says, and then its documents. What is missing has a line too. */
async function* linesOf(site: Storage, caller: Affiliated, file: LoadedFile): AsyncGenerator<Line> {
  const { db } = site;
  const { deal, row, hits, payments, signOff, keptUntil } = file;
  const folder = `${deal.id}-${safeName(deal.reference)}`;
  const lists = await listStatuses(db, bookOfDeal(deal));
  const screening = { at: new Date().toISOString(), state: screeningState(lists, file), lists };
  const screenedAtWin: typeof screening | null = JSON.parse(row?.screenedAtWin ?? 'null');
  const parties = file.parties.map(({ role, names, identity }) => ({
    ...{ role, names, ...identity?.facts },
    risk: identity?.risk ?? null,
    rated: readStamp(identity?.rated),
    checked: readStamp(identity?.checked),
  }));
  const activityReport = {
    isNeeded: row?.needsReport === 1,
    reference: row?.reportReference ?? null,
  };
  const record = {
    deal: dealOutput.parse(await readDeal(db, caller, deal.id)),
    commission: dealMoney.parse(await readMoney(db, caller, deal.id)),
    ...{ parties, screening, screenedAtWin, hits, payments, activityReport, signOff, keptUntil },
  };
  yield {
    item: 'Record',
    state: deal.stage,
    detail: `${deal.kind}, AED ${deal.price}`,
    path: `${folder}/record.json`,
    bytes: strToU8(JSON.stringify(record, null, 2)),
  };
  for (const { role, names, risk, rated } of parties)
    yield {
      item: `Party: ${role}`,
      state: `risk: ${risk ?? 'not rated'}`,
      detail: names.join('; '),
      stamp: rated,
    };
  for (const [item, result] of [
    ['Screening when won', screenedAtWin],
    ['Screening now', screening],
  ] as const) {
    if (!result) continue;
    const detail = result.lists.map((list) =>
      [list.source, list.state, list.issuedOn ?? []].flat().join(' '),
    );
    yield {
      item,
      state: result.state,
      detail: detail.join('; '),
      stamp: { by: '', at: result.at },
    };
  }
  for (const { partyName, match, state, decisions } of hits) {
    const last = decisions.at(-1);
    const detail = [partyName, `${match.source} ${match.reference}`, last?.reason ?? []]
      .flat()
      .join('; ');
    yield { item: 'Match', state, detail, stamp: last };
  }
  for (const { method, amount, paidOn, reference } of payments)
    yield {
      item: 'Payment',
      state: method,
      detail: [`AED ${amount}`, paidOn, reference ?? []].flat().join('; '),
    };
  if (activityReport.isNeeded || activityReport.reference)
    yield {
      item: 'Real Estate Activity Report',
      state: activityReport.reference ? 'done' : 'missing',
      detail: activityReport.reference,
    };
  if (signOff.isRequired || signOff.signed)
    yield {
      item: 'Sign-off',
      state: signOff.isStale ? 'outdated' : signOff.signed ? 'done' : 'missing',
      stamp: signOff.signed,
    };

  for (const [
    at,
    { label, state, number, expiresOn, checked, documents },
  ] of file.items.entries()) {
    const line = { item: label, state, detail: number, expiresOn, stamp: checked };
    if (documents.length === 0) yield line;
    for (const document of documents) {
      const bytes = await readDocumentFile(site, document);
      const path = `${folder}/${at + 1}-${safeName(label)}-${document.id}-${safeName(document.name)}`;
      yield bytes ? { ...line, path, bytes } : { ...line, state: 'file lost' };
    }
  }
}

/** A zip file, with one document in memory at a time. `index.csv` lists all of it. */
export async function* zipFiles(
  site: Storage,
  caller: Affiliated,
  files: LoadedFile[],
): AsyncGenerator<Uint8Array> {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    written.push(chunk);
  });
  function add(path: string, bytes: Uint8Array): void {
    const entry = new ZipPassThrough(path);
    zip.add(entry);
    entry.push(bytes, true);
  }

  const index = [HEADER];
  for (const file of files)
    for await (const { item, state, detail, expiresOn, stamp, path, bytes } of linesOf(
      site,
      caller,
      file,
    )) {
      if (path && bytes) add(path, bytes);
      const digest = bytes && createHash('sha256').update(bytes).digest('hex');
      const cells = [
        file.deal.id,
        file.deal.listingName,
        item,
        state,
        detail,
        expiresOn,
        stamp?.by,
        stamp?.at,
        path,
        digest,
      ];
      index.push(cells.map((cell) => String(cell ?? '')));
      yield* written.splice(0);
      if (bytes) await setImmediate();
    }
  add('index.csv', strToU8(writeCsv(index)));
  zip.end();
  yield* written.splice(0);
}
