import type { Translations } from '@agent-panel/domain/core';
import { coreUiTranslations } from '@agent-panel/ui/core';
import { listingRuleTranslations } from '@agent-panel/domain/listings';

export const translations: Translations[] = [
  listingRuleTranslations,
  coreUiTranslations,
  { ar: () => import(/* webpackChunkName: "ar" */ './ar.json', { with: { type: 'json' } }) },
];
