import { useCan } from '@agent-panel/remote-kit';
import { Loaded, useAction, useFormat } from '@agent-panel/ui/core';
import { TitledBox, useAed, useIdParam, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Statement } from '@agent-panel/validation/deals';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FigureTable } from '../papers/figure-table';
import { PaperDialog } from '../papers/paper-dialog';
import { PeriodSelect, usePeriod } from '../period-select';
import { useStatementQuery, useVoidPayoutMutation } from './money-api';

const LINE_LABELS = {
  earned: 'Earned',
  'taken-back': 'Taken back',
  paid: 'Paid',
  'paid-back': 'Paid back',
};

function Lines({
  statement: { opening, closing, lines },
  canVoid,
}: {
  statement: Statement;
  canVoid?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const [act, format, aed, period] = [useAction(), useFormat(), useAed(), usePeriod()];
  const [voidPayout] = useVoidPayoutMutation();
  const askToVoid = (id: number): Promise<boolean> =>
    act(() => voidPayout(id), {
      ask: { title: t('Void this payment?'), okText: t('Void'), isDanger: true },
      success: t('Payment voided'),
    });
  return (
    <FigureTable
      head={[t('Description'), t('Amount')]}
      rows={[
        [t('Owed before {{day}}', { day: format.date(period.from) }), aed(opening)],
        ...lines.map(({ day, kind, listingName, reference, payoutId, amount }) => [
          <>
            {[format.date(day), t(LINE_LABELS[kind]), listingName ?? reference]
              .filter(Boolean)
              .join(' · ')}{' '}
            {canVoid && payoutId && (
              <Button size="small" onClick={() => askToVoid(payoutId)}>
                {t('Void')}
              </Button>
            )}
          </>,
          aed(amount),
        ]),
        [
          t('Owed on {{day}}', { day: format.date(period.to) }),
          <strong key="closing">{aed(closing)}</strong>,
        ],
      ]}
    />
  );
}

/** The caller's own, or that of the member in the address. */
export function PayStatement(): ReactNode {
  const { t } = useTranslation();
  const [memberId] = useIdParam('member');
  const canVoid = useCan('settle-firm-deals');
  const [isPrinting, setIsPrinting] = useState(false);
  const query = useStatementQuery({ ...usePeriod(), memberId });
  return (
    <>
      <div className={styles.actions}>
        <PeriodSelect />
      </div>
      <Loaded query={query}>
        {(statement) => {
          const title = t('Statement of {{name}}', { name: statement.name });
          return (
            <TitledBox
              title={title}
              action={
                <Button size="small" onClick={() => setIsPrinting(true)}>
                  {t('Print')}
                </Button>
              }
            >
              <p className={styles.quiet}>{t('Pay falls due as the firm receives the money.')}</p>
              <Lines statement={statement} canVoid={canVoid} />
              {isPrinting && (
                <PaperDialog
                  title={title}
                  from={statement.firm}
                  onClose={() => setIsPrinting(false)}
                >
                  <Lines statement={statement} />
                </PaperDialog>
              )}
            </TitledBox>
          );
        }}
      </Loaded>
    </>
  );
}
