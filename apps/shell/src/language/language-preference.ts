import { LANGUAGES, type Language } from '@agent-panel/domain/core';
import { createTranslator } from '@agent-panel/remote-kit';
import type { Locale } from 'antd/es/locale';
import enGB from 'antd/es/locale/en_GB';
import { translations } from '../locales';
import { observable } from '../observable';

const KEY = 'language';
const UNSAVED_KEY = 'language-unsaved';

const WIDGET_TEXTS: Record<Language, () => Promise<{ default: Locale }>> = {
  en: async () => ({ default: enGB }),
  ar: () => import(/* webpackChunkName: "ar" */ './arabic-widgets'),
};

export const translator = createTranslator(translations);

const widgetLocale = observable(enGB);

export const useWidgetLocale = widgetLocale.use;

const stored = (key: string): Language | undefined =>
  LANGUAGES.find((language) => language === localStorage.getItem(key));

export async function applyLanguage(language: Language): Promise<void> {
  const [widgets] = await Promise.all([WIDGET_TEXTS[language](), translator.switchTo(language)]);
  if (translator.i18n.language !== language) return;
  widgetLocale.set(widgets.default);
  Object.assign(document.documentElement, { lang: language, dir: translator.i18n.dir() });
  localStorage.setItem(KEY, language);
}

/** The profile holds the preference. A copy lets the page open in that language before the profile arrives. */
export function restoreLanguage(): Promise<void> {
  // A public page's address in another language, as search engines list it.
  const asked = new URLSearchParams(location.search).get('lang');
  return applyLanguage(LANGUAGES.find((language) => language === asked) ?? stored(KEY) ?? 'en');
}

/** A choice made at the switch counts over the profile's until it is saved there. */
export const unsavedLanguage = observable(stored(UNSAVED_KEY));

export async function chooseLanguage(language: Language): Promise<void> {
  await applyLanguage(language);
  // Or a reload would undo the choice.
  const address = new URL(location.href);
  if (address.searchParams.has('lang')) {
    address.searchParams.set('lang', language);
    history.replaceState(history.state, '', address);
  }
  localStorage.setItem(UNSAVED_KEY, language);
  unsavedLanguage.set(language);
}

export function markLanguageSaved(): void {
  localStorage.removeItem(UNSAVED_KEY);
  unsavedLanguage.set(undefined);
}
