import { RISKS } from '@agent-panel/domain/deals';
import { identityFacts, type IdentityFacts } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import { secretsOf } from '../../../platform/database/secrets/key-ring';
import { LOST_KEY, type Sealed } from '../../../platform/database/secrets/lost-key';
import type { Db } from '../../../platform/database/tables';
import { HttpError } from '../../../platform/http/http-error';
import { defineLink } from '../../../platform/links/secret-links';
import { documentsWhere, type DocumentRow } from '../../documents';
import type { Parties } from '../../firms';
import type { LeadsRefiled } from '../../people';
import { finishTask } from '../../tasks';
import type { IdentitiesTable } from '../compliance-tables';

export type StoredIdentity = Omit<IdentitiesTable, 'sealed'> & { facts: IdentityFacts };

export const identityLinks = defineLink('identity', { isShownAgain: true });

/** A leaver must not go on changing the details of the firm's clients through the links that they made. */
export async function endLeaversLinks(trx: Db, { agencyId, agentId }: Parties): Promise<void> {
  const clients = sql<number>`(select id from people where "bookId" = ${agencyId})`;
  const links = await identityLinks.show(trx, clients);
  await identityLinks.end(
    trx,
    links.filter(({ makerId }) => makerId === agentId).map(({ subjectId }) => subjectId),
  );
}

const purposeOf = (personId: number): string => `identity/${personId}`;

export async function identitiesOf(
  db: Db,
  personIds: (number | null)[],
): Promise<StoredIdentity[]> {
  const ids = [0, ...personIds.filter((id) => id !== null)];
  const rows = await db.selectFrom('identities').selectAll().where('personId', 'in', ids).execute();
  return rows.map(({ sealed, ...row }) => {
    const opened = secretsOf(db).unseal(purposeOf(row.personId), sealed);
    if (opened === null) throw new HttpError(503, LOST_KEY);
    return { ...row, facts: JSON.parse(opened) };
  });
}

export async function someSealedIdentity(db: Db): Promise<Sealed[]> {
  const rows = await db.selectFrom('identities').select(['personId', 'sealed']).limit(1).execute();
  return rows.map(({ personId, sealed }) => ({ purpose: purposeOf(personId), sealed }));
}

/** Until something is recorded, it has only the nationality from their page. */
export async function identityOf(db: Db, personId: number): Promise<StoredIdentity> {
  const [stored] = await identitiesOf(db, [personId]);
  if (stored) return stored;
  const person = await db
    .selectFrom('people')
    .select('nationality')
    .where('id', '=', personId)
    .executeTakeFirst();
  const facts = { ...identityFacts.parse({}), nationality: person?.nationality ?? null };
  return {
    personId,
    facts,
    version: 0,
    risk: null,
    rated: null,
    checked: null,
    sentAt: null,
    taskId: null,
  };
}

/** Their own, and the IDs that came with the leads in their book or with a listing while they owned it. */
export const identityDocuments = (db: Db, personId: number): Promise<DocumentRow[]> =>
  documentsWhere(
    db,
    sql`id in (
      select id from documents where "personId" = ${personId}
      union all select documents.id from inquiries join documents on "inquiryId" = inquiries.id
      where inquiries."personId" = ${personId} and kind = 'id'
      union all select documents.id from ownerships join documents on documents."listingId" = ownerships."listingId"
      where ownerships."personId" = ${personId} and kind = 'id'
        and since <= "createdAt" and (until is null or until > "createdAt"))`,
  );

/** The one way in which an identity changes. Other facts need checking again, and another expiry ends its task. */
export async function writeIdentity(
  trx: Db,
  { personId, version }: { personId: number; version?: number },
  change: (before: StoredIdentity) => Partial<StoredIdentity>,
): Promise<void> {
  const before = await identityOf(trx, personId);
  const { facts, ...after } = { ...before, ...change(before), personId };
  if (JSON.stringify(facts) !== JSON.stringify(before.facts)) after.checked = null;
  if (before.taskId && facts.idExpiresOn !== before.facts.idExpiresOn) {
    await finishTask(trx, before.taskId);
    after.taskId = null;
  }
  const sealed = secretsOf(trx).seal(purposeOf(personId), JSON.stringify(facts));
  const row = { ...after, sealed, version: before.version + 1 };
  const written = await trx
    .insertInto('identities')
    .values(row)
    .onConflict((conflict) =>
      conflict.column('personId').doUpdateSet(row).where('identities.version', '=', before.version),
    )
    .returning('personId')
    .executeTakeFirst();
  if (!written || (version ?? before.version) !== before.version)
    throw new HttpError(
      409,
      'These details have changed since you opened them. Look at them again first.',
    ).withCode('stale-version');
}

/** `facts`, with its blanks filled from `others`. */
export function filledFrom(facts: IdentityFacts, others: IdentityFacts): IdentityFacts {
  const given = Object.entries(facts).filter(([, value]) =>
    Array.isArray(value) ? value.length > 0 : value !== null,
  );
  return { ...others, ...Object.fromEntries(given) };
}

/** The one who stays keeps their own facts, and takes the graver of the two ratings. */
export async function followMerge(
  trx: Db,
  { fromId, toId, inquiryId }: LeadsRefiled,
): Promise<void> {
  if (inquiryId !== undefined) return;
  await identityLinks.end(trx, [fromId]);
  await trx
    .updateTable('screeningHits')
    .set({ personId: toId })
    .where('personId', '=', fromId)
    .execute();
  const [other] = await identitiesOf(trx, [fromId]);
  if (!other) return;
  const gravity = ({ risk }: StoredIdentity): number => (risk ? RISKS.indexOf(risk) : -1);
  await writeIdentity(trx, { personId: toId }, (kept) => {
    const { risk, rated } = gravity(other) > gravity(kept) ? other : kept;
    const facts = filledFrom(kept.facts, other.facts);
    const added = other.facts.beneficialOwners.filter(
      ({ name }) => !facts.beneficialOwners.some((owner) => owner.name === name),
    );
    facts.beneficialOwners = [...facts.beneficialOwners, ...added];
    if (other.facts.isExposed) facts.isExposed = true;
    return { risk, rated, facts, sentAt: kept.sentAt ?? other.sentAt };
  });
}
