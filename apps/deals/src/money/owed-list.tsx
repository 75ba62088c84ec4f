import { DEBT_AGES, type DebtAge } from '@agent-panel/domain/deals';
import { useHost } from '@agent-panel/remote-kit';
import { EmptyState, PagedList, RowList, Tag, useFormat, usePageParam } from '@agent-panel/ui/core';
import { useAed, useIdParam, recordStyles as styles } from '@agent-panel/ui/deals';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOwedQuery } from './money-api';
import { PAYER_LABELS } from './money-labels';

const AGE_LABELS: Record<DebtAge, string> = {
  'not-due': 'Not late',
  '1-30': 'Up to 30 days late',
  '31-60': 'Up to 60 days late',
  '61-90': 'Up to 90 days late',
  'over-90': 'Over 90 days late',
  'to-refund': 'To refund',
};

export function OwedList(): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const [format, aed] = [useFormat(), useAed()];
  const [page, setPage] = usePageParam();
  const [, openDeal] = useIdParam('deal');
  const chosen = DEBT_AGES.find((each) => each === params['age']);
  const query = useOwedQuery({ page, size: 20, age: chosen });

  return (
    <>
      <div className={styles.figures}>
        {query.data?.ages.map(({ age, owed }) => (
          <Button
            key={age}
            type={age === chosen ? 'primary' : 'default'}
            aria-pressed={age === chosen}
            style={{ display: 'grid', gap: 0, blockSize: 64, alignContent: 'center' }}
            onClick={() => setParams({ age: age === chosen ? undefined : age, page: undefined })}
          >
            <span>{t(AGE_LABELS[age])}</span>
            <strong>{aed(Math.abs(owed))}</strong>
          </Button>
        ))}
      </div>
      <PagedList
        query={query}
        onPage={setPage}
        empty={
          <EmptyState
            title={t('Nothing is owed')}
            description={t('An instalment is listed here once it has a due date.')}
          />
        }
      >
        {(debts) => (
          <RowList>
            {debts.map(
              ({
                id,
                dealId,
                listingName,
                payer,
                payerName,
                invoiceNumber,
                dueOn,
                daysLate,
                owed,
              }) => (
                <li key={id}>
                  <button type="button" className={styles.words} onClick={() => openDeal(dealId)}>
                    <strong>
                      <bdi>{payerName ?? t(PAYER_LABELS[payer])}</bdi>
                    </strong>
                    <bdi className={styles.quiet}>{listingName}</bdi>
                    <span className={styles.quiet}>{invoiceNumber ?? t('Not invoiced')}</span>
                  </button>
                  <Tag color={daysLate > 0 && owed > 0 ? 'error' : undefined}>
                    {owed < 0 ? t('To refund') : t('Due {{day}}', { day: format.date(dueOn) })}
                  </Tag>
                  <strong>{aed(Math.abs(owed))}</strong>
                </li>
              ),
            )}
          </RowList>
        )}
      </PagedList>
    </>
  );
}
