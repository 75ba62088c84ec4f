import { ROLE } from '@agent-panel/domain/core';
import type { PublicAgent } from '@agent-panel/validation/marketplace';
import { summariseClientReviews } from '../client-reviews';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { readProfile } from '../profiles';

/** Only an active agent has a public page. Any other account is answered like one that does not exist. */
export async function requireShownAgent(db: Db, id: number): Promise<void> {
  await db
    .selectFrom('accounts')
    .select('id')
    .where((eb) => eb.and({ id, roleId: ROLE.agent, isActive: 1 }))
    .executeTakeFirstOrThrow(() => notFound('Agent'));
}

/** Carries the private fields along; a route's response schema lets only the public ones out. */
export async function readPublicAgent(db: Db, id: number): Promise<PublicAgent> {
  await requireShownAgent(db, id);
  return { ...(await readProfile(db, id)), ratings: await summariseClientReviews(db, id) };
}
