import { createInstance, type i18n } from 'i18next';

/** One per app, so that no app's catalogue can change another's text. The English text is the key. */
export function createTranslator(): i18n {
  const translator = createInstance();
  void translator.init({
    lng: 'en',
    resources: {},
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    // React escapes what it renders.
    interpolation: { escapeValue: false },
  });
  return translator;
}
