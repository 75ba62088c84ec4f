import type { Translations } from '@agent-panel/domain';
import { mapTranslations } from '@agent-panel/map-picker';
import { uiTranslations } from '@agent-panel/ui';

export const translations: Translations[] = [
  mapTranslations,
  uiTranslations,
  { ar: () => import(/* webpackChunkName: "ar" */ './ar.json', { with: { type: 'json' } }) },
];
