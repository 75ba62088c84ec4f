import { useMediaQuery } from '@agent-panel/ui/core';
import { ConfigProvider } from 'antd';
import { useInsertionEffect, useMemo, type ReactNode } from 'react';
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

  // A hidden section may keep an earlier theme's variables in the page. Under one class, they could win.
  const key = `theme-${isDark ? 'dark' : 'light'}${accent?.replace('#', '-') ?? ''}`;

  const theme = useMemo(() => {
    const chosen = isDark ? DARK : LIGHT;
    return {
      ...chosen,
      cssVar: { key },
      // The rules are in antd.css. Working them out as each component appears is a third of opening a dialog.
      zeroRuntime: true,
      hashed: false,
      token: { ...chosen.token, ...(accent && accentTokens(accent, isDark)), motion },
    };
  }, [key, isDark, accent, motion]);

  const wave = useMemo(() => ({ disabled: !motion }), [motion]);

  useInsertionEffect(() => {
    const { style, classList } = document.documentElement;
    style.colorScheme = isDark ? 'dark' : 'light';
    // On the root, so that every app's CSS can use the tokens as variables.
    classList.add(key);
    return () => classList.remove(key);
  }, [key, isDark]);

  return (
    <ConfigProvider theme={theme} wave={wave} locale={locale} direction={i18n.dir()}>
      {children}
    </ConfigProvider>
  );
}
