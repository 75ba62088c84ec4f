import type { Translations } from '@agent-panel/domain/core';
import { pictureTranslations } from '@agent-panel/picture-files';
import { coreUiTranslations } from '@agent-panel/ui/core';
import { leadUiTranslations } from '@agent-panel/ui/leads';
import { importTranslations } from '@agent-panel/validation/import';
import { listingUiTranslations } from '@agent-panel/ui/listings';
import { listingRuleTranslations } from '@agent-panel/domain/listings';
import { dealsSchemaTranslations } from '@agent-panel/validation/deals';
import { listingSchemaTranslations } from '@agent-panel/validation/listings';

export const translations: Translations[] = [
  leadUiTranslations,
  dealsSchemaTranslations,
  listingSchemaTranslations,
  listingRuleTranslations,
  listingUiTranslations,
  pictureTranslations,
  coreUiTranslations,
  importTranslations,
  { ar: () => import(/* webpackChunkName: "ar" */ './ar.json', { with: { type: 'json' } }) },
];
