import { CompiledQuery, type Insertable } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { ListingsTable } from './listings-table';

export type NewListing = Insertable<ListingsTable>;

/**
 * Stores batches of new listings, and says how many of each were stored: one whose `requestKey`
 * its agent already has is passed over. Every row must have the columns of the first.
 */
export function createListingInserter(trx: Db): (batch: NewListing[]) => Promise<number> {
  // Building a statement costs more than running it, so there is one for each batch size.
  const statements = new Map<number, CompiledQuery>();

  /** Each column's name stands where its value will, so the parameters say what to bind. */
  function statementFor(batch: NewListing[]): CompiledQuery {
    const names = Object.fromEntries(Object.keys(batch[0] ?? {}).map((name) => [name, name]));
    return trx
      .insertInto('listings')
      .values(batch.map(() => names as unknown as NewListing))
      .onConflict((conflict) => conflict.columns(['agentId', 'requestKey']).doNothing())
      .compile();
  }

  return async (batch) => {
    const statement = statements.get(batch.length) ?? statementFor(batch);
    statements.set(batch.length, statement);
    const width = statement.parameters.length / batch.length;
    const values = statement.parameters.map(
      (name, index) => batch[Math.floor(index / width)]?.[name as keyof NewListing],
    );
    const { numAffectedRows } = await trx.executeQuery(CompiledQuery.raw(statement.sql, values));
    return Number(numAffectedRows);
  };
}
