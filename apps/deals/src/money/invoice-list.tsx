import { callTo } from '@agent-panel/api-client';
import { useCan } from '@agent-panel/remote-kit';
import {
  EmptyState,
  PagedList,
  RowList,
  SearchBox,
  useFormat,
  usePageParam,
} from '@agent-panel/ui/core';
import { useAed, useIdParam, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Invoice, MoneyExport } from '@agent-panel/validation/deals';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ExportButton } from '../export-button';
import { InvoicePaper } from '../papers/invoice-paper';
import { PeriodSelect, usePeriod } from '../period-select';
import { useOptions } from '../use-options';
import { BillingDialog } from './invoice-dialogs';
import { useBillingQuery, useInvoicesQuery } from './money-api';

const EXPORT_LABELS: Record<MoneyExport, string> = {
  invoices: 'Invoices',
  receipts: 'Receipts',
  pay: "Agents' pay",
};

function Exports(): ReactNode {
  const period = usePeriod();
  const paysAgents = useCan('settle-firm-deals');
  return (
    <div className={styles.actions}>
      <PeriodSelect />
      {useOptions(EXPORT_LABELS)
        .filter(({ value }) => paysAgents || value !== 'pay')
        .map(({ value: what, label }) => (
          <ExportButton
            key={what}
            fileName={`${what}.csv`}
            call={callTo('GET /api/money/export-csv', { params: { ...period, what } })}
          >
            {label}
          </ExportButton>
        ))}
    </div>
  );
}

export function InvoiceList(): ReactNode {
  const { t } = useTranslation();
  const [format, aed] = [useFormat(), useAed()];
  const [page, setPage] = usePageParam();
  const [, openDeal] = useIdParam('deal');
  const [q, setQ] = useState('');
  const [open, setOpen] = useState<Invoice | 'details'>();
  const close = (): void => setOpen(undefined);
  const billing = useBillingQuery(undefined);
  const query = useInvoicesQuery({ q, page, size: 20 });

  return (
    <>
      <div className={styles.toolbar}>
        <SearchBox className={styles.search} value={q} placeholder={t('Number')} onSearch={setQ} />
        <Button
          loading={billing.isLoading}
          onClick={() => (billing.data ? setOpen('details') : billing.refetch())}
        >
          {t('Invoice Details')}
        </Button>
      </div>
      <PagedList
        query={query}
        onPage={setPage}
        empty={
          <EmptyState
            title={t('Nothing found')}
            description={t("Issue an invoice from a deal's instalments.")}
          />
        }
      >
        {(invoices) => (
          <RowList>
            {invoices.map((each) => (
              <li key={each.id}>
                <button type="button" className={styles.words} onClick={() => setOpen(each)}>
                  <strong>
                    <bdi>{each.number}</bdi> · {aed(each.corrects ? -each.gross : each.gross)}
                  </strong>
                  <bdi>{each.recipient?.name}</bdi>
                  <span className={styles.quiet}>{format.date(each.issuedOn)}</span>
                </button>
                <Button size="small" onClick={() => openDeal(each.dealId)}>
                  {t('Deal')}
                </Button>
              </li>
            ))}
          </RowList>
        )}
      </PagedList>
      <h2 className={styles.heading}>{t('Export CSV')}</h2>
      <Exports />
      <p className={styles.quiet}>
        {t(
          'This site prints and exports invoices. It transmits no e-invoice: that takes an accredited provider.',
        )}
      </p>
      {open === 'details' && billing.data && (
        <BillingDialog billing={billing.data} onClose={close} />
      )}
      {typeof open === 'object' && <InvoicePaper invoice={open} onClose={close} />}
    </>
  );
}
