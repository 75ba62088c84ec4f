import { feedName, type FeedName } from '@agent-panel/validation/portals';
import { digestOf } from '../../../platform/access/link-tokens';
import type { Db } from '../../../platform/database/tables';
import { notFound } from '../../../platform/http/http-error';
import { readInBatches } from '../../../platform/http/stream-rows';
import { DAY_MS } from '../../../platform/jobs/define-job';
import { feedLink, openAccount, withAdvertiser } from '../advertisers';
import { refreshAdverts } from '../adverts/refresh-adverts';
import { readAdvertCompleter } from '../adverts/outgoing-advert';
import { markFeedChanged } from '../adverts/place-adverts';
import type { PortalAdvertsTable } from '../portal-tables';
import { timeIn } from '../times';
import { bayutXml } from './bayut-xml';
import { propertyFinderXml } from './property-finder-xml';
import { toXml } from './write-xml';

const FORMATS = { bayut: bayutXml, 'property-finder': propertyFinderXml };
const BATCH_ADVERTS = 100;
const REMOVALS_KEPT_MS = 30 * DAY_MS;

export interface Edition {
  etag: string;
  /** In whole seconds, and later for each edition than for the one before. */
  changedAt: string;
  write(): AsyncGenerator<string>;
  recordFetch(): Promise<unknown>;
}

export async function countAdverts(db: Db, ownerId: number, feed: FeedName): Promise<number> {
  const { total } = await db
    .selectFrom('portalAdverts')
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .where((eb) => eb.and({ ownerId, feed }))
    .where('removedAt', 'is', null)
    .executeTakeFirstOrThrow();
  return total;
}

async function feedAt(db: Db, token: string): Promise<{ ownerId: number; feed: FeedName }> {
  for (const feed of feedName.options) {
    const link = await feedLink(feed).open(db, token);
    if (link) return { ownerId: link.subjectId, feed };
  }
  throw notFound('File');
}

/** The feed at this address, as it is now. */
export async function readEdition(db: Db, token: string, origin: string): Promise<Edition> {
  const { ownerId, feed } = await feedAt(db, token);
  await refreshAdverts(db, ownerId);
  const fetchedAt = timeIn();
  const last = await db
    .selectFrom('portalFeeds')
    .selectAll()
    .where((eb) => eb.and({ ownerId, feed }))
    .executeTakeFirstOrThrow();
  const { complete, fingerprint } = await readAdvertCompleter(db, ownerId, origin);
  const etag = `"${digestOf(`${last.revision} ${fingerprint}`).slice(0, 32)}"`;
  const earliest = Date.parse(last.changedAt ?? '1970') + 1000;
  const changedAt =
    (etag === last.etag && last.changedAt) ||
    new Date(Math.max(earliest, Date.now() - (Date.now() % 1000))).toISOString();

  const format = FORMATS[feed];
  const adverts = db
    .selectFrom('portalAdverts')
    .selectAll()
    .where((eb) => eb.and({ ownerId, feed }));
  const after = (previous?: PortalAdvertsTable) =>
    adverts
      .where('searchReference', '>', previous?.searchReference ?? '')
      .orderBy('searchReference')
      .limit(BATCH_ADVERTS)
      .execute();

  return {
    etag,
    changedAt,
    async *write() {
      yield format.open({ listings: await countAdverts(db, ownerId, feed), changedAt });
      for await (const rows of readInBatches(after))
        yield rows
          .filter(({ removedAt }) => format.marksRemovals || !removedAt)
          .map((row) => toXml(format.item(complete(row.listingId, row.advert), row)))
          .join('');
      yield format.close;
    },
    recordFetch: () =>
      db
        .updateTable('portalFeeds')
        .set({ etag, changedAt, fetchedAt })
        .where((eb) => eb.and({ ownerId, feed }))
        .execute(),
  };
}

export async function renewAddress(trx: Db, ownerId: number, feed: FeedName): Promise<void> {
  await openAccount(trx, ownerId);
  await feedLink(feed).issue(trx, ownerId);
}

export async function dropOldRemovals(db: Db, ownerId: number): Promise<void> {
  const before = timeIn(-REMOVALS_KEPT_MS);
  const old = db
    .selectFrom('portalAdverts')
    .select('feed')
    .where('ownerId', '=', ownerId)
    .where('removedAt', '<', before);
  if (!(await old.limit(1).executeTakeFirst())) return;
  await withAdvertiser(db, ownerId, async (trx) => {
    await trx
      .deleteFrom('portalAdverts')
      .where('ownerId', '=', ownerId)
      .where('removedAt', '<', before)
      .execute();
    await markFeedChanged(trx, ownerId, 'bayut');
  });
}
