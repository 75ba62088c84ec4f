// Every noun at once, as first released. Our own apps import the narrow paths, so that a change reaches few of them.
import { joinTranslations, type Translations } from '@agent-panel/domain/core';
import { coreUiTranslations } from '@agent-panel/ui/core';
import { listingUiTranslations } from '@agent-panel/ui/listings';
import { agentUiTranslations } from '@agent-panel/ui/agents';

export * from '@agent-panel/ui/core';
export * from '@agent-panel/ui/listings';
export * from '@agent-panel/ui/agents';

export const uiTranslations: Translations = joinTranslations([
  coreUiTranslations,
  listingUiTranslations,
  agentUiTranslations,
]);
