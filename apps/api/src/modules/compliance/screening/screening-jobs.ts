import { setImmediate } from 'node:timers/promises';
import { messageOf, PhrasedError, type Message } from '@agent-panel/domain/core';
import { FILE_LIMITS } from '@agent-panel/domain/deals';
import type { ListStatus } from '@agent-panel/validation/deals';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { inBatches } from '../../../platform/database/in-batches';
import type { Db } from '../../../platform/database/tables';
import { downloadPublic } from '../../../platform/http/public-addresses';
import { DAY_MS, defineJob } from '../../../platform/jobs/define-job';
import type { Condition } from '../../../platform/search/filter-to-sql';
import type { StoredDeal } from '../../deals';
import { askKeepers, inBook } from '../keepers';
import { writeRules } from '../rules';
import { screenDeals, SCREENED } from './hits';
import { screenOf, statusOf, storeList } from './list-store';
import { readList, type ReadList } from './read-list';

const DEALS_AT_ONCE = 10;
const FETCH_TIMEOUT_MS = 120_000;

export const LIST_TOO_LARGE = 'A list can have at most 10 MB.';

/** In small batches, between which other requests are answered. */
export async function* dealsInTurns(db: Db, which: Condition): AsyncGenerator<StoredDeal[]> {
  await setImmediate();
  const ids = await db.selectFrom('deals').select('id').where(which).orderBy('id').execute();
  for (const batch of inBatches(
    ids.map(({ id }) => id),
    DEALS_AT_ONCE,
  )) {
    await setImmediate();
    yield await db.selectFrom('deals').selectAll().where('id', 'in', batch).execute();
  }
}

export const screenBook = defineJob<{ bookId: number }>({
  name: 'screen-parties',
  title: 'Screening the parties to deals',

  async run({ db }, { bookId }) {
    const screen = await screenOf(db, bookId);
    if (!screen) return;
    const flagged: StoredDeal[] = [];
    for await (const deals of dealsInTurns(db, sql`(${inBook(bookId)} and ${SCREENED})`))
      flagged.push(...(await screenDeals(db, screen, deals)));
    const [first, second] = flagged;
    if (first) await askKeepers(db, first, second !== undefined);
  },
});

export async function loadList(trx: Db, bookId: number, list: ReadList): Promise<ListStatus> {
  if (await storeList(trx, bookId, list)) await screenBook.queue(trx, { bookId });
  return statusOf(trx, bookId, list.source);
}

async function downloadList({ settings }: FastifyInstance): Promise<ReadList> {
  if (!settings.UN_LIST_URL)
    throw new PhrasedError('This site has no address for the list. Load it as a file.');
  const limits = {
    maxBytes: FILE_LIMITS.listBytes,
    tooLarge: LIST_TOO_LARGE,
    timeoutMs: FETCH_TIMEOUT_MS,
  };
  return readList(await downloadPublic(settings, settings.UN_LIST_URL, limits));
}

/** One download serves every firm that asks for it. A failure leaves a firm's list as it was, and is shown to it. */
export const fetchUnList = defineJob<null>({
  name: 'fetch-un-list',
  title: "Fetching the UN's sanctions list",

  async run(app) {
    const { db } = app;
    const asking = await db
      .selectFrom('complianceRules')
      .select('bookId')
      .where('fetchesUnList', '=', 1)
      .execute();
    let download: Promise<ReadList> | undefined;
    for (const { bookId } of asking) {
      let failure: Message | null = null;
      try {
        const list = await (download ??= downloadList(app));
        await db.transaction().execute((trx) => loadList(trx, bookId, list));
      } catch (error) {
        if (!(error instanceof PhrasedError)) throw error;
        failure = messageOf(error);
      }
      await writeRules(db, bookId, { fetchFailure: failure && JSON.stringify(failure) });
    }
  },
});

/** It also finds the names that changed with no announcement, such as by an import. */
export const screenDaily = defineJob<null>({
  name: 'screen-daily',
  title: 'Starting the daily screening',
  everyMs: DAY_MS,

  async run({ db }) {
    await fetchUnList.queue(db, null);
    for (const book of await db.selectFrom('sanctionLists').select('bookId').distinct().execute())
      await screenBook.queue(db, book);
  },
});
