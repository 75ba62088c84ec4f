import type { Translations } from '@agent-panel/domain/core';

export const portalsSchemaTranslations: Translations = {
  ar: () => import(/* webpackChunkName: "ar" */ './ar.json', { with: { type: 'json' } }),
};
