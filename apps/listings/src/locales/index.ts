import type { Translations } from '@agent-panel/domain/core';
import { mapTranslations } from '@agent-panel/map-picker';
import { pictureTranslations } from '@agent-panel/picture-files';
import { coreUiTranslations } from '@agent-panel/ui/core';
import { listingUiTranslations } from '@agent-panel/ui/listings';
import { listingRuleTranslations } from '@agent-panel/domain/listings';
import { listingSchemaTranslations } from '@agent-panel/validation/listings';

export const translations: Translations[] = [
  listingSchemaTranslations,
  listingRuleTranslations,
  listingUiTranslations,
  mapTranslations,
  pictureTranslations,
  coreUiTranslations,
  { ar: () => import(/* webpackChunkName: "ar" */ './ar.json', { with: { type: 'json' } }) },
];
