import { randomInt } from 'node:crypto';
import type { SecondFactorSecret } from '@agent-panel/validation/core';
import { parseDigits } from 'libphonenumber-js';
import { sql } from 'kysely';
import { Secret, TOTP } from 'otpauth';
import { digestOf } from '../../platform/access/link-tokens';
import { secretsOf } from '../../platform/database/secrets/key-ring';
import type { Sealed } from '../../platform/database/secrets/lost-key';
import type { Db, Flag } from '../../platform/database/tables';
import { badField, HttpError } from '../../platform/http/http-error';

/** TOTP as every authenticator app has it (RFC 6238): SHA-1, six digits, 30 seconds. */
export interface SecondFactorsTable {
  accountId: number;
  /** Base32, sealed. */
  secret: string;
  /** 0 until a first code has shown that the app has the secret. */
  isOn: Flag;
  /** The 30-second step of the last code used. No code is taken twice. */
  lastStep: number;
  /** JSON: the digests of the recovery codes that are left. */
  recoveryDigests: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    secondFactors: SecondFactorsTable;
  }
}

const RECOVERY_CODES = 10;
/** Without letters that look like digits. Sixteen of them are 79 bits. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

/** For a query on `accounts`. */
export const HAS_SECOND_FACTOR = sql<Flag>`(select count(*) from "secondFactors" where "accountId" = accounts.id and "isOn" = 1)`;
const IS_REQUIRED = sql<Flag>`coalesce(firms."requiresSecondFactor", 0)`;
/** For a query that starts from `accountsWithPlace`. */
export const LACKS_SECOND_FACTOR = sql<Flag>`(case when ${IS_REQUIRED} = 0 then 0 else 1 - ${HAS_SECOND_FACTOR} end)`;

const SAMPLED_FACTORS = 10;

const purposeOf = (accountId: number): string => `second-factor/${accountId}`;

const factorOf = (db: Db, accountId: number) =>
  db.selectFrom('secondFactors').selectAll().where('accountId', '=', accountId).executeTakeFirst();

const changing = (db: Db, accountId: number) =>
  db.updateTable('secondFactors').where('accountId', '=', accountId);

const newRecoveryCode = (): string =>
  Array.from({ length: 4 }, () =>
    Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join(''),
  ).join('-');

const recoveryDigest = (typed: string): string =>
  digestOf(typed.toLowerCase().replace(/[\s-]/g, ''));

/** The step before and after the present one count too, for a phone whose clock is off. */
function stepOf(db: Db, { accountId, secret }: SecondFactorsTable, typed: string): number | null {
  const opened = secretsOf(db).unseal(purposeOf(accountId), secret);
  // Without the site's key, only a recovery code gets in.
  if (opened === null) return null;
  const totp = new TOTP({ secret: Secret.fromBase32(opened) });
  const timestamp = Date.now();
  const delta = totp.validate({ token: parseDigits(typed), timestamp, window: 1 });
  return delta === null ? null : totp.counter({ timestamp }) + delta;
}

export async function beginSecondFactor(
  db: Db,
  accountId: number,
  issuer: string,
  email: string,
): Promise<SecondFactorSecret> {
  const totp = new TOTP({
    issuer: issuer.replaceAll(':', ' '),
    label: email,
    secret: new Secret(),
  });
  const secret = secretsOf(db).seal(purposeOf(accountId), totp.secret.base32);
  await db
    .insertInto('secondFactors')
    .values({ accountId, secret, isOn: 0, lastStep: 0, recoveryDigests: '[]' })
    .onConflict((conflict) =>
      conflict.column('accountId').doUpdateSet({ secret }).where('secondFactors.isOn', '=', 0),
    )
    .returning('accountId')
    .executeTakeFirstOrThrow(() =>
      new HttpError(409, 'Two-step sign-in is already on.').withCode('wrong-state'),
    );
  return { secret: totp.secret.base32, uri: totp.toString() };
}

/** Returns the recovery codes, which are shown this once. */
export async function confirmSecondFactor(
  trx: Db,
  accountId: number,
  code: string,
): Promise<string[]> {
  const factor = await factorOf(trx, accountId);
  if (!factor || factor.isOn)
    throw new HttpError(409, 'Start the set-up again.').withCode('wrong-state');
  const lastStep = stepOf(trx, factor, code);
  if (lastStep === null)
    throw badField('code', 'This code is not right. Try the one that the app shows now.');
  const codes = Array.from({ length: RECOVERY_CODES }, newRecoveryCode);
  await changing(trx, accountId)
    .set({ isOn: 1, lastStep, recoveryDigests: JSON.stringify(codes.map(recoveryDigest)) })
    .execute();
  return codes;
}

/** Each update names what it replaces, so of two sign-ins with one code only one gets in. */
async function spendCode(db: Db, factor: SecondFactorsTable, code: string): Promise<boolean> {
  const { accountId, recoveryDigests } = factor;
  const digests: string[] = JSON.parse(recoveryDigests);
  const left = digests.filter((digest) => digest !== recoveryDigest(code));
  const lastStep = stepOf(db, factor, code);
  const spending =
    left.length < digests.length
      ? changing(db, accountId)
          .set({ recoveryDigests: JSON.stringify(left) })
          .where('recoveryDigests', '=', recoveryDigests)
      : lastStep !== null &&
        changing(db, accountId).set({ lastStep }).where('lastStep', '<', lastStep);
  return spending && (await spending.returning('accountId').execute()).length === 1;
}

/** At sign-in, once the password is right. `countGuess` may refuse. */
export async function checkSecondFactor(
  db: Db,
  accountId: number,
  code: string | undefined,
  countGuess: () => Promise<void>,
): Promise<void> {
  const factor = await factorOf(db, accountId);
  if (!factor?.isOn) return;
  if (!code?.trim())
    throw new HttpError(401, 'Enter the code from your authenticator app.').withCode(
      'code-required',
    );
  await countGuess();
  if (!(await spendCode(db, factor, code)))
    throw new HttpError(401, 'This code is not right, or has been used.').withCode('code-required');
}

export async function removeSecondFactor(db: Db, accountId: number): Promise<void> {
  await db.deleteFrom('secondFactors').where('accountId', '=', accountId).execute();
}

export async function someSealedFactors(db: Db): Promise<Sealed[]> {
  const factors = await db
    .selectFrom('secondFactors')
    .selectAll()
    .where('isOn', '=', 1)
    .limit(SAMPLED_FACTORS)
    .execute();
  return factors.map(({ accountId, secret }) => ({
    purpose: purposeOf(accountId),
    sealed: secret,
  }));
}
