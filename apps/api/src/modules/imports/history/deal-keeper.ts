import { leadStatusAfter } from '@agent-panel/domain/deals';
import { isRental } from '@agent-panel/domain/listings';
import type { DealCells } from '@agent-panel/validation/import';
import { sql } from 'kysely';
import { allowsMove } from '../../compliance';
import {
  addImportedDeal,
  changeImportedDeal,
  countImportedDeals,
  dealSeenBy,
  findDeal,
  hasDeal,
  readImportedDeal,
  removeImportedDeals,
  type DealHome,
  type DealValues,
} from '../../deals';
import { addImportedLeads, leadsOfSame, removeImportedLeads, type ImportedLead } from '../../leads';
import { withoutBlanks, type RecordKeeper, type Run } from './record-keeper';

const NO_NUMBER = '—';

/** A listing that is now offered otherwise, or is a colleague's own, leaves the deal to describe its unit. */
function homeOf({ caller }: Run, { listing, reference }: ImportedLead, deal: DealCells): DealHome {
  const fits =
    listing &&
    (listing.firmId !== null || listing.agentId === caller.id) &&
    (deal.kind === null || isRental(listing.saleTypeId) === (deal.kind === 'lease'));
  if (fits) return { listingId: listing.id };
  const building = deal.building || (listing?.name ?? reference.slice(0, 200));
  return { unit: { building, number: deal.unit || NO_NUMBER } };
}

/** The client's latest lead, or else one that is added for the deal. */
async function clientOf(
  { db, caller, importId }: Run,
  row: ImportedLead,
  at: Date,
): Promise<{ id?: number; agentId: number } | undefined> {
  if (!row.name) return undefined;
  const [lead] = (await leadsOfSame(db, caller, [row]))(row);
  if (lead) return lead;
  const status = leadStatusAfter(row.deal?.stage ?? 'offer', [], false);
  const [id] = await addImportedLeads(
    db,
    caller,
    [{ ...row, status, receivedAt: at.toISOString() }],
    importId,
  );
  return { id, agentId: row.holder.agentId };
}

async function addDeal(run: Run, row: ImportedLead, deal: DealCells): Promise<number> {
  const at = new Date(
    row.receivedAt ?? (deal.closedOn ? `${deal.closedOn}T00:00+04:00` : Date.now()),
  );
  const client = await clientOf(run, row, at);
  return addImportedDeal(run.db, run.caller, homeOf(run, row, deal), deal, {
    at,
    importId: run.importId,
    agentId: (row.agentEmail ? null : client?.agentId) ?? row.holder.agentId,
    inquiryId: client?.id,
    source: row.source,
    note: row.message || null,
  });
}

export const dealKeeper: RecordKeeper = {
  column: 'dealId',
  rowsAtOnce: 20,
  isHeld: (caller) =>
    sql`exists (select 1 from deals where deals.id = "dealId" and ${dealSeenBy(caller)})`,
  identityOf: ({ name, reference, deal, recordId }) => [
    name,
    reference,
    deal?.building,
    deal?.unit,
    deal?.price,
    deal?.closedOn,
    recordId,
  ],
  valuesOf: ({ deal, reference }) => ({
    ...withoutBlanks({
      stage: deal?.stage,
      price: deal?.price,
      closedOn: deal?.closedOn,
      isPaid: deal?.isPaid,
    }),
    // Only a won deal is paid or unpaid, so a No that stood beside an open one is news when it is won.
    ...(deal?.stage && deal.stage !== 'won' && { isPaid: null }),
    ...deal?.fee,
    home: [reference, deal?.building, deal?.unit].join().toLowerCase(),
  }),
  isAlike: (said, values, hasOwnId) =>
    said['home'] === values['home'] && (hasOwnId || !said['closedOn']),
  // A client's open deal on a home is the one that a later file closes.
  standInFor: ({ name, reference, deal }) =>
    reference || deal?.unit ? [name, reference, deal?.building, deal?.unit] : null,
  async known(run, rows) {
    const known = new Map<ImportedLead, null>();
    for (const row of rows)
      if (
        row.deal &&
        (row.deal.unit || row.reference) &&
        (await hasDeal(run.db, run.caller, homeOf(run, row, row.deal), row.deal, run.importId))
      )
        known.set(row, null);
    return known;
  },
  async add(run, rows) {
    const ids = [];
    for (const row of rows) if (row.deal) ids.push(await addDeal(run, row, row.deal));
    return ids;
  },
  read: ({ db }, id) => readImportedDeal(db, id),
  async holdsBack({ db, caller }, { id, said }, { stage, price }: Partial<DealValues>) {
    if (!stage) return false;
    const deal = await findDeal(db, caller, id);
    // Its listing and its lead followed a win that was made here, and would not follow a file back.
    if (deal.stage === 'won' && said['stage'] !== 'won' && stage !== 'won') return true;
    return !(await allowsMove(db, { ...deal, price: price ?? deal.price }, stage));
  },
  write: ({ db }, id, change) => changeImportedDeal(db, id, change),
  count: ({ db, caller, importId }) => countImportedDeals(db, caller, importId),
  async remove({ db, caller, importId }) {
    const removed = await removeImportedDeals(db, caller, importId);
    await removeImportedLeads(db, caller, importId);
    return removed;
  },
};
