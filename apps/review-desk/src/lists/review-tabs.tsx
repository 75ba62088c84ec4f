import type { ReviewTab } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import { Tabs } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const TABS: ReviewTab[] = ['pending', 'approved', 'rejected'];

/** What waits for a decision comes first. */
export function ReviewTabs({ children }: { children(tab: ReviewTab): ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const tab = TABS.find((known) => known === params['tab']) ?? 'pending';
  const labels = { pending: t('Pending'), approved: t('Approved'), rejected: t('Rejected') };
  return (
    <Tabs
      activeKey={tab}
      items={TABS.map((key) => ({
        key,
        label: labels[key],
        children: key === tab && children(key),
      }))}
      onChange={(key) => setParams({ tab: key, page: undefined })}
    />
  );
}
