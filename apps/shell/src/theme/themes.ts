import { mixColours, readableOn } from '@agent-panel/domain/core';
import { theme, type ThemeConfig } from 'antd';

const SHAPE = {
  borderRadius: 8,
  borderRadiusLG: 12,
  controlHeight: 36,
  fontFamily: "Inter, system-ui, -apple-system, 'Segoe UI', Roboto, 'Noto Sans Arabic', sans-serif",
};

/** Colours are set, not derived, wherever antd's own would fall short of WCAG AA contrast. */
function colours(
  text: { secondary: string; accent: string },
  tones: Record<'Success' | 'Warning' | 'Error' | 'Info', [fore: string, back: string]>,
): ThemeConfig['token'] {
  const toneTokens = Object.entries(tones).flatMap(([tone, [fore, back]]) => [
    [`color${tone}`, fore],
    [`color${tone}Text`, fore],
    [`color${tone}Bg`, back],
    [`color${tone}Border`, `${fore}55`],
  ]);
  return {
    ...Object.fromEntries(toneTokens),
    colorLink: text.accent,
    colorPrimaryText: text.accent,
    colorTextSecondary: text.secondary,
    colorTextTertiary: text.secondary,
    colorTextDescription: text.secondary,
    colorTextPlaceholder: text.secondary,
  };
}

export const LIGHT: ThemeConfig = {
  token: {
    ...SHAPE,
    ...colours(
      { secondary: '#5b6570', accent: '#0f766e' },
      {
        Success: ['#166534', '#e7f6ec'],
        Warning: ['#8a4b08', '#fdf3dc'],
        Error: ['#b42318', '#fdeeec'],
        Info: ['#0f766e', '#e8f5f3'],
      },
    ),
    colorPrimary: '#0f766e',
    colorPrimaryHover: '#0b5f59',
    colorPrimaryBg: '#e8f5f3',
    colorPrimaryBgHover: '#d5ece9',
    colorLinkHover: '#0b5f59',
    colorErrorHover: '#912018',
    colorText: '#17212b',
    colorTextDisabled: '#66707a',
    colorBgLayout: '#f5f6f8',
    colorBorderSecondary: '#e5e8ec',
  },
  components: { Button: { primaryShadow: 'none', dangerShadow: 'none', defaultShadow: 'none' } },
};

export const DARK: ThemeConfig = {
  algorithm: theme.darkAlgorithm,
  token: {
    ...SHAPE,
    ...colours(
      { secondary: '#a6b0bb', accent: '#4fe3cf' },
      {
        Success: ['#7df0a5', '#12301e'],
        Warning: ['#ffcf5c', '#33270d'],
        Error: ['#ffa099', '#3a1a19'],
        Info: ['#4fe3cf', '#11302e'],
      },
    ),
    colorPrimary: '#3fdcc7',
    colorPrimaryBg: '#11302e',
    colorTextLightSolid: '#07211e',
    colorTextDisabled: '#98a2ad',
    colorBgLayout: '#0e1317',
    colorBgContainer: '#171d23',
    colorBgElevated: '#1f272e',
    colorBgSpotlight: '#dfe5ea',
    colorBorder: '#414c57',
    colorBorderSecondary: '#29323b',
  },
  components: LIGHT.components,
};

/** A site's own accent, made darker or lighter until it can be read on the theme's least helpful background. */
export function accentTokens(accent: string, isDark: boolean): ThemeConfig['token'] {
  const [surface, away] = isDark ? ['#171d23', '#ffffff'] : ['#ffffff', '#000000'];
  const colour = readableOn(isDark ? '#414c57' : '#e5e8ec', accent);
  const hover = mixColours(colour, away, 0.2);
  return {
    colorPrimary: colour,
    colorPrimaryText: colour,
    colorLink: colour,
    colorPrimaryHover: hover,
    colorLinkHover: hover,
    colorPrimaryBg: mixColours(surface, colour, 0.08),
    colorPrimaryBgHover: mixColours(surface, colour, 0.14),
  };
}
