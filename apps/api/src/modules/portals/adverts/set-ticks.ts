import { PORTALS } from '@agent-panel/domain/leads';
import type { TicksInput } from '@agent-panel/validation/portals';
import { inBatches } from '../../../platform/database/in-batches';
import { flag, type Db } from '../../../platform/database/tables';
import { withAdvertiser } from '../advertisers';
import { readPublications } from '../property-finder/publication-store';
import { applyDefaults } from './default-ticks';
import { BATCH_LISTINGS, publishesByApi, readTicks, UNMADE, writeTicks } from './tick-store';

/**
 * A tick for Property Finder is leave to publish once. Given again, it is so only for a listing
 * that has failed or was taken down, so a repeated request spends nothing.
 */
export function setTicks(
  db: Db,
  ownerId: number,
  listingIds: number[],
  changes: TicksInput['portals'],
  { mayPublish = true } = {},
): Promise<void> {
  const finder = changes['property-finder'];
  return withAdvertiser(db, ownerId, async (trx) => {
    const byApi = await publishesByApi(trx, ownerId);
    for (const ids of inBatches(listingIds, BATCH_LISTINGS)) {
      await applyDefaults(trx, ownerId, ids);
      const stored = await readTicks(trx, ownerId, ids);
      const publications = await readPublications(trx, ownerId, ids);
      const ticks = ids.map((listingId) => {
        const before = stored.get(listingId);
        const had = JSON.parse(before?.portals ?? '[]') as string[];
        const state = publications.get(listingId)?.state;
        const isUnderWay =
          had.includes('property-finder') && (state === 'live' || state === 'publishing');
        return {
          ownerId,
          listingId,
          portals: JSON.stringify(
            PORTALS.filter((portal) => changes[portal] ?? had.includes(portal)),
          ),
          mayPublish:
            finder === undefined
              ? (before?.mayPublish ?? 0)
              : flag(finder && mayPublish && byApi && !isUnderWay),
          ...UNMADE,
        };
      });
      await writeTicks(trx, ticks);
    }
  });
}
