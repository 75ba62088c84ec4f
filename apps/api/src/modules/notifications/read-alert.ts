import { ROLE } from '@agent-panel/domain/core';
import type { FastifyInstance } from 'fastify';

/** A notification as it is sent to someone who is away from the dashboard, in their language. */
export interface Alert {
  kind: string;
  subjectId: number;
  title: string;
  detail: string | null;
  /** From the site's root. */
  path: string;
  email: string;
  translate: FastifyInstance['translators']['en'];
}

/** Null once it has been forgotten, or its account deactivated. */
export async function readAlert(
  { db, translators }: FastifyInstance,
  notificationId: number,
): Promise<Alert | null> {
  const row = await db
    .selectFrom('notifications')
    .innerJoin('accounts', 'accounts.id', 'notifications.accountId')
    .leftJoin('profiles', 'profiles.accountId', 'accounts.id')
    .select(['kind', 'subjectId', 'title', 'link', 'subjectName', 'detail'])
    .select(['accounts.email', 'accounts.roleId', 'profiles.languagePreference'])
    .where('notifications.id', '=', notificationId)
    .where('accounts.isActive', '=', 1)
    .executeTakeFirst();
  if (!row) return null;
  const translate = translators[row.languagePreference ?? 'en'];
  return {
    ...row,
    translate,
    title: translate(row.title).replace('{{name}}', () => row.subjectName),
    path: (row.roleId === ROLE.agent ? '/dashboard' : '/desk') + row.link,
  };
}
