import { INQUIRY_FILTERS, LEAD_HEATS } from '@agent-panel/domain/leads';
import { SearchBox, useIsNarrow } from '@agent-panel/ui/core';
import { FilterOutlined } from '@ant-design/icons';
import { Badge, Button, Select } from 'antd';
import { memo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './inquiries.module.css';
import { useStatusLabels } from './inquiry-status';
import { HEAT_LABELS, useSourceOptions } from './lead-marks';
import { useAgentOptions } from './team/assigning';
import { useInquiryFilters } from './use-inquiry-filters';

export const InquiryToolbar = memo(function InquiryToolbar(): ReactNode {
  const { t } = useTranslation();
  const labels = useStatusLabels();
  const sources = useSourceOptions();
  const agents = useAgentOptions();
  const isNarrow = useIsNarrow();
  const { query, isFiltered, change, reset } = useInquiryFilters();
  const [isOpen, setIsOpen] = useState(false);

  return (
    <div className={styles.toolbar}>
      {isNarrow && (
        <Button
          icon={<FilterOutlined aria-hidden />}
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        >
          {t('Filters')}
          {isFiltered && <Badge status="success" />}
        </Button>
      )}
      {(isOpen || !isNarrow) && (
        <>
          <SearchBox
            className={styles.search}
            value={query.q ?? ''}
            placeholder={t('Search name, email, phone or message')}
            onSearch={(q) => change({ q })}
          />
          <Select
            className={styles.filter}
            aria-label={t('Filter by status')}
            value={query.status ?? ''}
            options={[
              { value: '', label: t('All statuses') },
              ...INQUIRY_FILTERS.map((value) => ({ value, label: labels[value] })),
            ]}
            onChange={(status) => change({ status })}
          />
          <Select
            className={styles.filter}
            aria-label={t('Filter by source')}
            value={query.source ?? ''}
            options={[{ value: '', label: t('All sources') }, ...sources]}
            onChange={(source) => change({ source })}
          />
          <Select
            className={styles.filter}
            aria-label={t('Filter by next step')}
            value={query.next ?? ''}
            options={[
              { value: '', label: t('Any next step') },
              { value: 'unreached', label: t('Not reached yet') },
              { value: 'follow-up', label: t('Follow-up due') },
              { value: 'viewing', label: t('Viewing booked') },
            ]}
            onChange={(next) => change({ next })}
          />
          <Select
            className={styles.filter}
            aria-label={t('Filter by heat')}
            value={query.heat ?? ''}
            options={[
              { value: '', label: t('Any heat') },
              ...LEAD_HEATS.map((value) => ({ value, label: t(HEAT_LABELS[value]) })),
            ]}
            onChange={(heat) => change({ heat })}
          />
          {agents.length > 0 && (
            <Select<number | ''>
              className={styles.filter}
              aria-label={t('Filter by agent')}
              value={query.agentId ?? ''}
              options={[
                { value: '', label: t('All agents') },
                ...agents.map(({ value, label }) => ({ value, label })),
              ]}
              onChange={(agent) => change({ agent: String(agent) })}
            />
          )}
          <Button onClick={reset}>{t('Reset')}</Button>
        </>
      )}
    </div>
  );
});
