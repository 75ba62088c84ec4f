import type { InquiryCounts } from '@agent-panel/domain/leads';
import { useFormat } from '@agent-panel/ui/core';
import {
  CheckCircleOutlined,
  ClockCircleOutlined,
  FireOutlined,
  MessageOutlined,
} from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './summary-cards.module.css';
import { useInquiryFilters } from './use-inquiry-filters';

export function SummaryCards({ counts }: { counts: InquiryCounts | undefined }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { query, change } = useInquiryFilters();
  const cards = [
    { key: 'total', label: t('Total'), Icon: MessageOutlined, status: undefined },
    { key: 'pending', label: t('Pending'), Icon: ClockCircleOutlined, status: 'PENDING' },
    { key: 'resolved', label: t('Resolved'), Icon: CheckCircleOutlined, status: 'FINISHED' },
    { key: 'urgent', label: t('Urgent'), Icon: FireOutlined, status: 'NEW' },
  ] as const;

  return (
    <div className={styles.cards}>
      {cards.map(({ key, label, Icon, status }) => (
        <button
          key={key}
          type="button"
          className={styles.card}
          aria-pressed={query.status === status}
          onClick={() => change({ status })}
        >
          <Icon aria-hidden className={styles.icon} data-count={key} />
          <span className={styles.label}>{label}</span>{' '}
          <strong className={styles.count}>{counts ? format.number(counts[key]) : '–'}</strong>
        </button>
      ))}
    </div>
  );
}
