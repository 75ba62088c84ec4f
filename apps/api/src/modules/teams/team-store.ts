import { ROLE } from '@agent-panel/domain/core';
import type { Page, PageQuery } from '@agent-panel/validation/core';
import type { SentInvitation, TeamMember } from '@agent-panel/validation/agents';
import type { Db } from '../../platform/database/tables';
import { badField, fieldConflict } from '../../platform/http/http-error';
import { accountsWithPlace } from '../accounts';
import { createInvitation } from '../firms';
import { isPublic } from '../listings';
import { readPage } from '../../platform/search/read-page';

export function readTeam(db: Db, agencyId: number, paging: PageQuery): Promise<Page<TeamMember>> {
  const members = db
    .selectFrom('accounts')
    .innerJoin('memberships', 'memberships.accountId', 'accounts.id')
    .leftJoin('profiles', 'profiles.accountId', 'accounts.id')
    .select([
      'accounts.id',
      'name',
      'email',
      'profilePicture',
      'isActive',
      'mobile',
      'brn',
      'joinedAt as joinDate',
    ])
    .select((eb) => [
      eb
        .selectFrom('listings')
        .select(eb.fn.countAll<number>().as('total'))
        .whereRef('listings.agentId', '=', 'accounts.id')
        .where(isPublic())
        .as('publicListings'),
    ])
    .where('memberships.firmId', '=', agencyId)
    .where('roleId', '=', ROLE.agent)
    .orderBy('name')
    .orderBy('accounts.id');
  return readPage(members, paging, (member) => ({
    ...member,
    isActive: member.isActive === 1,
    publicListings: member.publicListings ?? 0,
  }));
}

export function readPendingInvitations(
  db: Db,
  agencyId: number,
  paging: PageQuery,
): Promise<Page<SentInvitation>> {
  const invitations = db
    .selectFrom('invitations')
    .innerJoin('accounts', 'accounts.id', 'invitations.agentId')
    .select(['invitations.id', 'requestDate', 'name', 'email', 'profilePicture'])
    .where('invitations.agencyId', '=', agencyId)
    .where('status', '=', 'PENDING')
    .orderBy('invitations.id', 'desc');
  return readPage(invitations, paging, (invitation) => invitation);
}

export async function inviteAgent(db: Db, agencyId: number, email: string): Promise<number> {
  const agent = await accountsWithPlace(db)
    .where('email', '=', email)
    .where('roleId', '=', ROLE.agent)
    .where('isActive', '=', 1)
    .executeTakeFirstOrThrow(() =>
      badField('email', 'No agent signs in with this email. An admin can create their account.'),
    );
  if (agent.firmId === agencyId)
    throw fieldConflict('email', 'This agent is already in your team.');
  return createInvitation(db, { agencyId, agentId: agent.id });
}
