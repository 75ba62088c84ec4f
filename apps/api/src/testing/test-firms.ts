import { answerInvitation, createInvitation } from '../modules/firms';

export async function joinFirm(site, agent, agency = 'agency', role?) {
  const [agentId, agencyId] = [site.ids[agent], site.ids[agency]];
  const id = await createInvitation(site.db, { agencyId, agentId });
  await site.db.transaction().execute((trx) => answerInvitation(trx, agentId, id, 'ACCEPTED'));
  if (role) await site.call(agency, `PATCH /api/agency/team/${agentId}`, { role });
}

/** A new agent, whom `site.call` can then name. Returns their id. */
export async function addMember(site, name, { agency = 'agency', role = undefined } = {}) {
  const id = await site.addAccount(name, 5);
  await joinFirm(site, name, agency, role);
  return id;
}
