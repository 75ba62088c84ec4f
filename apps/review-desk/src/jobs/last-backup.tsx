import { Loaded, useAction, useFormat } from '@agent-panel/ui/core';
import type { BackupState } from '@agent-panel/validation/core';
import { Alert, Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackUpMutation, useBackupsQuery } from './jobs-api';

function BackupAlert({ schedule, last, failure, isRunning }: BackupState): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const format = useFormat();
  const [backUp, { isLoading }] = useBackUpMutation();
  if (!schedule)
    return (
      <Alert
        showIcon
        type="warning"
        title={t('No backups are scheduled')}
        description={t('Ask whoever runs the server to set BACKUP_TO.')}
      />
    );

  const lastLine = last
    ? t('Last backup: {{time}}', { time: format.dateTime(last.at) })
    : t('No backup yet');
  const details = (
    <Flex vertical align="start" gap="small" style={{ overflowWrap: 'anywhere' }}>
      {failure && <bdi>{failure.error}</bdi>}
      {failure && <strong>{lastLine}</strong>}
      <bdi dir="ltr">{last?.place ?? schedule.to}</bdi>
      {t('Every day at {{times}}, Dubai time. Backups kept: {{kept}}', {
        times: schedule.times.join(', '),
        kept: schedule.kept,
      })}
      <Button loading={isLoading || isRunning} onClick={() => act(() => backUp(undefined))}>
        {isRunning ? t('Backing up…') : t('Back Up Now')}
      </Button>
    </Flex>
  );
  return failure ? (
    <Alert
      showIcon
      type="error"
      title={t('The backup failed on {{time}}', { time: format.dateTime(failure.at) })}
      description={details}
    />
  ) : (
    <Alert showIcon type={last ? 'success' : 'info'} title={lastLine} description={details} />
  );
}

export function LastBackup(): ReactNode {
  return (
    <div style={{ marginBlockEnd: 'var(--ant-margin)' }}>
      <Loaded<BackupState> query={useBackupsQuery(undefined, { pollingInterval: 5000 })}>
        {(state) => <BackupAlert {...state} />}
      </Loaded>
    </div>
  );
}
