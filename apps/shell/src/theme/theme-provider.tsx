import { useMediaQuery } from '@agent-panel/ui';
import { ConfigProvider } from 'antd';
import enGB from 'antd/es/locale/en_GB';
import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useIsDark } from './theme-preference';
import { DARK, LIGHT } from './themes';

/** The UAE writes the day first, and a date field says so. */
const LOCALE: typeof enGB = {
  ...enGB,
  DatePicker: enGB.DatePicker && {
    ...enGB.DatePicker,
    lang: { ...enGB.DatePicker.lang, placeholder: 'DD/MM/YYYY' },
  },
};

export function ThemeProvider({ children }: { children: ReactNode }): ReactNode {
  const isDark = useIsDark();
  const motion = !useMediaQuery('(prefers-reduced-motion: reduce)');

  const theme = useMemo(() => {
    const chosen = isDark ? DARK : LIGHT;
    return { ...chosen, token: { ...chosen.token, motion } };
  }, [isDark, motion]);

  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = isDark ? 'dark' : 'light';
  }, [isDark]);

  return (
    <ConfigProvider theme={theme} locale={LOCALE}>
      {children}
    </ConfigProvider>
  );
}
