import { foldForSearch } from '@agent-panel/domain/core';
import type { Agency, Invitation, InvitationQuery, Profile } from '@agent-panel/validation/agents';
import type { Page } from '@agent-panel/validation/core';
import type { Selectable } from 'kysely';
import type { Db, Tables } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { readProfile, readProfiles } from '../profiles';
import { toPage } from '../../platform/search/read-page';

/** What an agency shows to the agents whom it invites. */
function presentAgency(profile: Profile): Agency {
  return {
    id: profile.id,
    name: profile.name,
    email: profile.email,
    isActive: profile.isActiveProfile,
    address: profile.address,
    businessEmail: profile.businessEmail,
    contactNumber1: profile.contactNumber1,
    contactNumber2: profile.contactNumber2,
    whatsAppNumber: profile.whatsappNumber,
    profileImageURL: profile.profilePicture,
    coverImageURL: profile.coverImageURL,
    industryStartYear: profile.industryStartYear,
    orn: profile.orn,
    webURL: profile.webUrl,
    description: profile.description,
    serviceAreas: profile.areas,
    faceBookURL: profile.facebookUrl,
    youtubeURL: profile.youtubeUrl,
    instagramURL: profile.instagramUrl,
    linkedinURL: profile.linkedinUrl,
  };
}

function invitationsOf(db: Db, agentId: number) {
  return db.selectFrom('invitations').selectAll().where('agentId', '=', agentId);
}

export function findInvitation(
  db: Db,
  agentId: number,
  id: number,
): Promise<Selectable<Tables['invitations']>> {
  return invitationsOf(db, agentId)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('Invitation'));
}

export async function readInvitation(db: Db, agentId: number, id: number): Promise<Invitation> {
  const row = await findInvitation(db, agentId, id);
  return { ...row, agency: presentAgency(await readProfile(db, row.agencyId)) };
}

/** One agent has few invitations, so they are searched here and agencies need no folded columns. */
export async function searchInvitations(
  db: Db,
  agentId: number,
  query: InvitationQuery,
): Promise<Page<Invitation>> {
  const { status, search, page, size } = query;
  const rows = await invitationsOf(db, agentId)
    .orderBy('requestDate', 'desc')
    .orderBy('id', 'desc')
    .execute();
  const term = foldForSearch(search ?? '');
  const agencies = (
    await readProfiles(
      db,
      rows.map(({ agencyId }) => agencyId),
    )
  )
    .filter(({ name, address }) => foldForSearch(`${name} ${address ?? ''}`).includes(term))
    .map(presentAgency);

  const matches = rows
    .filter((row) => !status || row.status === status)
    .flatMap((row) =>
      agencies.filter(({ id }) => id === row.agencyId).map((agency) => ({ ...row, agency })),
    );
  return toPage(matches.slice(page * size, (page + 1) * size), matches.length, query);
}
