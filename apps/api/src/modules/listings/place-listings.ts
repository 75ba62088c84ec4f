import { readAddress } from '@agent-panel/domain/core';
import { defineJob } from '../../platform/jobs/define-job';
import { loadAddedPlaces } from '../reference';
import { listingsAmong, writeListings } from './listing-writer';

const AT_ONCE = 500;

/** Queued by a migration. It gives each listing that has no community the one that its address names. A project's unit has its project's. */
export const placeListings = defineJob<{ after: number }>({
  name: 'place-listings',
  title: "Reading listings' communities from their addresses",
  async run({ db }, { after }) {
    await loadAddedPlaces(db);
    const unplaced = await db
      .selectFrom('listings')
      .select('id')
      .where('areaId', 'is', null)
      .where('projectId', 'is', null)
      .where('id', '>', after)
      .orderBy('id')
      .limit(AT_ONCE)
      .execute();
    const ids = unplaced.map(({ id }) => id);
    if (ids.length === 0) return;
    await db.transaction().execute(async (trx) => {
      const author = { actorId: null, cause: 'address' } as const;
      await writeListings(trx, listingsAmong(ids), author, ({ areaId, address }) => {
        const { area } = readAddress(address);
        return area && areaId === null ? { type: 'edit', columns: { areaId: area.id } } : null;
      });
      await placeListings.queue(trx, { after: Math.max(...ids) });
    });
  },
});
