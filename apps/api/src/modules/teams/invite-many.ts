import { FIRM_LIMITS, firmOf, phrase, ROLE } from '@agent-panel/domain/core';
import { newAccountInput } from '@agent-panel/validation/core';
import type {
  InvitationOutcome,
  InvitationsInput,
  SentInvitation,
} from '@agent-panel/validation/firms';
import type { Db } from '../../platform/database/tables';
import { badField } from '../../platform/http/http-error';
import { accountsWithPlace } from '../accounts';
import { audit, createInvitation, inviteByLink, oldestGoodLink } from '../firms';

const MAX_LISTED = 500;

/** As a mail program or a sheet gives them: `Name <a@example.com>; b@example.com`, or a name and an address on each line. */
export function readAddresses(pasted: string): string[] {
  const refuse = (text: string): never => {
    throw badField(
      'emails',
      phrase('"{{text}}" is not an email address. Nobody was invited.', { text: text.trim() }),
    );
  };
  const addresses = pasted
    .replace(/\p{Cf}/gu, '')
    .split(/[\n;؛]/)
    .flatMap((line) => {
      const words = line.split(/[\s,،<>"()]+/).filter((word) => word.includes('@'));
      // A word with a dot inside is an address that lacks its @, not a name.
      const mistyped = line.split(/[\s,،]+/).find((word) => /^[^@]+\w\.\w{2,}$/.test(word));
      if (mistyped || (words.length === 0 && line.trim())) refuse(mistyped ?? line);
      return words.map(
        (word) =>
          newAccountInput.shape.email.safeParse(word.replace(/^mailto:/i, '')).data ?? refuse(word),
      );
    });
  const distinct = [...new Set(addresses)];
  if (distinct.length > FIRM_LIMITS.invitedAtOnce)
    throw badField(
      'emails',
      phrase('At most {{limit}} people can be invited at once.', {
        limit: FIRM_LIMITS.invitedAtOnce,
      }),
    );
  return distinct;
}

interface Inviter {
  agencyId: number;
  actorId: number;
  sendsMail: boolean;
}

async function invite(
  trx: Db,
  { agencyId, actorId, sendsMail }: Inviter,
  email: string,
  role: InvitationsInput['role'],
): Promise<Omit<InvitationOutcome, 'email'>> {
  const account = await accountsWithPlace(trx)
    .select('isActive')
    .where('email', '=', email)
    .executeTakeFirst();
  if (!account) {
    const link = await inviteByLink(trx, { agencyId, senderId: actorId, email, role }, sendsMail);
    return { outcome: link ? 'link' : 'emailed', link };
  }
  if (firmOf(account) === agencyId) return { outcome: 'member', link: null };
  if (account.roleId !== ROLE.agent || !account.isActive)
    return { outcome: 'unavailable', link: null };

  const parties = { agencyId, agentId: account.id };
  const waiting = trx
    .selectFrom('invitations')
    .select('id')
    .where((eb) => eb.and({ ...parties, status: 'PENDING' }));
  if (!(await waiting.executeTakeFirst())) await createInvitation(trx, parties);
  return { outcome: 'asked', link: null };
}

export async function inviteMany(
  trx: Db,
  inviter: Inviter,
  { emails, role }: InvitationsInput,
): Promise<InvitationOutcome[]> {
  const outcomes: InvitationOutcome[] = [];
  for (const email of readAddresses(emails))
    outcomes.push({ email, ...(await invite(trx, inviter, email, role)) });
  const invited = outcomes.filter(({ outcome }) => outcome === 'emailed' || outcome === 'link');
  if (invited.length > 0)
    await audit(trx, inviter.agencyId, {
      kind: 'invited',
      actorId: inviter.actorId,
      role,
      what: invited.map(({ email }) => email).join(', '),
    });
  return outcomes;
}

/** Those that wait, have expired or were declined, newest first. */
export async function readSentInvitations(db: Db, agencyId: number): Promise<SentInvitation[]> {
  const links = await db
    .selectFrom('invitationLinks')
    .selectAll()
    .where('agencyId', '=', agencyId)
    .orderBy('sentAt', 'desc')
    .limit(MAX_LISTED)
    .execute();
  const latest = db
    .selectFrom('invitations')
    .select((eb) => eb.fn.max('id').as('id'))
    .where('agencyId', '=', agencyId)
    .groupBy('agentId');
  const asked = await db
    .selectFrom('invitations')
    .innerJoin('accounts', 'accounts.id', 'agentId')
    .select(['invitations.id', 'email', 'status', 'requestDate as sentAt'])
    .where('invitations.id', 'in', latest)
    .where('status', '!=', 'ACCEPTED')
    .orderBy('invitations.id', 'desc')
    .limit(MAX_LISTED)
    .execute();

  const oldest = oldestGoodLink();
  const all = [
    ...links.map((link): SentInvitation => {
      const state = link.sentAt > oldest ? 'waiting' : 'expired';
      return {
        ...link,
        hasAccount: false,
        isUndelivered: link.isUndelivered === 1,
        state: link.isDeclined ? 'declined' : state,
      };
    }),
    ...asked.map((row): SentInvitation => ({
      ...row,
      hasAccount: true,
      isUndelivered: false,
      role: 'agent',
      state: row.status === 'PENDING' ? 'waiting' : 'declined',
    })),
  ];
  return all.sort((one, other) => other.sentAt.localeCompare(one.sentAt));
}
