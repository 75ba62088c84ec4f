import { RowButton } from '@agent-panel/ui/core';
import type { Profile } from '@agent-panel/validation/agents';
import { MenuOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';
import { Brand } from '../brand';
import type { MenuSection } from '../host/sections';
import { NotificationBell } from '../notifications/notification-bell';
import { SearchButton } from '../search/search-button';
import styles from './frame.module.css';
import { ProfileMenu } from './profile-menu';
import { ThemeToggle } from './theme-toggle';
import type { Kept } from './use-kept-sections';

interface Props {
  profile: Profile;
  sections: MenuSection[];
  kept: Kept[];
  /** Given where the menu is a drawer. */
  onOpenMenu?(): void;
}

export function Header({ profile, sections, kept, onOpenMenu }: Props): ReactNode {
  const { t } = useTranslation();
  // Handed down, since the hook renders its caller at every change of the address.
  const navigate = useNavigate();
  return (
    <header className={styles.header}>
      {onOpenMenu && (
        <RowButton isQuiet aria-label={t('Open menu')} onClick={onOpenMenu}>
          <MenuOutlined aria-hidden />
        </RowButton>
      )}
      <Link to="/" className={styles.home} title={t('Home')}>
        <Brand />
      </Link>
      <SearchButton sections={sections} kept={kept} />
      <ThemeToggle />
      <NotificationBell profile={profile} navigate={navigate} />
      <ProfileMenu profile={profile} navigate={navigate} />
    </header>
  );
}
