import type { InvitationAnswer, InvitationStatus } from '@agent-panel/domain';
import type { Generated } from 'kysely';
import { atomically } from '../database/atomically';
import type { Db } from '../database/tables';
import { fieldConflict, HttpError } from '../http/http-error';
import { notify } from '../notifications/notification-store';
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

export function createInvitation(db: Db, parties: Parties, sentAt = new Date()): Promise<number> {
  return atomically(db, async (trx) => {
    const { id } = await trx
      .insertInto('invitations')
      .values({ ...parties, status: 'PENDING', requestDate: sentAt.toISOString() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirstOrThrow(() =>
        fieldConflict('email', 'This agent has already been invited.'),
      );
    const agency = await trx
      .selectFrom('accounts')
      .select('name')
      .where('id', '=', parties.agencyId)
      .executeTakeFirstOrThrow();
    await notify(
      trx,
      parties.agentId,
      { kind: 'invitation', subjectId: id, subjectName: agency.name, detail: null },
      sentAt,
    );
    return id;
  });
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

  await trx
    .selectFrom('accounts')
    .select('id')
    .where((eb) => eb.and({ id: agencyId, isActive: 1 }))
    .executeTakeFirstOrThrow(
      () => new HttpError(409, 'This agency has been deactivated, so you cannot join it.'),
    );
  const now = new Date().toISOString();
  await moveAgent(trx, { agencyId, agentId }, now);
  await invitation.set({ joinDate: now }).execute();
}
