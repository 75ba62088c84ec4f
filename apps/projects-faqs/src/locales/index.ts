import type { Translations } from '@agent-panel/domain';
import { uiTranslations } from '@agent-panel/ui';

export const translations: Translations[] = [
  uiTranslations,
  { ar: () => import(/* webpackChunkName: "ar" */ './ar.json', { with: { type: 'json' } }) },
];
