import { useHost } from '@agent-panel/remote-kit';
import { LoadFailure, useAction, useFormat } from '@agent-panel/ui/core';
import { Alert, Button, Progress } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../desk.module.css';
import {
  useApprovalRunQuery,
  useApproveAllMutation,
  useStopApprovalRunMutation,
} from './queue-api';

const ASK_EVERY_MS = 1000;

/** The run goes into the address, so its progress survives a reload. */
export function ApproveAllButton({ search, count }: { search: string; count: number }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const { setParams } = useHost().navigation;
  const [approveAll] = useApproveAllMutation();
  const number = useFormat().number(count);

  const confirm = (): Promise<boolean> =>
    act(() => approveAll(search), {
      ask: {
        title: t('Approve all that match ({{number}})?', { number }),
        content: t(
          'This covers every page. Any that cannot be approved are passed over, and listed with the reason.',
        ),
        okText: t('Approve all'),
      },
      onDone: ({ id }) => setParams({ run: id, page: undefined }, { replace: true }),
    });

  return <Button onClick={confirm}>{t('Approve all ({{number}})', { number })}</Button>;
}

export function ApprovalProgress({ runId }: { runId: string }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const format = useFormat();
  const { setParams } = useHost().navigation;
  const [stopRun, { isLoading: isStopping }] = useStopApprovalRunMutation();
  const [isFinished, setIsFinished] = useState(false);
  const {
    data: run,
    error,
    refetch,
  } = useApprovalRunQuery(runId, {
    pollingInterval: isFinished ? 0 : ASK_EVERY_MS,
    refetchOnFocus: false,
  });
  if (run?.isFinished && !isFinished) setIsFinished(true);

  const stop = (): Promise<boolean> => act(() => stopRun(runId));

  if (error)
    return (
      <LoadFailure title={t('The progress could not be loaded')} error={error} onRetry={refetch} />
    );
  if (!run) return null;

  const { total, approved, passedOver, reasons } = run;
  const figures = { approved: format.number(approved), total: format.number(total) };
  const outcome = passedOver > 0 ? 'warning' : 'success';
  const dismiss = (): void => setParams({ run: undefined }, { replace: true });
  return (
    <Alert
      showIcon
      role="status"
      className={styles.notice}
      type={isFinished ? outcome : 'info'}
      closable={isFinished && { onClose: dismiss, closeIcon: true, 'aria-label': t('Dismiss') }}
      title={t('Approved {{approved}} of {{total}}', figures)}
      action={
        !isFinished && (
          <Button size="small" loading={isStopping} onClick={stop}>
            {t('Stop')}
          </Button>
        )
      }
      description={
        <>
          {!isFinished && (
            <Progress
              aria-label={t('Approving')}
              percent={Math.floor((100 * (approved + passedOver)) / Math.max(total, 1))}
            />
          )}
          {passedOver > 0 && t('Passed over: {{number}}', { number: format.number(passedOver) })}
          {passedOver > 0 && (
            <ul className={styles.passedOver} tabIndex={0}>
              {reasons.map(({ id, name, reference, message: reason }) => (
                <li key={id}>
                  <strong>
                    <bdi>{name}</bdi>
                  </strong>{' '}
                  (<bdi>{reference}</bdi>): {reason}
                </li>
              ))}
              {passedOver > reasons.length && <li>{t('The rest are still in the queue.')}</li>}
            </ul>
          )}
        </>
      }
    />
  );
}
