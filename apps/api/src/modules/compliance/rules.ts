import { randomUUID } from 'node:crypto';
import type { Message } from '@agent-panel/domain/core';
import { DEAL_KINDS, type DealKind } from '@agent-panel/domain/deals';
import type { ChecklistItem, Compliance, ComplianceInput } from '@agent-panel/validation/deals';
import type { Updateable } from 'kysely';
import { flag, type Db } from '../../platform/database/tables';
import type { Translate } from '../../platform/http/languages';
import type { ComplianceRulesTable } from './compliance-tables';

const STANDARD_ITEMS = {
  'client-id': { label: "Client's identity", about: 'client' },
  'owner-id': { label: "Owner's identity", about: 'owner' },
  'title-deed': { label: 'Title deed', about: 'owner' },
  'form-a': { label: 'Form A', about: 'owner' },
  'form-b': { label: 'Form B', about: 'client' },
  'form-f': { label: 'Form F', about: 'both' },
  booking: { label: 'Booking form', about: 'client' },
  contract: { label: 'Contract', about: 'both' },
  ejari: { label: 'Ejari', about: 'both' },
} as const;

const itemsOf = (...keys: (keyof typeof STANDARD_ITEMS)[]): ChecklistItem[] =>
  keys.map((key) => ({ key, ...STANDARD_ITEMS[key] }));

const STANDARD_CHECKLISTS: Record<DealKind, ChecklistItem[]> = {
  resale: itemsOf('client-id', 'owner-id', 'title-deed', 'form-a', 'form-b', 'form-f'),
  'off-plan': itemsOf('client-id', 'booking', 'contract'),
  lease: itemsOf('client-id', 'owner-id', 'title-deed', 'contract', 'ejari'),
};
const STANDARD_LABELS: string[] = Object.values(STANDARD_ITEMS).map(({ label }) => label);

/** A label that the firm wrote stays as written. */
export const inReadersWords = <Item extends ChecklistItem>(
  item: Item,
  translate: Translate,
): Item =>
  STANDARD_LABELS.includes(item.label) ? { ...item, label: translate(item.label) } : item;

export type Rules = Omit<Compliance, 'lists' | 'fetchFailure'> & { fetchFailure: Message | null };

export async function rulesOf(db: Db, bookId: number): Promise<Rules> {
  const row = await db
    .selectFrom('complianceRules')
    .selectAll()
    .where('bookId', '=', bookId)
    .executeTakeFirst();
  const standardTerms = { 'form-i': null, viewing: null, offer: null, tenancy: null };
  return {
    requiresSignOff: row?.requiresSignOff === 1,
    fetchesUnList: row?.fetchesUnList === 1,
    fetchFailure: JSON.parse(row?.fetchFailure ?? 'null'),
    checklists: { ...STANDARD_CHECKLISTS, ...JSON.parse(row?.checklists ?? '{}') },
    terms: { ...standardTerms, ...JSON.parse(row?.terms ?? '{}') },
  };
}

export async function writeRules(
  trx: Db,
  bookId: number,
  change: Updateable<ComplianceRulesTable>,
): Promise<void> {
  await trx
    .insertInto('complianceRules')
    .values({ ...change, bookId })
    .onConflict((conflict) => conflict.column('bookId').doUpdateSet({ ...change, bookId }))
    .execute();
}

/** A standard item that comes back, in any language, is that item again, so it reuses what it did. */
function withKeys(
  items: (Omit<ChecklistItem, 'key'> & { key?: string })[],
  translate: Translate,
): ChecklistItem[] {
  const taken = new Set<string>();
  return items.map(({ key, label, about }) => {
    const [standardKey, standard] =
      Object.entries(STANDARD_ITEMS).find(([, item]) =>
        [item.label, translate(item.label)].includes(label),
      ) ?? [];
    const wanted = key ?? standardKey;
    const free = wanted && !taken.has(wanted) ? wanted : randomUUID();
    taken.add(free);
    return { key: free, label: standard?.label ?? label, about };
  });
}

/** What is left out stays. */
export async function changeRules(
  trx: Db,
  bookId: number,
  input: ComplianceInput,
  translate: Translate,
): Promise<void> {
  // Held first, so that two managers' changes to different parts both stay.
  await writeRules(trx, bookId, {});
  const { checklists, terms, requiresSignOff, fetchesUnList } = await rulesOf(trx, bookId);
  for (const kind of DEAL_KINDS) {
    const items = input.checklists?.[kind];
    if (items) checklists[kind] = withKeys(items, translate);
  }
  await writeRules(trx, bookId, {
    requiresSignOff: flag(input.requiresSignOff ?? requiresSignOff),
    fetchesUnList: flag(input.fetchesUnList ?? fetchesUnList),
    ...(input.fetchesUnList !== undefined && { fetchFailure: null }),
    checklists: JSON.stringify(checklists),
    terms: JSON.stringify({ ...terms, ...input.terms }),
  });
}
