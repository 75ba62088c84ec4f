import type { HandOver } from '@agent-panel/validation/firms';
import type { Db } from '../../platform/database/tables';
import { badField } from '../../platform/http/http-error';
import {
  audit,
  endManaging,
  endMembership,
  lockAgencyOf,
  lockMember,
  MANAGERS_NOTICES,
  nameOf,
  notifyManagers,
  requireActiveMember,
  type Parties,
} from '../firms';
import { notify } from '../notifications';
import { forAudit, allWorkOf, move } from './hand-over';

/** The leaver keeps their account and what they brought along, and sees nothing more of the firm's. */
export async function removeMember(
  trx: Db,
  leaver: Parties,
  handOverTo: number | null,
  actorId: number,
): Promise<HandOver> {
  const { agencyId, agentId } = leaver;
  await lockMember(trx, leaver);
  if (handOverTo === agentId)
    throw badField('handOverTo', 'Choose another member than the one who leaves.');
  const to = { agencyId, agentId: handOverTo ?? agencyId };
  await requireActiveMember(trx, to, 'handOverTo');

  const result = await move(trx, { ...allWorkOf(agentId), to, actorId });
  await endMembership(trx, leaver);
  await audit(trx, agencyId, {
    kind: 'removed',
    actorId,
    memberId: agentId,
    ...(await forAudit(trx, to, result)),
  });
  await notify(trx, agentId, {
    kind: 'removed-from-firm',
    title: 'You are no longer in the team of {{name}}',
    link: '?section=agency',
    subjectId: agencyId,
    subjectName: await nameOf(trx, agencyId),
    detail: null,
  });
  return result;
}

const QUEUE_TITLES = { left: '{{name}} left your team', deactivated: '{{name}} was deactivated' };

async function moveToQueue(
  trx: Db,
  { agencyId, agentId }: Parties,
  kind: keyof typeof QUEUE_TITLES,
  actorId: number,
): Promise<void> {
  const to = { agencyId, agentId: agencyId };
  const result = await move(trx, { ...allWorkOf(agentId), to, actorId });
  await audit(trx, agencyId, {
    kind,
    actorId,
    memberId: agentId,
    ...(await forAudit(trx, to, result)),
  });
  const notice = {
    kind: MANAGERS_NOTICES.queue,
    title: QUEUE_TITLES[kind],
    link: '?section=brokerage&tab=members',
    subjectId: agentId,
    subjectName: await nameOf(trx, agentId),
    detail: null,
  };
  await notifyManagers(trx, agencyId, notice, { except: agentId });
}

export const queueOnResigning = (trx: Db, leaver: Parties): Promise<void> =>
  moveToQueue(trx, leaver, 'left', leaver.agentId);

/** They stay a member, so that they can come back. The firm's listings stay public meanwhile. */
export async function queueOnDeactivation(
  trx: Db,
  { id, adminId }: { id: number; adminId: number },
): Promise<void> {
  const agencyId = await lockAgencyOf(trx, id);
  await endManaging(trx, id);
  if (agencyId !== null) await moveToQueue(trx, { agencyId, agentId: id }, 'deactivated', adminId);
}
