import { callTo } from '@agent-panel/api-client';
import { FILE_FILTERS } from '@agent-panel/domain/deals';
import { useHost } from '@agent-panel/remote-kit';
import {
  DateInput,
  EmptyState,
  Loaded,
  PagedList,
  periodOf,
  readValue,
  RowList,
  Tag,
  usePageParam,
} from '@agent-panel/ui/core';
import { TitledBox, recordStyles as styles } from '@agent-panel/ui/deals';
import type { FileRow } from '@agent-panel/validation/deals';
import { Form, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { stageLabels } from '../../board/stage-labels';
import { ExportButton } from '../../export-button';
import { useOptions } from '../../use-options';
import { complianceApi } from '../compliance-api';
import { FILTER_LABELS } from '../compliance-labels';
import { NotAdvice } from '../screening-parts';
import { BrokerCards } from './broker-cards';
import layout from './compliance.module.css';
import { FileRules } from './file-rules';
import { SanctionLists } from './sanction-lists';

function Row({ row }: { row: FileRow }): ReactNode {
  const { t } = useTranslation();
  const { setParams } = useHost().navigation;
  const { id, listingName, agentName, kind, stage, done, items, waitsFor, isHeld } = row;
  return (
    <li>
      <button
        type="button"
        className={styles.words}
        onClick={() => setParams({ deal: id, part: 'file' })}
      >
        <strong>
          <bdi>{listingName}</bdi>
        </strong>
        <span className={styles.quiet}>
          <bdi>{agentName}</bdi> · {t(stageLabels(kind)[stage])} ·{' '}
          {t('{{done}} of {{items}} checked', { done, items })}
        </span>
      </button>
      {isHeld && <Tag color="error">{t('On hold')}</Tag>}
      {waitsFor.map((filter) => (
        <Tag key={filter} color="warning">
          {t(FILTER_LABELS[filter])}
        </Tag>
      ))}
    </li>
  );
}

function PeriodDownload(): ReactNode {
  const { t } = useTranslation();
  const [form] = Form.useForm();
  const [from, to] = [
    readValue<string>(Form.useWatch('from', form)),
    readValue<string>(Form.useWatch('to', form)),
  ];
  return (
    <TitledBox title={t('For an inspection')}>
      <p className={styles.quiet}>
        {t('The files of the deals that were made or closed in a period, with an index.')}
      </p>
      <Form
        form={form}
        name="period"
        layout="vertical"
        className={styles.pair}
        initialValues={periodOf('year')}
      >
        <Form.Item name="from" label={t('From')}>
          <DateInput />
        </Form.Item>
        <Form.Item name="to" label={t('To')}>
          <DateInput />
        </Form.Item>
      </Form>
      <div>
        <ExportButton
          fileName={`deals-${from}-${to}.zip`}
          call={callTo('GET /api/compliance/files/download', {
            params: { from: from ?? '', to: to ?? '' },
          })}
        >
          {t('Download the Files')}
        </ExportButton>
      </div>
    </TitledBox>
  );
}

export function Compliance(): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const [page, setPage] = usePageParam();
  const show = FILE_FILTERS.find((each) => each === params['show']) ?? 'all';
  const query = complianceApi.useDealFilesQuery(
    { show, page },
    { refetchOnMountOrArgChange: true },
  );
  const rulesQuery = complianceApi.useComplianceQuery(undefined);
  return (
    <div className={layout.office}>
      <div className={styles.stack}>
        <Select
          aria-label={t('Which files')}
          style={{ inlineSize: 220 }}
          value={show}
          options={useOptions(FILTER_LABELS)}
          onChange={(next) => setParams({ show: next, page: undefined })}
        />
        <PagedList
          query={query}
          onPage={setPage}
          empty={
            <EmptyState
              title={t('No such files')}
              description={t('Each deal has a file. Open a deal, and press File.')}
            />
          }
        >
          {(rows) => (
            <RowList>
              {rows.map((row) => (
                <Row key={row.id} row={row} />
              ))}
            </RowList>
          )}
        </PagedList>
        <PeriodDownload />
        <NotAdvice />
      </div>
      <div className={styles.stack}>
        <Loaded query={rulesQuery}>
          {(rules) => (
            <>
              <SanctionLists rules={rules} />
              <FileRules rules={rules} />
            </>
          )}
        </Loaded>
        <BrokerCards />
      </div>
    </div>
  );
}
