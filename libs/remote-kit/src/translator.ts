import { apiClientTranslations } from '@agent-panel/api-client';
import {
  translatorOf,
  coreRuleTranslations,
  isolate,
  loadCatalogue,
  type Translations,
} from '@agent-panel/domain/core';

import { coreSchemaTranslations } from '@agent-panel/validation/core';
import { createInstance, type i18n, type TFunction } from 'i18next';

const OF_EVERY_APP = [coreRuleTranslations, coreSchemaTranslations, apiClientTranslations];

export interface Translator {
  i18n: i18n;
  /** Fetches the language's catalogue and switches to it. After a failure, calling again retries. */
  switchTo(language: string): Promise<void>;
}

const REMEMBERED_TEXTS = 2000;

/** Looking a text up is dear, and every row of a list asks for the same ones. */
function remembering(t: TFunction): TFunction {
  const texts = new Map<string, string>();
  return ((...asked: Parameters<TFunction>) => {
    const name = JSON.stringify(asked);
    const text = texts.get(name) ?? (t(...asked) as string);
    if (texts.size >= REMEMBERED_TEXTS) texts.clear();
    texts.set(name, text);
    return text;
  }) as TFunction;
}

/** One per app, so that no app's catalogue can change another's text. The English text is the key. */
export function createTranslator(translations: Translations[] = []): Translator {
  const instance = createInstance();
  let translateMessage = (message: string): string => message;
  let wanted = 'en';
  let isRightToLeft = false;

  void instance.init({
    lng: wanted,
    fallbackLng: false,
    resources: {},
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    // React escapes what it renders, which leaves this hook free to isolate values.
    interpolation: { escape: (value) => (isRightToLeft ? isolate(value) : value) },
    parseMissingKeyHandler(key, englishPlural, values) {
      const english =
        englishPlural ??
        instance.services.interpolator.interpolate(key, values, instance.language, values);
      return english === key ? translateMessage(key) : english;
    },
  });

  // The UAE writes Arabic with Western digits.
  instance.services.formatter?.add('number', (value: number, language) =>
    value.toLocaleString(`${language}-AE`),
  );

  let t = remembering(instance.getFixedT(wanted));

  return {
    // For each component, `useTranslation` copies this object's own members and asks for a `t`.
    i18n: Object.assign(Object.create(instance) as i18n, {
      getFixedT: (...[language, space, prefix]: [string, string?, string?]) =>
        language === instance.language && !prefix ? t : instance.getFixedT(language, space, prefix),
      hasLoadedNamespace: () => true,
    }),
    async switchTo(language) {
      wanted = language;
      if (language === instance.language) return;
      const catalogue = await loadCatalogue([...OF_EVERY_APP, ...translations], language);
      if (language !== wanted) return;
      translateMessage = translatorOf(catalogue);
      isRightToLeft = instance.dir(language) === 'rtl';
      instance.addResourceBundle(language, 'translation', catalogue);
      t = remembering(instance.getFixedT(language));
      await instance.changeLanguage(language);
    },
  };
}
