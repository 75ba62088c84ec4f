import { LoadFailure } from '@agent-panel/ui/core';
import { Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props<Data> {
  query: { currentData?: Data; error?: unknown; refetch(): unknown };
  children(data: Data): ReactNode;
}

/** These queries are polled. One that fails keeps what it showed, and with it any dialog that is being filled in. */
export function Answered<Data>({
  query: { currentData, error, refetch },
  children,
}: Props<Data>): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {error != null && (
        <LoadFailure title={t('This could not be loaded')} error={error} onRetry={refetch} />
      )}
      {currentData === undefined ? error == null && <Skeleton active /> : children(currentData)}
    </>
  );
}
