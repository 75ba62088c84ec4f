import type { Affiliated } from '@agent-panel/domain/core';
import type {
  ClientsAnswers,
  Identity,
  IdentityInput,
  IdentityReview,
} from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/tables';
import { badField } from '../../../platform/http/http-error';
import { openableBy } from '../../documents';
import { linkEnded, linkTo } from '../../links';
import { notify } from '../../notifications';
import { findKeptPerson } from '../../people';
import { readStamp, requireKeeper, stampOf } from '../keepers';
import { dealsOfPerson } from '../parties';
import { remindOfDeals } from '../reminders';
import { NOT_LET_GO, screenPerson } from '../screening/hits';
import {
  filledFrom,
  identityDocuments,
  identityLinks,
  identityOf,
  writeIdentity,
} from './identity-store';

export async function readIdentity(
  db: Db,
  caller: Affiliated,
  personId: number,
): Promise<Identity> {
  const { phones } = await findKeptPerson(db, caller, personId);
  const identity = await identityOf(db, personId);
  const [link] = await identityLinks.show(db, [personId]);
  return {
    ...identity,
    rated: readStamp(identity.rated),
    checked: readStamp(identity.checked),
    documents: await openableBy(db, caller, await identityDocuments(db, personId)),
    link: linkTo('identity', link),
    phone: phones[0] ?? null,
  };
}

async function followFacts(trx: Db, personId: number): Promise<void> {
  await screenPerson(trx, { personId });
  await remindOfDeals(
    trx,
    await trx.selectFrom('deals').selectAll().where(dealsOfPerson(personId)).execute(),
  );
}

export async function changeFacts(
  trx: Db,
  personId: number,
  { version, ...facts }: IdentityInput,
): Promise<void> {
  await writeIdentity(trx, { personId, version }, () => ({ facts }));
  await followFacts(trx, personId);
}

/** A check ends the client's link, so that nobody who holds it can change what was checked. */
export async function reviewIdentity(
  trx: Db,
  caller: Affiliated,
  personId: number,
  { risk, isChecked, version }: IdentityReview,
): Promise<void> {
  const stamp = JSON.stringify(await stampOf(trx, caller));
  if (isChecked) {
    if ((await identityDocuments(trx, personId)).length === 0)
      throw badField('isChecked', 'Add a copy of their ID before you mark it as checked.');
    await identityLinks.end(trx, [personId]);
  }
  await writeIdentity(trx, { personId, version }, () => ({
    ...(risk !== undefined && { risk, rated: risk && stamp }),
    ...(isChecked !== undefined && { checked: isChecked ? stamp : null }),
  }));
}

/** Their ID has to be checked again once its copies change. Only a manager deletes one that a won deal's file has. */
export async function followIdDocument(
  trx: Db,
  personId: number,
  deleter: Affiliated | null,
): Promise<void> {
  if (deleter) {
    const won = trx
      .selectFrom('deals')
      .selectAll()
      .where(dealsOfPerson(personId))
      .where('stage', '=', 'won');
    for (const deal of await won.where(NOT_LET_GO).execute()) requireKeeper(deleter, deal);
  }
  await writeIdentity(trx, { personId }, () => ({ checked: null }));
}

/** The client reaches whoever is responsible for them now, who may not be the link's maker. */
export async function openRequest(
  db: Db,
  token: string,
): Promise<{ personId: number; agentId: number; expiresAt: string }> {
  const link = await identityLinks.open(db, token);
  const person = await db
    .selectFrom('people')
    .select(['id as personId', sql<number>`coalesce("agentId", "bookId")`.as('agentId')])
    .where('id', '=', link?.subjectId ?? 0)
    .executeTakeFirst();
  if (!person || !link?.expiresAt) throw linkEnded();
  return { ...person, expiresAt: link.expiresAt };
}

export async function takeAnswers(trx: Db, token: string, answers: ClientsAnswers): Promise<void> {
  const { personId, agentId } = await openRequest(trx, token);
  const sentAt = new Date().toISOString();
  await writeIdentity(trx, { personId }, ({ facts }) => ({
    // That somebody is politically exposed is the firm's to take back.
    facts: { ...filledFrom(answers, facts), ...(facts.isExposed && { isExposed: true }) },
    sentAt,
  }));
  await followFacts(trx, personId);
  // Without their name, so that an erasure has nothing to find here.
  await notify(trx, agentId, {
    kind: 'identity-sent',
    title: 'A client has sent their identity details',
    link: `?section=clients&open=${personId}`,
    subjectId: personId,
    subjectName: '',
    detail: null,
  });
}
