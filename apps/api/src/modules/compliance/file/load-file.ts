import { createHash } from 'node:crypto';
import { CLIENT_LIMITS, dayAfter } from '@agent-panel/domain/deals';
import { dubaiDate } from '@agent-panel/domain/listings';
import type { ChecklistItem, DealFile, FileItem, Hit } from '@agent-panel/validation/deals';
import { sql, type Selectable, type Updateable } from 'kysely';
import type { Db } from '../../../platform/database/tables';
import { bookOfDeal, tenancyOf, type StoredDeal } from '../../deals';
import { documentsWhere, type DocumentRow } from '../../documents';
import { isFromTheirTime } from '../../people';
import type { DealFilesTable } from '../compliance-tables';
import { identityDocuments } from '../identity/identity-store';
import { readStamp } from '../keepers';
import { partiesOf, type Party } from '../parties';
import { rulesOf } from '../rules';
import { hitsWhere } from '../screening/hits';

type Values = Pick<FileItem, 'number' | 'expiresOn' | 'checked'> & { documents: DocumentRow[] };

/** What a person, the listing or the deal already has for an item. */
interface Reused extends Partial<Values> {
  from: 'listing' | 'deal' | Party;
}

export interface LoadedItem extends ChecklistItem, Values, Pick<FileItem, 'state'> {
  /** What was entered on the deal itself. */
  own: Pick<Values, 'number' | 'expiresOn'>;
  reusedFrom?: Reused['from'];
}

/** All of a deal's file, whoever may see it. */
export interface LoadedFile {
  deal: StoredDeal;
  row?: Selectable<DealFilesTable>;
  parties: Party[];
  items: LoadedItem[];
  payments: DealFile['payments'];
  hits: Hit[];
  isHeld: boolean;
  /** Its client or, unless it is off-plan, its owner is not named. */
  lacksParty: boolean;
  digest: string;
  signOff: DealFile['signOff'];
  keptUntil: string | null;
}

const keptUntil = ({ closedOn }: StoredDeal): string | null =>
  closedOn && dayAfter(closedOn, CLIENT_LIMITS.lockedYears * 12, 'month');

export async function writeFileRow(
  trx: Db,
  dealId: number,
  change: Updateable<DealFilesTable>,
): Promise<void> {
  await trx
    .insertInto('dealFiles')
    .values({ ...change, dealId })
    .onConflict((conflict) => conflict.column('dealId').doUpdateSet({ ...change, dealId }))
    .execute();
}

async function reusedFor(db: Db, deal: StoredDeal, parties: Party[]): Promise<Map<string, Reused>> {
  const reused = new Map<string, Reused>([
    ['ejari', { from: 'deal', number: tenancyOf(deal)?.ejariNumber }],
  ]);
  for (const party of parties) {
    if (party.personId === null) continue;
    reused.set(`${party.role}-id`, {
      from: party,
      number: party.identity?.facts.idNumber,
      expiresOn: party.identity?.facts.idExpiresOn,
      checked: readStamp(party.identity?.checked),
      documents: await identityDocuments(db, party.personId),
    });
  }
  if (deal.listingId === null) return reused;

  // Once the home has another owner, its details are no longer those of this deal.
  const details = await db
    .selectFrom('privateDetails')
    .selectAll()
    .where('listingId', '=', deal.listingId)
    .where(
      sql<boolean>`not exists (select 1 from ownerships where "listingId" = ${deal.listingId} and since > ${deal.createdAt})`,
    )
    .executeTakeFirst();
  const ownerId = parties.find(({ role }) => role === 'owner')?.personId;
  const isOwners = ownerId ? isFromTheirTime('documents', [ownerId]) : sql`1 = 1`;
  const deeds = sql<boolean>`("listingId" = ${deal.listingId} and kind = 'title-deed' and ${isOwners})`;
  return reused
    .set('title-deed', {
      from: 'listing',
      number: details?.titleDeedNumber,
      documents: await documentsWhere(db, deeds),
    })
    .set('form-a', {
      from: 'listing',
      number: details?.formANumber,
      expiresOn: details?.agreementExpiry,
    });
}

