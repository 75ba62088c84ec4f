import { can, grantsOf } from '@agent-panel/domain/core';
import { profileOutput, type Profile, type ProfileInput } from '@agent-panel/validation/agents';
import { flag, type Db, type Flag } from '../../platform/database/tables';
import {
  accountsWithPlace,
  HAS_SECOND_FACTOR,
  LACKS_SECOND_FACTOR,
  updateAccount,
} from '../accounts';
import {
  AREA_OPTIONS,
  chosenOptions,
  LANGUAGE_OPTIONS,
  NATIONALITY_OPTIONS,
} from './profile-options';

/** The profiles of these accounts in one statement, with everything that only their owners may see. */
export async function readProfiles(db: Db, accountIds: number[]): Promise<Profile[]> {
  if (accountIds.length === 0) return [];
  const rows = await accountsWithPlace(db)
    .leftJoin('profiles', 'profiles.accountId', 'accounts.id')
    .leftJoin('accounts as agency', 'agency.id', 'memberships.firmId')
    .selectAll(['accounts', 'profiles'])
    .select([HAS_SECOND_FACTOR.as('hasSecondFactor'), LACKS_SECOND_FACTOR.as('lacksSecondFactor')])
    .select(({ exists, selectFrom }) =>
      exists(selectFrom('listings').select('id')).as('siteHasStock'),
    )
    .select((eb) => [
      'agency.name as agencyName',
      eb
        .selectFrom('sessions')
        .select(eb.fn.countAll<number>().as('total'))
        .whereRef('sessions.accountId', '=', 'accounts.id')
        .where('expiresAt', '>', new Date().toISOString())
        .as('signIns'),
    ])
    .where('accounts.id', 'in', accountIds)
    .execute();

  // Parsing drops the columns that are no part of a profile.
  return rows.map((row) =>
    profileOutput.parse({
      ...row,
      loginId: row.id,
      nationality: NATIONALITY_OPTIONS.find(({ id }) => id === row.nationalityId) ?? null,
      areas: chosenOptions(AREA_OPTIONS, row.areaIds),
      languages: chosenOptions(LANGUAGE_OPTIONS, row.languageIds),
      agency: row.firmId === null ? null : { id: row.firmId, name: row.agencyName },
      grants: [
        ...grantsOf(row),
        ...(can(row, 'run-site') && !row.siteHasStock ? ['set-up-site'] : []),
      ],
      secondFactor: row.lacksSecondFactor ? 'required' : row.hasSecondFactor ? 'on' : 'off',
      languagePreference: row.languagePreference ?? 'en',
      propertyUpdates: row.propertyUpdates !== 0,
      emailAlerts: row.emailAlerts !== 0,
      pushNotifications: row.pushNotifications === 1,
      dnd: row.dnd === 1,
      isActiveProfile: row.isActive === 1,
      status: row.isActive === 1 ? 'ACTIVE' : 'INACTIVE',
      isOnline: Boolean(row.signIns),
    }),
  );
}

export async function readProfile(db: Db, accountId: number): Promise<Profile> {
  const [profile] = await readProfiles(db, [accountId]);
  if (!profile) throw new Error(`There is no account ${accountId}`);
  return profile;
}

const flagIfGiven = (value?: boolean): Flag | undefined =>
  value === undefined ? value : flag(value);

const jsonIfGiven = (ids?: number[] | null): string | null | undefined =>
  ids && JSON.stringify(ids);

/** Two statements: call it in a transaction. Kysely leaves a column alone when its value is undefined. */
export async function updateProfile(
  trx: Db,
  accountId: number,
  changes: ProfileInput,
): Promise<void> {
  const { name, profilePicture, themePreference, nationality, areas, languages, bRN, ...rest } =
    changes;
  await updateAccount(trx, accountId, { name, profilePicture, themePreference });

  const columns = {
    ...rest,
    accountId,
    brn: bRN === undefined ? rest.brn : bRN,
    nationalityId: nationality,
    areaIds: jsonIfGiven(areas),
    languageIds: jsonIfGiven(languages),
    propertyUpdates: flagIfGiven(rest.propertyUpdates),
    pushNotifications: flagIfGiven(rest.pushNotifications),
    emailAlerts: flagIfGiven(rest.emailAlerts),
    dnd: flagIfGiven(rest.dnd),
  };
  await trx
    .insertInto('profiles')
    .values(columns)
    .onConflict((conflict) => conflict.column('accountId').doUpdateSet(columns))
    .execute();
}
