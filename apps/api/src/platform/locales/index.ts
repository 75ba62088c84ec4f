import { coreRuleTranslations, type Translations } from '@agent-panel/domain/core';
import { coreSchemaTranslations } from '@agent-panel/validation/core';

export const platformTranslations: Translations[] = [
  coreRuleTranslations,
  coreSchemaTranslations,
  { ar: () => import(/* webpackChunkName: "ar" */ './ar.json', { with: { type: 'json' } }) },
];
