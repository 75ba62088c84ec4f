import { DecisionButton, Tag, useAction, useFormat } from '@agent-panel/ui/core';
import type { UnfinishedJob } from '@agent-panel/validation/core';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../desk.module.css';
import { useDismissJobMutation, useRetryJobMutation } from './jobs-api';

export function JobRow({ job }: { job: UnfinishedJob }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const format = useFormat();
  const [retry, { isLoading: isRetrying }] = useRetryJobMutation();
  const [dismiss, { isLoading: isDismissing }] = useDismissJobMutation();
  const { id, title, attempts, lastError, nextTryAt, createdAt } = job;

  const send = (action: typeof retry): Promise<boolean> => act(() => action(id));

  return (
    <li>
      <div className={styles.words}>
        <div className={styles.title}>
          <strong>{title}</strong>
          {nextTryAt ? (
            <Tag color="warning">
              {t('Next try {{time}}', { time: format.dateTime(nextTryAt) })}
            </Tag>
          ) : (
            <Tag color="error">{t('Failed')}</Tag>
          )}
        </div>
        <bdi>{lastError}</bdi>
        <p className={styles.quiet}>
          {t('Queued {{time}} · Tries: {{attempts}}', {
            time: format.dateTime(createdAt),
            attempts,
          })}
        </p>
      </div>
      {!nextTryAt && (
        <Flex wrap gap="small">
          <DecisionButton loading={isRetrying} onClick={() => send(retry)}>
            {t('Try Again')}
          </DecisionButton>
          <DecisionButton danger loading={isDismissing} onClick={() => send(dismiss)}>
            {t('Give Up')}
          </DecisionButton>
        </Flex>
      )}
    </li>
  );
}
