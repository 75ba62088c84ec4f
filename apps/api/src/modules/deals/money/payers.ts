import type { Payer } from '@agent-panel/domain/deals';
import type { Db } from '../../../platform/database/tables';
import { ownerOf } from '../deal-owner';
import type { StoredDeal } from '../deals-table';
import type { StoredInvoice } from './money-tables';

type Named = Pick<StoredInvoice, 'inquiryId' | 'personId'> & { name: string | null };

/** Who a payer is on this deal. Whoever records money is told the name, and nothing more of a lead. */
export async function findPayer(db: Db, deal: StoredDeal, payer: Payer): Promise<Named> {
  const nobody = { inquiryId: null, personId: null };
  if (payer === 'owner') {
    const { ownerId, ownerName } = await ownerOf(db, deal);
    return { ...nobody, personId: ownerId, name: ownerName };
  }
  if (payer !== 'client')
    return { ...nobody, name: payer === 'developer' ? deal.developerName : deal.coBrokerName };
  const lead = await db
    .selectFrom('inquiries')
    .select('name')
    .where('id', '=', deal.inquiryId)
    .executeTakeFirst();
  return { ...nobody, inquiryId: deal.inquiryId, name: lead?.name ?? null };
}

/** For each of these instalments: its deal, its latest invoice, and who pays as that invoice or else the deal names them. */
export async function describeInstalments<
  Row extends { instalmentId: number; dealId: number; payer: Payer },
>(
  db: Db,
  rows: Row[],
): Promise<
  (Row & { listingName: string; payerName: string | null; invoiceNumber: string | null })[]
> {
  const deals = await db
    .selectFrom('deals')
    .selectAll()
    .where('id', 'in', [0, ...rows.map(({ dealId }) => dealId)])
    .execute();
  const invoices = await db
    .selectFrom('invoices')
    .innerJoin('instalments', 'instalments.id', 'instalmentId')
    .select(['instalmentId', 'number', 'recipient'])
    .where('instalmentId', 'in', [0, ...rows.map(({ instalmentId }) => instalmentId)])
    .where('kind', '=', 'invoice')
    .where('invoicedFils', '>', 0)
    .orderBy('invoices.id', 'desc')
    .execute();
  const described = [];
  for (const row of rows) {
    const deal = deals.find(({ id }) => id === row.dealId);
    if (!deal) continue;
    const invoice = invoices.find(({ instalmentId }) => instalmentId === row.instalmentId);
    const invoiced: string | undefined = JSON.parse(invoice?.recipient ?? '{}').name;
    described.push({
      ...row,
      listingName: deal.listingName,
      payerName: invoiced ?? (await findPayer(db, deal, row.payer)).name,
      invoiceNumber: invoice?.number ?? null,
    });
  }
  return described;
}
