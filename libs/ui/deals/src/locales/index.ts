import type { Translations } from '@agent-panel/domain/core';

export const dealUiTranslations: Translations = {
  ar: () => import(/* webpackChunkName: "ar" */ './ar.json', { with: { type: 'json' } }),
};
