import { lazyDialog, UserAvatar } from '@agent-panel/ui/core';
import type { Profile } from '@agent-panel/validation/agents';
import { KeyOutlined, LogoutOutlined, SafetyOutlined } from '@ant-design/icons';
import { Button, Flex, Popover } from 'antd';
import { memo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { NavigateFunction } from 'react-router-dom';
import { liftGuards, useConfirmLeave } from '../host/leave-guard';
import { LanguageSwitch } from '../language/language-switch';
import { stopPush } from '../notifications/web-push';
import { session } from '../session';
import styles from './frame.module.css';

const PasswordDialog = lazyDialog(async () => (await import('./password-dialog')).PasswordDialog);
const SecurityDialog = lazyDialog(
  async () => (await import('../security/security-dialog')).SecurityDialog,
);

export const ProfileMenu = memo(function ProfileMenu({
  profile,
  navigate,
}: {
  profile: Profile;
  navigate: NavigateFunction;
}): ReactNode {
  const { t, i18n } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  const [dialog, setDialog] = useState<'password' | 'security'>();
  const confirmLeave = useConfirmLeave();
  const name = profile.name || t('User');

  async function signOut(): Promise<void> {
    setIsOpen(false);
    if (!(await confirmLeave())) return;
    // The route rules lead to the sign-in page. Whoever signs in next should not return to this section.
    liftGuards();
    await navigate({ search: '' });
    // The server forgets the subscription with the sign-in, whether or not the browser does.
    stopPush().catch(() => undefined);
    await session.signOut();
  }

  function open(chosen: typeof dialog): void {
    setIsOpen(false);
    setDialog(chosen);
  }

  const card = (
    <div className={styles.profileCard}>
      <Flex gap="small" align="center">
        <UserAvatar url={profile.profilePicture} size={44} />
        <div>
          <strong>
            <bdi>{name}</bdi>
          </strong>
          <div className={styles.email}>
            <bdi>{profile.email}</bdi>
          </div>
        </div>
      </Flex>
      <LanguageSwitch onSwitch={() => setIsOpen(false)} />
      <Button icon={<KeyOutlined aria-hidden />} onClick={() => open('password')}>
        {t('Change Password')}
      </Button>
      <Button icon={<SafetyOutlined aria-hidden />} onClick={() => open('security')}>
        {t('Security')}
      </Button>
      <Button icon={<LogoutOutlined aria-hidden />} onClick={signOut}>
        {t('Sign Out')}
      </Button>
    </div>
  );

  return (
    <>
      <Popover
        trigger="click"
        placement={i18n.dir() === 'rtl' ? 'bottomLeft' : 'bottomRight'}
        arrow={false}
        open={isOpen}
        content={card}
        // Inside the header, so that Tab goes from the button into the menu.
        getPopupContainer={(button) => button.parentElement ?? document.body}
        onOpenChange={setIsOpen}
      >
        <Button
          type="text"
          className={styles.profileButton}
          aria-label={t('Profile menu, {{name}}', { name })}
          aria-expanded={isOpen}
        >
          <UserAvatar url={profile.profilePicture} size={34} />
          <bdi className={styles.profileName}>{name}</bdi>
        </Button>
      </Popover>
      {dialog === 'password' && <PasswordDialog onClose={() => setDialog(undefined)} />}
      {dialog === 'security' && <SecurityDialog onClose={() => setDialog(undefined)} />}
    </>
  );
});
