import { phrase, type Affiliated } from '@agent-panel/domain/core';
import { feeOf, toDirhams, toFils, total } from '@agent-panel/domain/deals';
import type { InstalmentsInput } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/tables';
import { badField } from '../../../platform/http/http-error';
import type { Condition } from '../../../platform/search/filter-to-sql';
import { auditDeal, settlingDeal, writeDeal } from '../deal-store';
import { instalmentsOf, isFixed, writeInstalment } from './instalment-store';

/** Whether any of these instalments has an invoice, or a receipt that is not void. */
export async function hasHistory(db: Db, which: Condition): Promise<boolean> {
  const found = await db
    .selectFrom('instalments')
    .select('id')
    .where(which)
    .where(
      sql<boolean>`(exists (select 1 from invoices where "instalmentId" = instalments.id)
        or exists (select 1 from receipts where "instalmentId" = instalments.id and "voidedAt" is null))`,
    )
    .executeTakeFirst();
  return found !== undefined;
}

export function setInstalments(
  db: Db,
  caller: Affiliated,
  dealId: number,
  { instalments, version }: InstalmentsInput,
): Promise<void> {
  return settlingDeal(db, caller, { id: dealId, version }, async (trx, deal) => {
    if (total(instalments.map(({ amount }) => toFils(amount))) !== feeOf(deal))
      throw badField(
        'instalments',
        phrase('The instalments must add up to the fee, AED {{fee}}.', {
          fee: toDirhams(feeOf(deal)),
        }),
      );
    const left = new Map((await instalmentsOf(trx, dealId)).map((each) => [each.id, each]));
    for (const [index, { id, amount, ...rest }] of instalments.entries()) {
      const planned = { ...rest, amountFils: toFils(amount) };
      if (id === null) {
        await trx
          .insertInto('instalments')
          .values({ ...planned, dealId })
          .execute();
        continue;
      }
      const kept = left.get(id);
      if (!kept) throw badField('instalments', "One of these instalments is not this deal's.");
      if (isFixed(kept) && (kept.amountFils !== planned.amountFils || kept.payer !== planned.payer))
        throw badField(
          `instalments.${index}.amount`,
          'An instalment that was invoiced keeps its amount and payer.',
        );
      if (kept.receivedFils > 0 && kept.payer !== planned.payer)
        throw badField(
          `instalments.${index}.payer`,
          'An instalment with a receipt keeps its payer.',
        );
      await writeInstalment(trx, id, planned);
      left.delete(id);
    }
    const dropped: Condition = sql`id in (${sql.join([0, ...left.keys()])})`;
    if (await hasHistory(trx, dropped))
      throw badField(
        'instalments',
        'An instalment with an invoice or a receipt cannot be removed.',
      );
    await trx.deleteFrom('instalments').where(dropped).execute();
    await writeDeal(trx, deal, { isPlanned: 1 });
    await auditDeal(trx, caller, deal, 'deal-instalments');
  });
}
