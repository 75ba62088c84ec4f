import type { Proposal, ProposalAnswer, ProposalInput } from '@agent-panel/validation/deals';
import type { Generated } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { badField, HttpError, notFound } from '../../platform/http/http-error';
import {
  findPrivateListing,
  hasPrice,
  listingRows,
  priceColumns,
  requireReviewers,
  reviseListings,
  withPendingEdit,
  type Changes,
  type StoredListing,
} from '../listings';
import { notify } from '../notifications';

export interface PriceProposalsTable extends Omit<Proposal, 'id'> {
  id: Generated<number>;
  listingId: number;
  proposerId: number;
}

declare module '../../platform/database/tables' {
  interface Tables {
    priceProposals: PriceProposalsTable;
  }
}

const MAX_SHOWN = 20;

const ANSWER_TITLES = {
  agreed: 'The owner agreed to the new price of {{name}}',
  declined: 'The owner declined the new price of {{name}}',
};

/** Whether the home was sold, or a price was sent since the proposal: approved or not, and even if it was put back. */
async function isOvertaken(
  db: Db,
  listing: StoredListing,
  { fromAmount, createdAt }: Proposal,
): Promise<boolean> {
  if (listing.availability === 'sold' || withPendingEdit(listing).amount !== fromAmount)
    return true;
  const events = await db
    .selectFrom('listingEvents')
    .select(['changes', 'proposed'])
    .where('listingId', '=', listing.id)
    .where('createdAt', '>', createdAt)
    .execute();
  return events
    .flatMap(({ changes, proposed }) => [changes, proposed ?? '{}'])
    .some((json) => ((JSON.parse(json) as Changes)['amount']?.[1] ?? fromAmount) !== fromAmount);
}

/** One that was overtaken reads as withdrawn, so that nobody is asked to answer it. */
export async function proposalsOf(db: Db, listing: StoredListing): Promise<Proposal[]> {
  const proposals = await db
    .selectFrom('priceProposals')
    .selectAll()
    .where('listingId', '=', listing.id)
    .orderBy('id', 'desc')
    .limit(MAX_SHOWN)
    .execute();
  const [latest, ...earlier] = proposals;
  return latest?.answer === null && (await isOvertaken(db, listing, latest))
    ? [{ ...latest, answer: 'withdrawn' }, ...earlier]
    : proposals;
}

export async function withdrawProposals(db: Db, listingIds: number[]): Promise<void> {
  await db
    .updateTable('priceProposals')
    .set({ answer: 'withdrawn', answeredAt: new Date().toISOString() })
    .where('listingId', 'in', listingIds)
    .where('answer', 'is', null)
    .execute();
}

/** It replaces any that waits for an answer. */
export async function proposePrice(
  trx: Db,
  caller: Caller,
  listingId: number,
  input: ProposalInput,
): Promise<number> {
  const listing = await findPrivateListing(trx, caller, listingId);
  if (input.amount === listing.amount) throw badField('amount', 'This is the present price.');
  await requireReviewers(trx, caller, [listingId]);
  await withdrawProposals(trx, [listingId]);
  const { id } = await trx
    .insertInto('priceProposals')
    .values({
      ...input,
      listingId,
      proposerId: caller.id,
      fromAmount: withPendingEdit(listing).amount,
      createdAt: new Date().toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

const outdated = (): HttpError =>
  new HttpError(409, 'This proposal is no longer open. Ask your agent for a new one.').withCode(
    'wrong-state',
  );

/** Agreeing starts the change as the agent would: the new price goes to review, and the listing stays on the site. */
export async function answerProposal(
  trx: Db,
  listingId: number,
  id: number,
  answer: ProposalAnswer,
): Promise<void> {
  const proposal = await trx
    .updateTable('priceProposals')
    .set({ listingId })
    .where((eb) => eb.and({ id, listingId }))
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound('Proposal'));
  if (proposal.answer === answer) return;
  if (proposal.answer !== null) throw outdated();

  const listing = await listingRows(trx)
    .where('listings.id', '=', listingId)
    .executeTakeFirstOrThrow();
  const { amount, proposerId } = proposal;
  if (await isOvertaken(trx, listing, proposal)) throw outdated();
  if (answer === 'agreed' && !hasPrice(listing, amount)) {
    const change = priceColumns(listing, amount);
    const revision = { id: listingId, version: listing.version, change };
    await reviseListings(trx, [revision], { actorId: proposerId, cause: 'owner' }, outdated, {
      keepLive: true,
    });
  }
  await trx
    .updateTable('priceProposals')
    .set({ answer, answeredAt: new Date().toISOString() })
    .where('id', '=', id)
    .execute();
  await notify(trx, listing.agentId, {
    kind: 'owner-answered',
    title: ANSWER_TITLES[answer],
    link: `?section=clients&tab=owners&listing=${listingId}&part=report`,
    subjectId: listingId,
    subjectName: listing.name,
    detail: null,
  });
}
