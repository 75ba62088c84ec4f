import { sql, type SelectQueryBuilder } from 'kysely';
import type { Db, Flag, Tables } from '../../../platform/database/tables';
import { asFlag, isHeldForPermit, isLive, type StoredListing } from '../../listings';

export interface AdvertisedListing extends StoredListing {
  isLive: Flag;
  isHeldForPermit: Flag;
  cameByFeed: Flag;
}

const CAME_BY_FEED = sql<boolean>`exists (select 1 from imports
  where imports.id = listings."importId" and lower(imports."fileName") like '%.xml')`;

/** With all that it takes to make their adverts. */
export const advertisedListings = (
  db: Db,
): SelectQueryBuilder<Tables, 'listings', AdvertisedListing> =>
  db
    .selectFrom('listings')
    .selectAll()
    .select([
      asFlag(isLive('rows')).as('isLive'),
      asFlag(isHeldForPermit()).as('isHeldForPermit'),
      asFlag(CAME_BY_FEED).as('cameByFeed'),
    ]);
