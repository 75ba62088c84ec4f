// Every noun at once, as first released. Our own apps import the narrow paths, so that a change reaches few of them.
import {
  coreRuleTranslations,
  joinTranslations,
  type Translations,
} from '@agent-panel/domain/core';
import { listingRuleTranslations } from '@agent-panel/domain/listings';

export * from '@agent-panel/domain/core';
export * from '@agent-panel/domain/listings';
export * from '@agent-panel/domain/leads';

export const domainTranslations: Translations = joinTranslations([
  coreRuleTranslations,
  listingRuleTranslations,
]);
