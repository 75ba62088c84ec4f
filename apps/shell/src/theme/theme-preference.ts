import { useMediaQuery } from '@agent-panel/ui/core';
import type { ThemePreference } from '@agent-panel/validation/agents';
import { observable } from '../observable';

const KEY = 'theme';

/** The profile holds the preference. This copy lets the page open in the right theme before the profile arrives. */
const preference = observable(localStorage.getItem(KEY) ?? 'system');

export function applyThemePreference(next: ThemePreference): void {
  localStorage.setItem(KEY, next);
  preference.set(next);
}

export function useIsDark(): boolean {
  const systemIsDark = useMediaQuery('(prefers-color-scheme: dark)');
  const chosen = preference.use();
  return chosen === 'system' ? systemIsDark : chosen === 'dark';
}
