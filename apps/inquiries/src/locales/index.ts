import type { Translations } from '@agent-panel/domain/core';
import { coreUiTranslations } from '@agent-panel/ui/core';
import { dealUiTranslations } from '@agent-panel/ui/deals';
import { leadUiTranslations } from '@agent-panel/ui/leads';
import { listingUiTranslations } from '@agent-panel/ui/listings';
import { listingRuleTranslations } from '@agent-panel/domain/listings';

export const translations: Translations[] = [
  listingRuleTranslations,
  listingUiTranslations,
  leadUiTranslations,
  dealUiTranslations,
  coreUiTranslations,
  { ar: () => import(/* webpackChunkName: "ar" */ './ar.json', { with: { type: 'json' } }) },
];
