import { ROLE } from '@agent-panel/domain/core';
import type { PublicAgent } from '@agent-panel/validation/marketplace';
import { summariseClientReviews } from '../client-reviews';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { assignedTo } from '../listings';
import { readProfile } from '../profiles';

/**
 * An active agent has a public page, and so has an agency while it answers for listings in its queue.
 * Any other account is answered like one that does not exist.
 */
export async function requireShownAgent(db: Db, id: number): Promise<void> {
  await db
    .selectFrom('accounts')
    .select('id')
    .where((eb) => eb.and({ id, isActive: 1 }))
    .where((eb) =>
      eb.or([
        eb('roleId', '=', ROLE.agent),
        eb.exists(eb.selectFrom('listings').select('listings.id').where(assignedTo(id))),
      ]),
    )
    .executeTakeFirstOrThrow(() => notFound('Agent'));
}

/** Carries the private fields along; a route's response schema lets only the public ones out. */
export async function readPublicAgent(db: Db, id: number): Promise<PublicAgent> {
  await requireShownAgent(db, id);
  return { ...(await readProfile(db, id)), ratings: await summariseClientReviews(db, id) };
}
