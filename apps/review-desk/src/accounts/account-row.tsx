import { ROLE_TITLES } from '@agent-panel/domain/core';
import { useSignedIn } from '@agent-panel/remote-kit';
import { Tag, useAction, useFormat } from '@agent-panel/ui/core';
import type { Account } from '@agent-panel/validation/agents';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PersonRow } from '../lists/person-row';
import { ResetPasswordDialog } from './account-dialogs';
import { useSetActiveMutation } from './accounts-api';

export function AccountRow({ account }: { account: Account }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const format = useFormat();
  const [setActive, { isLoading }] = useSetActiveMutation();
  const [isResetting, setIsResetting] = useState(false);
  const { id, name, isActive, lastLoginDate } = account;
  const isOwn = useSignedIn().id === id;

  const toggle = (): Promise<boolean> =>
    act(() => setActive({ id, isActive: !isActive }), {
      ask: isActive && {
        title: t('Deactivate {{name}}?', { name }),
        content: t(
          'They are signed out at once, and cannot sign in until you reactivate them. Their records stay, and the links that they sent stop working.',
        ),
        okText: t('Deactivate'),
        isDanger: true,
      },
      success: isActive ? t('Account deactivated') : t('Account reactivated'),
    });

  const lastSeen = lastLoginDate
    ? t('Last signed in {{date}}', { date: format.date(lastLoginDate) })
    : t('Never signed in');

  return (
    <PersonRow person={account} tag={t(ROLE_TITLES[account.roleId])} details={[lastSeen]}>
      {isOwn ? (
        <Tag color="processing">{t('You')}</Tag>
      ) : (
        <>
          <Button onClick={() => setIsResetting(true)}>{t('Reset Password')}</Button>
          <Button danger={isActive} loading={isLoading} onClick={toggle}>
            {isActive ? t('Deactivate') : t('Reactivate')}
          </Button>
        </>
      )}
      {isResetting && (
        <ResetPasswordDialog account={account} onClose={() => setIsResetting(false)} />
      )}
    </PersonRow>
  );
}
