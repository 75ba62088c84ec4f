import { useFormat } from '@agent-panel/ui/core';
import type { ListedInquiry } from '@agent-panel/validation/leads';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './inquiries.module.css';
import { useTimes } from './use-times';

/** When an inquiry came, and until it is answered, how long it has waited. */
export function ReceivedTime({ inquiry }: { inquiry: ListedInquiry }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const time = useTimes().since(inquiry.createdAt);
  return (
    <div className={styles.received}>
      {inquiry.status === 'NEW' && !inquiry.isImported && (
        <div>{t('Waiting {{time}}', { time })}</div>
      )}
      <time className={styles.quiet} dateTime={inquiry.createdAt}>
        {format.dateTime(inquiry.createdAt)}
      </time>
    </div>
  );
}