/** A closed deal's papers had to be valid when it closed. */
function stateOf(
  { number, expiresOn, checked, documents }: Values,
  { closedOn }: StoredDeal,
): FileItem['state'] {
  if (number === null && documents.length === 0) return 'missing';
  if (expiresOn && expiresOn < (closedOn ?? dubaiDate(new Date()))) return 'expired';
  return checked ? 'done' : 'unchecked';
}

async function itemsOf(
  db: Db,
  deal: StoredDeal,
  checklist: ChecklistItem[],
  reused: Map<string, Reused>,
): Promise<LoadedItem[]> {
  const rows = await db
    .selectFrom('fileItems')
    .selectAll()
    .where('dealId', '=', deal.id)
    .orderBy('key')
    .execute();
  const documents = await documentsWhere(db, sql`"dealId" = ${deal.id}`);
  const dropped = rows.filter(
    ({ key, number }) =>
      !checklist.some((item) => item.key === key) &&
      (number !== null || documents.some(({ itemKey }) => itemKey === key)),
  );
  return [...checklist, ...dropped].map(({ key, label, about }) => {
    const row = rows.find((each) => each.key === key);
    const had = reused.get(key);
    const own = { number: row?.number ?? null, expiresOn: row?.expiresOn ?? null };
    const ownDocuments = documents.filter(({ itemKey }) => itemKey === key);
    const isAllReused = own.number === null && own.expiresOn === null && ownDocuments.length === 0;
    const values = {
      number: own.number ?? had?.number ?? null,
      expiresOn: own.expiresOn ?? had?.expiresOn ?? null,
      checked: readStamp(row?.checked) ?? (isAllReused ? (had?.checked ?? null) : null),
      documents: [...ownDocuments, ...(had?.documents ?? [])],
    };
    return {
      key,
      label,
      about,
      own,
      ...values,
      reusedFrom: had?.from,
      state: stateOf(values, deal),
    };
  });
}

export async function loadFile(db: Db, deal: StoredDeal): Promise<LoadedFile> {
  const rules = await rulesOf(db, bookOfDeal(deal));
  const row = await db
    .selectFrom('dealFiles')
    .selectAll()
    .where('dealId', '=', deal.id)
    .executeTakeFirst();
  const parties = row?.letGoAt ? [] : (await partiesOf(db, [deal]))(deal.id);
  const items = row?.letGoAt
    ? []
    : await itemsOf(db, deal, rules.checklists[deal.kind], await reusedFor(db, deal, parties));
  const hits = await hitsWhere(db, sql`"dealId" = ${deal.id}`);
  const payments = JSON.parse(row?.payments ?? '[]');

  const signedFor = [
    [bookOfDeal(deal), deal.price, deal.developerName, deal.coBrokerName],
    payments,
    parties.map(({ role, names, identity }) => [role, names, identity?.facts, identity?.risk]),
    items.map(({ key, number, expiresOn, documents }) => [
      key,
      number,
      expiresOn,
      documents.map(({ id }) => id),
    ]),
  ];
  const digest = createHash('sha256').update(JSON.stringify(signedFor)).digest('base64url');
  const hasParty = (role: Party['role']): boolean => parties.some((party) => party.role === role);
  const signed = readStamp(row?.signed);
  return {
    ...{ deal, row, parties, items, payments, hits, digest },
    isHeld: hits.some(({ state }) => state !== 'cleared'),
    lacksParty: !hasParty('client') || (deal.kind !== 'off-plan' && !hasParty('owner')),
    keptUntil: keptUntil(deal),
    signOff: {
      signed,
      isRequired: rules.requiresSignOff,
      isAsked: row?.isAsked === 1,
      isStale: signed !== null && deal.stage !== 'won' && row?.signedDigest !== digest,
    },
  };
}
