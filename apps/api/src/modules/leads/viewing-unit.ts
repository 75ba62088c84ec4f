import type { Viewing, ViewingInput } from '@agent-panel/validation/leads';
import type { Db } from '../../platform/database/tables';
import { badField } from '../../platform/http/http-error';
import { inStockOf } from '../listings';
import type { InquiryOwner } from './inquiry-scope';

type Unit = Pick<Viewing, 'listingId' | 'listingName'>;

/** The unit that a request names, or else the one that the viewing has so far. */
export async function unitNamed(
  db: Db,
  caller: InquiryOwner,
  { listingId }: ViewingInput,
  soFar: Unit,
): Promise<Unit> {
  if (listingId === undefined || listingId === soFar.listingId)
    return { listingId: soFar.listingId, listingName: soFar.listingName };
  return db
    .selectFrom('listings')
    .select(['id as listingId', 'name as listingName'])
    .where('id', '=', listingId)
    .where(inStockOf(caller))
    .executeTakeFirstOrThrow(() =>
      badField('listingId', "Choose one of your own or your firm's properties."),
    );
}
