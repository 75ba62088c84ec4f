import type { Translations } from '@agent-panel/domain/core';
import { coreUiTranslations } from '@agent-panel/ui/core';

export const translations: Translations[] = [
  coreUiTranslations,
  { ar: () => import(/* webpackChunkName: "ar" */ './ar.json', { with: { type: 'json' } }) },
];
