import { useMediaQuery } from '@agent-panel/ui/core';
import { ConfigProvider } from 'antd';
import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWidgetLocale } from '../language/language-preference';
import { useSite } from '../remotes/site';
import { useIsDark } from './theme-preference';
import { accentTokens, DARK, LIGHT } from './themes';

export function ThemeProvider({ children }: { children: ReactNode }): ReactNode {
  const { i18n } = useTranslation();
  const locale = useWidgetLocale();
  const isDark = useIsDark();
  const accent = useSite().site?.config.brand?.accent;
  // On a phone each of antd's animations is a wait, and several renders.
  const motion = !useMediaQuery('(prefers-reduced-motion: reduce), (pointer: coarse)');

  const theme = useMemo(() => {
    const chosen = isDark ? DARK : LIGHT;
    return {
      ...chosen,
      token: { ...chosen.token, ...(accent && accentTokens(accent, isDark)), motion },
    };
  }, [isDark, accent, motion]);

  const wave = useMemo(() => ({ disabled: !motion }), [motion]);

  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = isDark ? 'dark' : 'light';
  }, [isDark]);

  return (
    <ConfigProvider theme={theme} wave={wave} locale={locale} direction={i18n.dir()}>
      {children}
    </ConfigProvider>
  );
}
