import { failureOf } from '@agent-panel/api-client';
import { useCan, useHost } from '@agent-panel/remote-kit';
import { EmptyState, PagedList, PageHeader, useIsNarrow, usePageParam } from '@agent-panel/ui/core';
import type { Inquiry } from '@agent-panel/validation/leads';
import { PlusOutlined, UploadOutlined } from '@ant-design/icons';
import { Alert, Button, Flex } from 'antd';
import { memo, useCallback, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ExportButton } from './export-button';
import { LIVE, useSearchInquiriesQuery } from './inquiries-api';
import { InquiryCards } from './inquiry-cards';
import { InquiryTable } from './inquiry-table';
import { InquiryToolbar } from './inquiry-toolbar';
import { SummaryCards } from './summary-cards';
import { TeamContext } from './team/assigning';
import { useInquiryFilters } from './use-inquiry-filters';

export const InquiryList = memo(function InquiryList(): ReactNode {
  const { t } = useTranslation();
  const { setParams, hasSection, openSection } = useHost().navigation;
  const filters = useInquiryFilters();
  const [, setPage] = usePageParam();
  const List = useIsNarrow() ? InquiryCards : InquiryTable;
  const query = useSearchInquiriesQuery(filters.query, LIVE);
  const { data, currentData, error, refetch } = query;
  const open = useCallback(({ id }: Inquiry) => setParams({ open: id }), [setParams]);
  const canAdd = useCan('sell');

  const status = error && failureOf(error).status;
  const failure = status
    ? t('Failed to fetch inquiries. Status: {{status}}', { status })
    : t('An unexpected error occurred');

  const empty = (
    <EmptyState
      title={t('No inquiries found')}
      description={
        filters.isFiltered
          ? t('Nothing matches this search and these filters.')
          : t('When someone asks about one of your public properties, it appears here.')
      }
    >
      {filters.isFiltered && <Button onClick={filters.reset}>{t('Show all inquiries')}</Button>}
    </EmptyState>
  );

  return (
    <TeamContext value={data?.team}>
      <PageHeader
        title={t('Inquiry Management')}
        description={t(
          'Everyone who has asked about your properties. New inquiries appear by themselves.',
        )}
      >
        <ExportButton />
        {hasSection('bulk-upload') && (
          <Button
            icon={<UploadOutlined aria-hidden />}
            onClick={() => openSection('bulk-upload', { import: 'leads' })}
          >
            {t('Import Leads')}
          </Button>
        )}
        {canAdd && (
          <Button
            type="primary"
            icon={<PlusOutlined aria-hidden />}
            onClick={() => setParams({ add: 1 })}
          >
            {t('Add Lead')}
          </Button>
        )}
      </PageHeader>
      <Flex vertical gap="middle">
        <SummaryCards counts={data?.counts} />
        <InquiryToolbar />
        {error && currentData && (
          <Alert
            showIcon
            type="error"
            title={failure}
            action={
              <Button size="small" onClick={refetch}>
                {t('Retry')}
              </Button>
            }
          />
        )}
        <div aria-busy={!currentData && !error}>
          <PagedList
            keepsLast
            query={{ ...query, error: !currentData && error }}
            failure={failure}
            empty={empty}
            onPage={setPage}
          >
            {(inquiries) => <List inquiries={inquiries} onOpen={open} />}
          </PagedList>
        </div>
      </Flex>
    </TeamContext>
  );
});
