import type { Profile, ProfileInput } from '@agent-panel/validation';
import type { Db } from '../database/tables';

export function readProfile(db: Db, accountId: number): Promise<Profile> {
  return db
    .selectFrom('accounts')
    .select([
      'id',
      'id as loginId',
      'roleId',
      'name',
      'email',
      'profilePicture',
      'themePreference',
      'lastLoginDate',
    ])
    .where('id', '=', accountId)
    .executeTakeFirstOrThrow();
}

export async function updateProfile(
  db: Db,
  accountId: number,
  changes: ProfileInput,
): Promise<void> {
  if (Object.keys(changes).length === 0) return;
  await db.updateTable('accounts').set(changes).where('id', '=', accountId).execute();
}
