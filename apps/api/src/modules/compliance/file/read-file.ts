import type { Affiliated } from '@agent-panel/domain/core';
import type { DealFile, FormFacts } from '@agent-panel/validation/deals';
import type { Db } from '../../../platform/database/tables';
import type { Translate } from '../../../platform/http/languages';
import { billingOf, bookOfDeal, findDeal, keepsFile, readDeal, type StoredDeal } from '../../deals';
import { openableBy } from '../../documents';
import { privateDetailsSeenBy } from '../../listings';
import { personKeptBy } from '../../people';
import { readProfile } from '../../profiles';
import { inReadersWords, rulesOf } from '../rules';
import { screenDeal } from '../screening/hits';
import { listStatuses, screeningState } from '../screening/list-store';
import { loadFile, type LoadedItem } from './load-file';

const seenDetails = (db: Db, caller: Affiliated, { listingId }: StoredDeal) =>
  db
    .selectFrom('privateDetails')
    .innerJoin('listings', 'listings.id', 'listingId')
    .select('unitNumber')
    .where('listings.id', '=', listingId)
    .where(privateDetailsSeenBy(caller))
    .executeTakeFirst();

/**
 * The parties are screened afresh, so "clear" is never that of an earlier name or list. Of what is reused, the caller
 * gets only what they could read where it is kept.
 */
export async function readFile(
  db: Db,
  caller: Affiliated,
  id: number,
  translate: Translate,
): Promise<DealFile> {
  const deal = await findDeal(db, caller, id);
  await screenDeal(db, { dealId: id });
  const file = await loadFile(db, deal);
  const shown = await readDeal(db, caller, id);
  const canDecide = keepsFile(caller, deal);
  const lists = await listStatuses(db, bookOfDeal(deal));
  const kept = await db
    .selectFrom('people')
    .select(['id', 'name', 'phones', 'emails'])
    .where('id', 'in', [0, ...file.parties.flatMap(({ personId }) => personId ?? [])])
    .where(personKeptBy(caller))
    .execute();
  const seesListing = (await seenDetails(db, caller, deal)) !== undefined;
  const seesSource = ({ reusedFrom: from = 'deal' }: LoadedItem): boolean =>
    typeof from === 'object'
      ? kept.some((person) => person.id === from.personId)
      : from === 'deal' || seesListing;

  const items = [];
  for (const item of file.items) {
    const documents = await openableBy(db, caller, item.documents);
    items.push({
      ...inReadersWords(item, translate),
      ...(!seesSource(item) && item.own),
      documents: documents.map((document) => ({ ...document, isReused: document.dealId === null })),
    });
  }
  return {
    ...{
      canDecide,
      items,
      payments: file.payments,
      signOff: file.signOff,
      keptUntil: file.keptUntil,
    },
    digest: canDecide ? file.digest : '',
    parties: file.parties.map(({ role, personId, identity }) => {
      const person = kept.find((each) => each.id === personId);
      const known = person && identity;
      return {
        role,
        name:
          known?.facts.legalName ??
          person?.name ??
          (role === 'client' ? shown.clientName : shown.ownerName),
        contactId: person?.id ?? null,
        phone: JSON.parse(person?.phones ?? '[]')[0] ?? null,
        email: JSON.parse(person?.emails ?? '[]')[0] ?? null,
        idNumber: known?.facts.idNumber ?? null,
        isExposed: known?.facts.isExposed ?? null,
        risk: known?.risk ?? null,
      };
    }),
    screening: {
      lists,
      lacksParty: file.lacksParty,
      state: screeningState(lists, file),
      hits: canDecide ? file.hits : [],
    },
    needsReport: file.row?.needsReport === 1,
    reportReference: canDecide ? (file.row?.reportReference ?? null) : null,
    letGoAt: file.row?.letGoAt ?? null,
  };
}

export async function readFormFacts(db: Db, caller: Affiliated, id: number): Promise<FormFacts> {
  const deal = await findDeal(db, caller, id);
  const bookId = bookOfDeal(deal);
  const { name, address } = await billingOf(db, bookId);
  const [firm, agent] = [await readProfile(db, bookId), await readProfile(db, deal.agentId)];
  const listing = await db
    .selectFrom('listings')
    .select('landArea')
    .where('id', '=', deal.listingId)
    .executeTakeFirst();
  const viewing = await db
    .selectFrom('viewings')
    .select('startsAt')
    .where('inquiryId', '=', deal.inquiryId)
    .where('listingId', '=', deal.listingId)
    .where('cancelledAt', 'is', null)
    .orderBy('startsAt', 'desc')
    .executeTakeFirst();
  return {
    firm: { name, address, orn: firm.orn ?? agent.orn, licence: firm.ded ?? agent.ded },
    broker: { name: agent.name, brn: agent.brn, phone: agent.mobile },
    unitNumber:
      JSON.parse(deal.unit ?? 'null')?.number ??
      (await seenDetails(db, caller, deal))?.unitNumber ??
      null,
    squareFeet: listing?.landArea ?? null,
    viewedAt: viewing?.startsAt ?? null,
    terms: (await rulesOf(db, bookId)).terms,
  };
}
