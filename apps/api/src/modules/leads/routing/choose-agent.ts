import { joinedName, ROLE } from '@agent-panel/domain/core';
import {
  languageNamed,
  languageWritten,
  statusesOf,
  type LeadSource,
  type Portal,
} from '@agent-panel/domain/leads';
import { readPhone } from '@agent-panel/validation/core';
import type { Db } from '../../../platform/database/tables';
import { holdOwners, readSettingsOf, takeNextOnDuty } from '../../firms';
import { findMatch, takeTurnOn, type Mention } from '../../people';

/** What decides who gets a lead, apart from its listing. */
export interface Routing extends Mention {
  source: LeadSource;
  portal?: Portal | null;
  message: string | null;
  /** As its sender gave it. */
  language?: string | null;
  /** How its sender names an agent: by email, phone, broker number or name, likeliest first. */
  agentNames?: string[];
  /** For a lead that is stored already. */
  id?: number;
  personId?: number | null;
}

async function namedAgent(
  trx: Db,
  firmId: number,
  names: string[] = [],
): Promise<number | undefined> {
  if (names.length === 0) return undefined;
  const members = await trx
    .selectFrom('memberships')
    .innerJoin('accounts', 'accounts.id', 'memberships.accountId')
    .leftJoin('profiles', 'profiles.accountId', 'accounts.id')
    .select(['accounts.id', 'name', 'email', 'businessEmail', 'mobile', 'whatsappNumber', 'brn'])
    .where((eb) => eb.and({ firmId, isActive: 1, roleId: ROLE.agent }))
    .execute();
  for (const said of names) {
    const keys = [said.toLowerCase(), readPhone(said) ?? said];
    const [only, another] = members.filter(
      ({ name, email, businessEmail, mobile, whatsappNumber, brn }) =>
        [email, businessEmail?.toLowerCase(), mobile, whatsappNumber, brn].some(
          (key) => key && keys.includes(key),
        ) || joinedName(name) === joinedName(said),
    );
    if (only && !another) return only.id;
  }
  return undefined;
}

/** Whoever works their open leads with no listing, and then whoever is responsible for them. */
async function agentsOfPerson(trx: Db, firmId: number, lead: Routing): Promise<number[]> {
  const personId = lead.personId ?? (await findMatch(trx, firmId, lead))?.id;
  if (!personId) return [];
  const open = await trx
    .selectFrom('inquiries')
    .select(['agentId', 'propertyId'])
    .where((eb) => eb.and({ personId, firmId }))
    .where('id', '!=', lead.id ?? 0)
    .where('status', 'in', statusesOf('PENDING'))
    .orderBy('id')
    .execute();
  const person = await trx
    .selectFrom('people')
    .select('agentId')
    .where('id', '=', personId)
    .execute();
  const unlisted = open.filter(({ propertyId }) => propertyId === null);
  return [...unlisted, ...person, ...open].flatMap(({ agentId }) => agentId ?? []);
}

/** The next on duty among those for whom the firm keeps this lead's source or language, or else among all. */
export async function takeTurnFor(
  trx: Db,
  firmId: number,
  lead: Routing,
  passedOver = 0,
): Promise<number | null> {
  const { reservedLeads } = await readSettingsOf(trx, firmId);
  const language =
    languageNamed(lead.language) ?? languageWritten(`${lead.name} ${lead.message ?? ''}`);
  const preferred = [language, lead.portal, lead.source].flatMap((own) =>
    reservedLeads.filter(({ trait }) => trait === own).map(({ memberIds }) => memberIds),
  );
  return takeNextOnDuty(trx, firmId, passedOver, preferred);
}

interface Claims {
  listing?: { agentId: number; firmId: number | null };
  /** Who has the lead so far, and keeps it if nobody has a better claim. */
  holderId?: number;
}

/**
 * The listing's agent, the agent whom the lead names, the agent who has this person, or the next on duty.
 * With none of them, the firm's own id, for its queue.
 */
export async function chooseAgent(
  trx: Db,
  firmId: number,
  lead: Routing,
  { listing, holderId }: Claims,
): Promise<number> {
  // Before the person is looked for, so that two of their leads that arrive together see each other.
  await takeTurnOn(trx, { agentId: firmId, firmId }, lead);
  const { keepsRepeats } = await readSettingsOf(trx, firmId);
  const theirs = await agentsOfPerson(trx, firmId, lead);
  // A listing that a member brought along is theirs, and so are its leads.
  const comesFirst = keepsRepeats && listing?.firmId !== null;
  const named = await namedAgent(trx, firmId, lead.agentNames);
  for (const id of new Set([
    ...(comesFirst ? theirs : []),
    listing?.agentId,
    named,
    ...theirs,
    holderId,
  ])) {
    if (id === undefined || id === firmId) continue;
    const claimant = await holdOwners(trx, id);
    if (claimant.isActive && claimant.firmId === firmId && claimant.agentId === id) return id;
  }
  return (await takeTurnFor(trx, firmId, lead)) ?? firmId;
}
