import { holdsListing } from '@agent-panel/domain/deals';
import { useCan } from '@agent-panel/remote-kit';
import { Loaded } from '@agent-panel/ui/core';
import { Facts, TitledBox, useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Deal, DealMoney as Money } from '@agent-panel/validation/deals';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FigureTable } from '../papers/figure-table';
import { InstalmentRow } from './instalment-row';
import { useMoneyQuery } from './money-api';
import { SHARE_LABELS } from './money-labels';
import { InstalmentsDialog, SharesDialog } from './plan-dialogs';

function Boxes({ deal, money }: { deal: Deal; money: Money }): ReactNode {
  const { t } = useTranslation();
  const aed = useAed();
  const setsShares = useCan('settle-firm-deals');
  const isAlone = useCan('keep-books') && !setsShares;
  const [form, setForm] = useState<'instalments' | 'shares'>();
  const dialog = { deal, money, onClose: () => setForm(undefined) };
  const { canSettle, stage, hasMoney } = deal;
  const { received, shares } = money;
  const ifAny = (amount: number): string | false => amount > 0 && aed(amount);

  return (
    <>
      <TitledBox
        title={t('Instalments')}
        action={
          canSettle && (
            <Button size="small" onClick={() => setForm('instalments')}>
              {t('Edit Instalments')}
            </Button>
          )
        }
      >
        <ul className={styles.rows}>
          {money.instalments.map((instalment) => (
            <InstalmentRow
              key={instalment.id}
              {...{ deal, money, instalment }}
              canRecord={canSettle && (holdsListing(stage) || hasMoney)}
            />
          ))}
        </ul>
        {money.supplier.trn === null && deal.vatPercent > 0 && (
          <p className={styles.quiet}>
            {t('No VAT is charged until a TRN is given under Invoice Details.')}
          </p>
        )}
        {canSettle && (
          <Facts
            items={[
              [t('Received in all'), ifAny(received.total)],
              [t('Of that, VAT'), ifAny(received.vat)],
              [t("Of that, the co-broker's"), ifAny(received.coBroker)],
              [t('Of that, to refund'), ifAny(received.toRefund)],
            ]}
          />
        )}
      </TitledBox>
      {!isAlone && shares.length > 0 && (
        <TitledBox
          title={t('Shares')}
          action={
            setsShares && (
              <Button size="small" onClick={() => setForm('shares')}>
                {t('Edit Shares')}
              </Button>
            )
          }
        >
          <FigureTable
            head={[t('Member'), t('In all'), t('Due so far')]}
            rows={shares.map(({ name, role, part, amount, due }) => [
              `${name} · ${t(SHARE_LABELS[role])} · ${part}%`,
              aed(amount),
              aed(due),
            ])}
          />
        </TitledBox>
      )}
      {form === 'instalments' && <InstalmentsDialog {...dialog} />}
      {form === 'shares' && <SharesDialog {...dialog} />}
    </>
  );
}

export function DealMoney({ deal }: { deal: Deal }): ReactNode {
  const query = useMoneyQuery(deal.id);
  return <Loaded query={query}>{(money) => <Boxes deal={deal} money={money} />}</Loaded>;
}
