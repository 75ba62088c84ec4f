import { failureOf } from '@agent-panel/api-client';
import type { InvitationStatus } from '@agent-panel/domain/core';
import { useHost } from '@agent-panel/remote-kit';
import { EmptyState, LoadFailure, SearchBox, usePageParam } from '@agent-panel/ui/core';
import { TeamOutlined } from '@ant-design/icons';
import { Button, Card, Flex, Skeleton } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { InvitationCard } from './invitation-card';
import { useInvitationsQuery } from './invitations-api';
import styles from './invitations.module.css';

export function InvitationList({
  agentId,
  status,
}: {
  agentId: number;
  status?: InvitationStatus;
}): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const [page, setPage] = usePageParam();
  const search = params['q'];
  const { data, currentData, error, refetch } = useInvitationsQuery({
    agentId,
    page,
    status,
    search,
  });

  const isPastTheEnd = page > 0 && currentData?.content.length === 0;
  const pages = data?.totalPages ?? 1;
  useEffect(() => {
    if (isPastTheEnd) setPage(Math.min(page, pages) - 1, { replace: true });
  }, [isPastTheEnd, page, pages, setPage]);

  function results(): ReactNode {
    if (error) {
      const title = failureOf(error).status
        ? t('Failed to fetch agency requests')
        : t('An error occurred while fetching agency requests');
      return <LoadFailure title={title} error={error} onRetry={refetch} />;
    }
    if (data === null)
      return <LoadFailure title={t('Invalid response format')} onRetry={refetch} />;
    if (!data) {
      return (
        <Card role="status" aria-label={t('Loading')}>
          <Skeleton active avatar />
        </Card>
      );
    }
    if (data.content.length === 0) {
      const titles = {
        PENDING: t('No pending invitations found'),
        ACCEPTED: t('No accepted invitations found'),
        REJECTED: t('No rejected invitations found'),
      };
      return (
        <EmptyState
          icon={<TeamOutlined />}
          title={status ? titles[status] : t('No invitations found')}
          description={
            search
              ? t('Try adjusting your search criteria')
              : t('Invitations will appear here when available')
          }
        />
      );
    }
    return (
      <>
        {data.content.map((invitation) => (
          <InvitationCard
            key={invitation.id}
            invitation={invitation}
            onView={() => setParams({ open: invitation.id })}
          />
        ))}
        <Flex component="nav" aria-label={t('Pages')} justify="center" align="center" gap="middle">
          {pages > 1 && (
            <Button disabled={page === 0} onClick={() => setPage(page - 1)}>
              {t('Previous')}
            </Button>
          )}
          <span className={styles.quiet}>
            {t('Page {{page}} of {{pages}}', { page: page + 1, pages })}
          </span>
          {pages > 1 && (
            <Button disabled={page >= pages - 1} onClick={() => setPage(page + 1)}>
              {t('Next')}
            </Button>
          )}
        </Flex>
      </>
    );
  }

  return (
    <Flex vertical gap="middle">
      <div className={styles.search}>
        <SearchBox
          value={search ?? ''}
          placeholder={t('Search agencies by name or address')}
          onSearch={(q) => setParams({ q, page: undefined }, { replace: true })}
        />
      </div>
      {results()}
    </Flex>
  );
}
