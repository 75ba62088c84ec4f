import { FIRM_LIMITS, phrase, ROLE, type FirmRole } from '@agent-panel/domain/core';
import type { Invited, JoinInput } from '@agent-panel/validation/core';
import type { Generated, Selectable } from 'kysely';
import type { Db, Flag } from '../../platform/database/tables';
import { HttpError, notFound } from '../../platform/http/http-error';
import { DAY_MS, defineJob, PermanentFailure } from '../../platform/jobs/define-job';
import { defineLink } from '../../platform/links/secret-links';
import { siteUrl } from '../../platform/mail/mail-settings';
import { createAccount, findAccount } from '../accounts';
import { sendSiteMail } from '../brand';
import { forgetNotifications } from '../notifications';
import { answerInvitation, createInvitation } from './invitation-changes';
import { nameOf, notifyManagers } from './member-store';
import { MANAGERS_NOTICES } from './membership';

/** An invitation of someone who has no account. It is deleted when they join. */
export interface InvitationLinksTable {
  id: Generated<number>;
  agencyId: number;
  senderId: number;
  email: string;
  role: FirmRole;
  isDeclined: Flag;
  /** The last try to send its email failed. */
  isUndelivered: Flag;
  sentAt: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    invitationLinks: InvitationLinksTable;
  }
}

const invitationLink = defineLink('invitation');

/** A link that was sent before this has expired. */
export const oldestGoodLink = (): string =>
  new Date(Date.now() - FIRM_LIMITS.invitationDays * DAY_MS).toISOString();

/** Any earlier link of this invitation stops working. Null if it was withdrawn or declined. */
async function newLink(
  db: Db,
  id: number,
): Promise<{ path: string; email: string; agencyId: number } | null> {
  const link = await db
    .updateTable('invitationLinks')
    .set({ isUndelivered: 0 })
    .where((eb) => eb.and({ id, isDeclined: 0 }))
    .returning(['email', 'agencyId'])
    .executeTakeFirst();
  return link ? { ...link, path: `/join#${await invitationLink.issue(db, id)}` } : null;
}

function tellManagers(
  trx: Db,
  { id, agencyId, email }: { id: number; agencyId: number; email: string },
  title: string,
): Promise<void> {
  return notifyManagers(trx, agencyId, {
    kind: MANAGERS_NOTICES.answer,
    title,
    link: '?section=brokerage&tab=invitations',
    subjectId: id,
    subjectName: email,
    detail: null,
  });
}

/** Managers hear of a refusal that is final. Any other failure is tried again. */
async function markUndelivered(trx: Db, id: number, error: unknown): Promise<void> {
  const link = await trx
    .updateTable('invitationLinks')
    .set({ isUndelivered: 1 })
    .where('id', '=', id)
    .returning(['email', 'agencyId'])
    .executeTakeFirst();
  if (link && error instanceof PermanentFailure)
    await tellManagers(trx, { ...link, id }, 'The invitation to {{name}} could not be delivered');
}

/** It makes the link as it sends it, so no stored job holds one. */
export const invitationMail = defineJob<{ id: number }>({
  name: 'invitation-mail',
  title: 'Email with an invitation',

  async run(app, { id }) {
    const link = await newLink(app.db, id);
    if (!link) return;
    const subject = phrase('{{name}} invites you to its team', {
      name: await nameOf(app.db, link.agencyId),
    });
    const advice = phrase('Choose your password here. The link works once, for {{days}} days.', {
      days: FIRM_LIMITS.invitationDays,
    });
    // Their language is not known yet.
    const { en, ar } = app.translators;
    const text = [
      en(subject),
      en(advice),
      siteUrl(app.settings) + link.path,
      ar(subject),
      ar(advice),
    ];
    await sendSiteMail(app, {
      to: link.email,
      subject: en(subject),
      text: text.join('\n\n'),
    }).catch(async (error: unknown) => {
      await app.db.transaction().execute((trx) => markUndelivered(trx, id, error));
      throw error;
    });
  },
});

/** Inviting again renews it. Without mail, returns the link's path. */
export async function inviteByLink(
  trx: Db,
  invitation: Pick<InvitationLinksTable, 'agencyId' | 'senderId' | 'email' | 'role'>,
  sendsMail: boolean,
): Promise<string | null> {
  const fresh = {
    ...invitation,
    isDeclined: 0,
    isUndelivered: 0,
    sentAt: new Date().toISOString(),
  } as const;
  const { id } = await trx
    .insertInto('invitationLinks')
    .values(fresh)
    .onConflict((conflict) => conflict.columns(['agencyId', 'email']).doUpdateSet(fresh))
    .returning('id')
    .executeTakeFirstOrThrow();
  if (!sendsMail) return (await newLink(trx, id))?.path ?? null;
  await invitationLink.end(trx, [id]);
  await invitationMail.queue(trx, { id });
  return null;
}

const expired = (): HttpError =>
  new HttpError(
    410,
    'This invitation has been used or withdrawn, or has expired. Ask your manager for a new one.',
  ).withCode('link-expired');

async function findLink(db: Db, token: string): Promise<Selectable<InvitationLinksTable>> {
  return db
    .selectFrom('invitationLinks')
    .selectAll()
    .where('id', '=', (await invitationLink.open(db, token))?.subjectId ?? 0)
    .where('isDeclined', '=', 0)
    .where('sentAt', '>', oldestGoodLink())
    .executeTakeFirstOrThrow(expired);
}

export async function readLink(db: Db, token: string): Promise<Invited> {
  const { email, agencyId } = await findLink(db, token);
  return { email, agencyName: await nameOf(db, agencyId) };
}

/** Makes the account, as a member. A link never opens an account that exists. */
export async function acceptLink(trx: Db, { token, ...chosen }: JoinInput): Promise<Invited> {
  const { id, agencyId, email, role } = await findLink(trx, token);
  await trx
    .deleteFrom('invitationLinks')
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(expired);
  if (await findAccount(trx, email))
    throw new HttpError(
      409,
      'This address now has an account. Sign in, and ask your manager to invite you again.',
    ).withCode('already-exists');

  const agentId = await createAccount(trx, { ...chosen, email, roleId: ROLE.agent });
  const invitationId = await createInvitation(trx, { agencyId, agentId });
  await answerInvitation(trx, agentId, invitationId, 'ACCEPTED');
  await forgetNotifications(trx, { accountId: agentId, kinds: ['invitation'] });
  await trx.updateTable('memberships').set({ role }).where('accountId', '=', agentId).execute();
  return { email, agencyName: await nameOf(trx, agencyId) };
}

export async function declineLink(trx: Db, token: string): Promise<void> {
  const { id, agencyId, email } = await findLink(trx, token);
  await trx.updateTable('invitationLinks').set({ isDeclined: 1 }).where('id', '=', id).execute();
  await tellManagers(trx, { id, agencyId, email }, '{{name}} declined your invitation');
}

export async function withdrawLink(db: Db, agencyId: number, id: number): Promise<void> {
  await db
    .deleteFrom('invitationLinks')
    .where((eb) => eb.and({ id, agencyId }))
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('Invitation'));
}
