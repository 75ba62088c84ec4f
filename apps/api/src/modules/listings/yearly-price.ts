import { PERIODS_A_YEAR, PRICE_ON_REQUEST, RENTAL_SALE_TYPES } from '@agent-panel/domain/listings';
import { sql } from 'kysely';

const periods = Object.entries(PERIODS_A_YEAR)
  .filter(([, count]) => count > 1)
  .map(([period, count]) => `when '${period}' then ${count}`);

/**
 * What prices are compared by: a rent for a whole year, or a sale's price. Indexes hold this very
 * expression, and a query uses them only while it is written the same.
 */
export const YEARLY_PRICE = sql.raw<number>(
  `(listings.amount * case when listings."saleTypeId" in (${RENTAL_SALE_TYPES.join(', ')})
    then case listings."rentalPeriod" ${periods.join(' ')} else 1 end else 1 end)`,
);

/** A price on request is in no range. */
export const STATED_PRICE = sql`nullif(${YEARLY_PRICE}, ${sql.lit(PRICE_ON_REQUEST)})`;
