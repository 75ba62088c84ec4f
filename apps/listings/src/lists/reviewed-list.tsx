import { REVIEW_TABS, type Reviewer } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import { PageHeader, useMediaQuery } from '@agent-panel/ui/core';
import { PlusOutlined } from '@ant-design/icons';
import { Button, Tabs } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DraftList } from '../drafts/draft-list';
import { FormAhead } from '../form/form-ahead';
import styles from './reviewed-list.module.css';
import { TabResults } from './tab-results';

export function ReviewedList({ reviewer }: { reviewer: Reviewer }): ReactNode {
  const { t } = useTranslation();
  const { params, setParams, openSection } = useHost().navigation;
  const tabs = reviewer === 'admin' ? [...REVIEW_TABS, 'drafts' as const] : REVIEW_TABS;
  const tab = tabs.find((known) => known === params['tab']) ?? 'approved';
  const isTiny = useMediaQuery('(max-width: 400px)');

  const labels =
    isTiny && reviewer === 'developer'
      ? { approved: t('OK'), pending: t('Wait'), rejected: t('No') }
      : { approved: t('Approved'), pending: t('Pending'), rejected: t('Rejected') };
  const heading = {
    admin: {
      title: t('Admin Reviewed'),
      description: t('An admin approves each property before the public sees it.'),
    },
    developer: {
      title: t('Developer Reviewed'),
      description: t('A property in a project goes to its developer first, then to an admin.'),
    },
  };

  return (
    <>
      <PageHeader {...heading[reviewer]}>
        <Button
          type="primary"
          icon={<PlusOutlined aria-hidden />}
          onClick={() => openSection('add-property')}
        >
          {t('Add New Property')}
        </Button>
      </PageHeader>
      <Tabs
        activeKey={tab}
        destroyOnHidden
        className={isTiny ? styles.tight : undefined}
        tabBarGutter={isTiny ? 20 : undefined}
        items={tabs.map((key) => ({
          key,
          label: key === 'drafts' ? t('Drafts') : labels[key],
          children:
            key === tab &&
            (key === 'drafts' ? <DraftList /> : <TabResults reviewer={reviewer} tab={key} />),
        }))}
        onChange={(key) => setParams({ tab: key, page: undefined })}
      />
      <FormAhead />
    </>
  );
}
