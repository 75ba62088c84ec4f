import { REVIEW_TABS, type ReviewTab } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import { LoadFailure, PageHeader, useFormat, useMediaQuery } from '@agent-panel/ui/core';
import type { ListingCounts } from '@agent-panel/validation/listings';
import {
  CheckCircleOutlined,
  ClockCircleOutlined,
  CloseCircleOutlined,
  PlusOutlined,
} from '@ant-design/icons';
import { Button, Spin } from 'antd';
import { useDeferredValue, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { queryString } from '../host/sections';
import { useCountsQuery } from '../workspace/shell-api';
import styles from './overview.module.css';
import { Today } from './today';

const LIST_SECTION = 'admin-reviewed';
const ADD_SECTION = 'add-property';
/** Long enough not to repeat the call that was made beside the profile's. */
const FRESH_SECONDS = 1;

function CountCard({ tab, count }: { tab: ReviewTab; count: number | undefined }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { hasSection } = useHost().navigation;
  const { label, hint, icon } = {
    approved: {
      label: t('Approved'),
      hint: t('Cleared for the public site'),
      icon: <CheckCircleOutlined />,
    },
    pending: {
      label: t('Pending'),
      hint: t('Waiting for an admin or a developer'),
      icon: <ClockCircleOutlined />,
    },
    rejected: {
      label: t('Rejected'),
      hint: t('Edit these to submit them again'),
      icon: <CloseCircleOutlined />,
    },
  }[tab];

  const className = `${styles.card} ${styles[tab]}`;
  const content = (
    <>
      <span className={styles.label}>{label}</span>{' '}
      <span className={styles.count}>{count === undefined ? <Spin /> : format.number(count)}</span>{' '}
      <span className={styles.hint}>{hint}</span>
      <span className={styles.icon} aria-hidden>
        {icon}
      </span>
    </>
  );
  if (!hasSection(LIST_SECTION)) return <div className={className}>{content}</div>;
  return (
    <Link className={className} to={{ search: queryString({ section: LIST_SECTION, tab }) }}>
      {content}
    </Link>
  );
}

function Portfolio({ counts }: { counts: ListingCounts }): ReactNode {
  const { t } = useTranslation();
  const total = counts.approved + counts.pending + counts.rejected;
  return (
    <section className={styles.portfolio}>
      <h2 className={styles.label}>{t('Your portfolio')}</h2>
      {total > 0 && (
        <div className={styles.bar} aria-hidden>
          {REVIEW_TABS.filter((tab) => counts[tab] > 0).map((tab) => (
            <span key={tab} className={styles[tab]} style={{ flex: counts[tab] }} />
          ))}
        </div>
      )}
      <span className={styles.hint}>
        {total === 0
          ? t('You have no properties yet. Add your first one to get started.')
          : t('{{approved}} of {{count}} properties are approved.', {
              approved: counts.approved,
              count: total,
              defaultValue_one: '{{approved}} of 1 property is approved.',
            })}
      </span>
    </section>
  );
}

export function Overview({ name }: { name: string }): ReactNode {
  const { t } = useTranslation();
  const { hasSection, openSection } = useHost().navigation;
  const {
    data: counts,
    error,
    refetch,
  } = useCountsQuery(undefined, { refetchOnMountOrArgChange: FRESH_SECONDS });
  const isRoomy = useMediaQuery('(min-width: 576px)');
  // The remotes' code must not compete with the counts, so it is asked for in a later render.
  const areCardsSettled = useDeferredValue(Boolean(counts ?? error), false);

  return (
    <div className={styles.overview}>
      <PageHeader
        title={t('Dashboard Overview')}
        description={t('Welcome back, {{name}}.', { name })}
      >
        {hasSection(ADD_SECTION) && (
          <Button
            type="primary"
            icon={<PlusOutlined aria-hidden />}
            aria-label={t('Add New Property')}
            onClick={() => openSection(ADD_SECTION)}
          >
            {isRoomy ? t('Add New Property') : undefined}
          </Button>
        )}
      </PageHeader>
      {error ? (
        <LoadFailure
          title={t('Failed to fetch property counts. Please try again later.')}
          error={error}
          onRetry={refetch}
        />
      ) : (
        <>
          <div className={styles.cards}>
            {REVIEW_TABS.map((tab) => (
              <CountCard key={tab} tab={tab} count={counts?.[tab]} />
            ))}
          </div>
          {counts && <Portfolio counts={counts} />}
        </>
      )}
      {areCardsSettled && <Today />}
    </div>
  );
}
