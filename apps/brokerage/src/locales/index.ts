import type { Translations } from '@agent-panel/domain/core';
import { coreUiTranslations } from '@agent-panel/ui/core';
import { leadUiTranslations } from '@agent-panel/ui/leads';

export const translations: Translations[] = [
  leadUiTranslations,
  coreUiTranslations,
  { ar: () => import(/* webpackChunkName: "ar" */ './ar.json', { with: { type: 'json' } }) },
];
