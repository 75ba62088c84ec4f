import type { CallCause } from '@agent-panel/domain/deals';
import { isPriceOnRequest, LISTING_STATUS } from '@agent-panel/domain/listings';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { defineJob } from '../../platform/jobs/define-job';
import type { ChangedListings, Changes } from '../listings';
import { notify } from '../notifications';
import { addCalls } from './calls-to-make';

const NOTICE = 'clients-to-call';

interface News {
  listingId: number;
  /** An approval may be a listing's first, or that of an edit. */
  cause: CallCause | 'approved';
}

const isDrop = (before: unknown, after: unknown): boolean =>
  !isPriceOnRequest(after) && Number(after) < Number(before);

function causeIn({ statusId, availability, amount }: Changes): News['cause'] | null {
  if (statusId?.[1] === LISTING_STATUS.public) return 'approved';
  if (amount && isDrop(...amount)) return 'price-drop';
  return availability?.[1] === 'available' ? 'new' : null;
}

/** A first approval is new stock. A later one is news only if the price fell while the listing was off the site. */
async function causeOfApproval(db: Db, listingId: number): Promise<CallCause | null> {
  const events = await db
    .selectFrom('listingEvents')
    .select('changes')
    .where('listingId', '=', listingId)
    .orderBy('id')
    .execute();
  const changes = events.map((event) => JSON.parse(event.changes) as Changes);
  const leftTheSite = changes.findLastIndex(
    ({ statusId }) => statusId?.[0] === LISTING_STATUS.public,
  );
  if (leftTheSite < 0) return 'new';
  const prices = changes.slice(leftTheSite).flatMap(({ amount }) => amount ?? []);
  return prices.length > 0 && isDrop(prices[0], prices.at(-1)) ? 'price-drop' : null;
}

/** While one is unread, a thousand more approvals add no other. */
async function tellOnce(trx: Db, accountId: number): Promise<void> {
  const unread = await trx
    .selectFrom('notifications')
    .select('id')
    .where((eb) => eb.and({ accountId, kind: NOTICE, isRead: 0 }))
    .executeTakeFirst();
  if (unread) return;
  await notify(trx, accountId, {
    kind: NOTICE,
    title: 'New stock or a lower price fits your clients',
    link: '?section=clients&tab=calls',
    subjectId: accountId,
    subjectName: '',
    detail: null,
  });
}

export const findBuyers = defineJob<News[]>({
  name: 'find-buyers',
  title: 'Finding clients for new stock',

  async run({ db }, news) {
    for (const { listingId, cause: told } of news) {
      const cause = told === 'approved' ? await causeOfApproval(db, listingId) : told;
      if (!cause) continue;
      await atomically(db, async (trx) => {
        for (const agentId of new Set(await addCalls(trx, listingId, cause)))
          await tellOnce(trx, agentId);
      });
    }
  },
});

export async function queueFindBuyers(trx: Db, { eventIds }: ChangedListings): Promise<void> {
  const anyRequirement = trx.selectFrom('requirements').select('inquiryId').limit(1);
  if (eventIds.length === 0 || !(await anyRequirement.executeTakeFirst())) return;
  const events = await trx
    .selectFrom('listingEvents')
    .select(['listingId', 'changes'])
    .where('id', 'in', eventIds)
    .execute();
  const news = events.flatMap(({ listingId, changes }) => {
    const cause = causeIn(JSON.parse(changes) as Changes);
    return cause ? { listingId, cause } : [];
  });
  if (news.length > 0) await findBuyers.queue(trx, news);
}
