import { MoonOutlined, SunOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { events } from '../host/events';
import { applyThemePreference, useIsDark } from '../theme/theme-preference';
import { useSaveProfileMutation } from './shell-api';

export const ThemeToggle = memo(function ThemeToggle(): ReactNode {
  const { t } = useTranslation();
  const isDark = useIsDark();
  const [saveProfile] = useSaveProfileMutation();
  const label = isDark ? t('Switch to the light theme') : t('Switch to the dark theme');

  async function toggle(): Promise<void> {
    const themePreference = isDark ? 'light' : 'dark';
    applyThemePreference(themePreference);
    const { error } = await saveProfile({ themePreference });
    if (!error) events.emit('profile.changed');
  }

  return (
    <Button
      type="text"
      icon={isDark ? <SunOutlined /> : <MoonOutlined />}
      aria-label={label}
      title={label}
      onClick={toggle}
    />
  );
});
