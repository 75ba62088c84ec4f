import type { InvitationAnswer, InvitationStatus } from '@agent-panel/domain/core';
import type { Generated } from 'kysely';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { fieldConflict, HttpError, notFound } from '../../platform/http/http-error';
import { forgetNotifications, notify } from '../notifications';
import { findInvitation } from './invitation-queries';
import { nameOf, notifyManagers } from './member-store';
import { join, MANAGERS_NOTICES, type Parties } from './membership';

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

const ANSWERS = {
  ACCEPTED: '{{name}} joined your team',
  REJECTED: '{{name}} declined your invitation',
};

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
    const notice = {
      kind: 'invitation',
      title: '{{name}} invited you to join',
      link: `?section=agency&open=${id}`,
      subjectId: id,
      subjectName,
      detail: null,
    };
    await notify(trx, parties.agentId, notice, sentAt);
    return id;
  });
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
  await notifyManagers(trx, agencyId, {
    kind: MANAGERS_NOTICES.answer,
    title: ANSWERS[status],
    link: '?section=brokerage&tab=members',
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
  await join(trx, { agencyId, agentId });
  await invitation.set({ joinDate: new Date().toISOString() }).execute();
}

/** Only one that awaits its answer. The agent's notification goes with it. */
export async function withdrawInvitation(trx: Db, agencyId: number, id: number): Promise<void> {
  const { agentId } = await trx
    .deleteFrom('invitations')
    .where((eb) => eb.and({ id, agencyId, status: 'PENDING' }))
    .returning('agentId')
    .executeTakeFirstOrThrow(() => notFound('Invitation'));
  await forgetNotifications(trx, { accountId: agentId, kinds: ['invitation'], subjectIds: [id] });
}
