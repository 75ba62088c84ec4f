import type { Translations } from '@agent-panel/domain/core';
import { mapTranslations } from '@agent-panel/map-picker';
import { coreUiTranslations } from '@agent-panel/ui/core';
import { listingUiTranslations } from '@agent-panel/ui/listings';
import { listingRuleTranslations } from '@agent-panel/domain/listings';
import { agentUiTranslations } from '@agent-panel/ui/agents';
import { marketplaceSchemaTranslations } from '@agent-panel/validation/marketplace';
import { agentSchemaTranslations } from '@agent-panel/validation/agents';
import { listingSchemaTranslations } from '@agent-panel/validation/listings';
import { leadSchemaTranslations } from '@agent-panel/validation/leads';

export const translations: Translations[] = [
  leadSchemaTranslations,
  listingSchemaTranslations,
  agentSchemaTranslations,
  marketplaceSchemaTranslations,
  agentUiTranslations,
  listingRuleTranslations,
  listingUiTranslations,
  mapTranslations,
  coreUiTranslations,
  { ar: () => import(/* webpackChunkName: "ar" */ './ar.json', { with: { type: 'json' } }) },
];
