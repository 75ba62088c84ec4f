import { inBatches } from '../../platform/database/in-batches';
import type { Db } from '../../platform/database/tables';

/** For subjects that someone may no longer know of. Without an account, everyone's go. */
export async function forgetNotifications(
  trx: Db,
  { kinds, subjectIds, accountId }: { kinds: string[]; subjectIds?: number[]; accountId?: number },
): Promise<void> {
  const ofKind = trx.deleteFrom('notifications').where('kind', 'in', kinds);
  const own = accountId ? ofKind.where('accountId', '=', accountId) : ofKind;
  if (!subjectIds) await own.execute();
  for (const batch of inBatches(subjectIds ?? [], 1000))
    await own.where('subjectId', 'in', batch).execute();
}
