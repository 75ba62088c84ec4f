import type { InvitationAnswer, InvitationStatus } from '@agent-panel/domain';
import type { Generated } from 'kysely';
import type { Db } from '../database/tables';
import { HttpError } from '../http/http-error';
import { findInvitation } from './invitation-queries';

export interface InvitationsTable {
  id: Generated<number>;
  agencyId: number;
  agentId: number;
  status: InvitationStatus;
  requestDate: string;
  joinDate: string | null;
  leftDate: string | null;
}

type Parties = Pick<InvitationsTable, 'agencyId' | 'agentId'>;

export async function createInvitation(
  db: Db,
  parties: Parties,
  sentAt = new Date(),
): Promise<number> {
  const { id } = await db
    .insertInto('invitations')
    .values({ ...parties, status: 'PENDING', requestDate: sentAt.toISOString() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirstOrThrow(() => new HttpError(409, 'This agent has already been invited.'));
  return id;
}

/** An agent belongs to one agency at a time, and their listings go with them. */
async function moveAgent(trx: Db, { agencyId, agentId }: Parties, now: string): Promise<void> {
  // First, because its row lock makes two acceptances by one agent take turns.
  await trx.updateTable('accounts').set({ agencyId }).where('id', '=', agentId).execute();
  await trx.updateTable('listings').set({ agencyId }).where('agentId', '=', agentId).execute();
  await trx
    .updateTable('invitations')
    .set({ leftDate: now })
    .where('agentId', '=', agentId)
    .where('joinDate', 'is not', null)
    .where('leftDate', 'is', null)
    .execute();
}

/** Several statements: call it in a transaction. */
export async function answerInvitation(
  trx: Db,
  agentId: number,
  id: number,
  status: InvitationAnswer,
): Promise<void> {
  const { agencyId } = await findInvitation(trx, agentId, id);
  const invitation = trx.updateTable('invitations').where('id', '=', id);
  await invitation
    .set({ status })
    .where('status', '=', 'PENDING')
    .returning('id')
    .executeTakeFirstOrThrow(
      () => new HttpError(409, 'This invitation has already been answered.'),
    );
  if (status === 'REJECTED') return;

  const now = new Date().toISOString();
  await moveAgent(trx, { agencyId, agentId }, now);
  await invitation.set({ joinDate: now }).execute();
}
