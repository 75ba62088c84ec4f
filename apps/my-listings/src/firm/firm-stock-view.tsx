import { LoadFailure } from '@agent-panel/ui/core';
import { Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MyListingsView } from '../my-listings-view';
import { useColleaguesQuery, useOwnProfileQuery } from './firm-api';
import { FirmContext } from './firm-context';

export function FirmStockView(): ReactNode {
  const { t } = useTranslation();
  const [colleagues, profile] = [useColleaguesQuery(undefined), useOwnProfileQuery(undefined)];
  const failed = [colleagues, profile].find(({ data, error }) => error && !data);

  if (failed)
    return (
      <LoadFailure
        title={t("The firm's stock could not be loaded")}
        error={failed.error}
        onRetry={failed.refetch}
      />
    );
  if (!colleagues.data || !profile.data) return <Skeleton active />;
  const { id, agency, grants } = profile.data;
  return (
    <FirmContext
      value={{
        id: agency?.id ?? id,
        colleagues: colleagues.data,
        canAssign: grants.includes('edit-firm-stock'),
      }}
    >
      <MyListingsView />
    </FirmContext>
  );
}
