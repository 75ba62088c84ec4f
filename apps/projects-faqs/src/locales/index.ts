import type { Translations } from '@agent-panel/domain/core';
import { coreUiTranslations } from '@agent-panel/ui/core';
import { listingRuleTranslations } from '@agent-panel/domain/listings';
import { listingUiTranslations } from '@agent-panel/ui/listings';

export const translations: Translations[] = [
  listingUiTranslations,
  listingRuleTranslations,
  coreUiTranslations,
  { ar: () => import(/* webpackChunkName: "ar" */ './ar.json', { with: { type: 'json' } }) },
];
