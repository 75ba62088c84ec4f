import type { InvitationAnswer, InvitationStatus } from '@agent-panel/domain/core';
import type { Generated } from 'kysely';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { fieldConflict, HttpError } from '../../platform/http/http-error';
import { announcement } from '../../platform/modules/announcement';
import { updateAccount } from '../accounts';
import { agentNotice, notify } from '../notifications';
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

declare module '../../platform/database/tables' {
  interface Tables {
    invitations: InvitationsTable;
  }
}

type Parties = Pick<InvitationsTable, 'agencyId' | 'agentId'>;

export const agentJoined = announcement<Parties>();

const ANSWERS = {
  ACCEPTED: '{{name}} joined your team',
  REJECTED: '{{name}} declined your invitation',
};

async function nameOf(db: Db, id: number): Promise<string> {
  const account = db.selectFrom('accounts').select('name').where('id', '=', id);
  return (await account.executeTakeFirstOrThrow()).name;
}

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
    const subjectName = await nameOf(trx, parties.agencyId);
    const notice = agentNotice({ kind: 'invitation', subjectId: id, subjectName, detail: null });
    await notify(trx, parties.agentId, notice, sentAt);
    return id;
  });
}

/** An agent belongs to one agency at a time. */
async function moveAgent(trx: Db, { agencyId, agentId }: Parties, now: string): Promise<void> {
  // First, because its row lock makes two acceptances by one agent take turns.
  await updateAccount(trx, agentId, { agencyId });
  await agentJoined.announce(trx, { agencyId, agentId });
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
    .executeTakeFirstOrThrow(() =>
      new HttpError(409, 'This invitation has already been answered.').withCode('wrong-state'),
    );
  await notify(trx, agencyId, {
    kind: 'invitation-answered',
    title: ANSWERS[status],
    link: '?section=team',
    subjectId: id,
    subjectName: await nameOf(trx, agentId),
    detail: null,
  });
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
