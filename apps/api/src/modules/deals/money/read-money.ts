import type { Affiliated } from '@agent-panel/domain/core';
import { collectedOf, splitFee, toDirhams, total } from '@agent-panel/domain/deals';
import type { DealMoney } from '@agent-panel/validation/deals';
import type { Db } from '../../../platform/database/tables';
import { notFound } from '../../../platform/http/http-error';
import { nameOf } from '../../firms';
import { canSettle, dealSeenBy } from '../deal-queries';
import { bookOfDeal } from '../deals-table';
import { billingOf } from './billing-details';
import { instalmentsOf } from './instalment-store';
import { invoicesOf, presentInvoice } from './invoices';
import { describeInstalments } from './payers';
import { presentReceipt, receiptsOf } from './receipts';
import { sharesOf } from './share-store';

/** The deal's agent gets the amounts and their own share. Payers' names and papers are for whoever records money. */
export async function readMoney(db: Db, caller: Affiliated, id: number): Promise<DealMoney> {
  const deal = await db
    .selectFrom('deals')
    .selectAll()
    .where('id', '=', id)
    .where(dealSeenBy(caller))
    .executeTakeFirstOrThrow(() => notFound('Deal'));
  const isSettler = canSettle(caller, deal);
  const papersOf = isSettler ? [id] : [];
  const [receipts, invoices] = [await receiptsOf(db, papersOf), await invoicesOf(db, papersOf)];
  const instalments = await describeInstalments(
    db,
    (await instalmentsOf(db, id)).map((each) => ({ ...each, instalmentId: each.id })),
  );

  const collected = total(instalments.map(collectedOf));
  const split = splitFee(collected, deal.coBrokerPercent, await sharesOf(db, id));
  const toRefund = total(instalments.map(({ owedFils }) => Math.max(-owedFils, 0)));
  const seen = split.shares.filter(({ memberId }) => isSettler || memberId === caller.id);
  const agents = total(seen.map(({ agent }) => agent));
  const shares = [];
  for (const share of seen)
    shares.push({
      ...share,
      name: await nameOf(db, share.memberId),
      amount: toDirhams(share.agentFils),
      due: toDirhams(share.agent),
    });

  return {
    id,
    supplier: await billingOf(db, bookOfDeal(deal)),
    instalments: instalments.map((each) => ({
      ...each,
      payerName: isSettler ? each.payerName : null,
      amount: toDirhams(each.amountFils),
      net: toDirhams(each.netFils),
      vat: toDirhams(each.vatFils),
      invoiced: toDirhams(each.invoicedFils),
      received: toDirhams(each.receivedFils),
      owed: toDirhams(each.owedFils),
      receipts: receipts.filter(({ instalmentId }) => instalmentId === each.id).map(presentReceipt),
      invoices: invoices.filter(({ instalmentId }) => instalmentId === each.id).map(presentInvoice),
    })),
    shares,
    received: {
      total: toDirhams(deal.receivedFils),
      vat: toDirhams(deal.receivedFils - toRefund - collected),
      coBroker: toDirhams(split.coBroker),
      agents: toDirhams(agents),
      firm: toDirhams(collected - split.coBroker - agents),
      toRefund: toDirhams(toRefund),
    },
  };
}
