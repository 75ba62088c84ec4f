import type { Translations } from '@agent-panel/domain';
import { uiTranslations } from '@agent-panel/ui';
import { importTranslations } from '@agent-panel/validation/import';

export const translations: Translations[] = [
  uiTranslations,
  importTranslations,
  { ar: () => import(/* webpackChunkName: "ar" */ './ar.json', { with: { type: 'json' } }) },
];
