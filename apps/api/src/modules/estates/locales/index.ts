import type { Translations } from '@agent-panel/domain/core';

export const estateTranslations: Translations = {
  ar: () => import(/* webpackChunkName: "ar" */ './ar.json', { with: { type: 'json' } }),
};
