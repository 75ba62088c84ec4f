// Every noun at once, as first released. Our own apps import the narrow paths, so that a change reaches few of them.
import { joinTranslations, type Translations } from '@agent-panel/domain/core';
import { coreSchemaTranslations } from '@agent-panel/validation/core';
import { listingSchemaTranslations } from '@agent-panel/validation/listings';
import { leadSchemaTranslations } from '@agent-panel/validation/leads';
import { agentSchemaTranslations } from '@agent-panel/validation/agents';
import { marketplaceSchemaTranslations } from '@agent-panel/validation/marketplace';

export * from '@agent-panel/validation/core';
export * from '@agent-panel/validation/listings';
export * from '@agent-panel/validation/leads';
export * from '@agent-panel/validation/agents';
export * from '@agent-panel/validation/marketplace';

export const validationTranslations: Translations = joinTranslations([
  coreSchemaTranslations,
  listingSchemaTranslations,
  leadSchemaTranslations,
  agentSchemaTranslations,
  marketplaceSchemaTranslations,
]);
