import { failureOf } from '@agent-panel/api-client';
import { ROLE } from '@agent-panel/domain/core';
import { LoadFailure } from '@agent-panel/ui/core';
import { Card, Flex, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ProfileEditor } from './editor/profile-editor';
import { useProfileQuery } from './profile-api';
import { ClientReviews } from './reviews/client-reviews';

export function ProfileView(): ReactNode {
  const { t } = useTranslation();
  const { data: profile, error, refetch } = useProfileQuery(undefined);

  if (profile) {
    return (
      <Flex vertical gap="middle">
        <ProfileEditor profile={profile} />
        {profile.roleId === ROLE.agent && <ClientReviews agentId={profile.loginId} />}
      </Flex>
    );
  }
  if (error) {
    const { status } = failureOf(error);
    const title = status
      ? t('Failed to load profile: {{status}}', { status })
      : t('Failed to load profile data');
    return <LoadFailure title={title} error={error} onRetry={refetch} />;
  }
  return (
    <Card role="status" aria-label={t('Loading')}>
      <Skeleton active avatar paragraph={{ rows: 8 }} />
    </Card>
  );
}
