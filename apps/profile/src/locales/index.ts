import type { Translations } from '@agent-panel/domain/core';
import { mapTranslations } from '@agent-panel/map-picker';
import { pictureTranslations } from '@agent-panel/picture-files';
import { coreUiTranslations } from '@agent-panel/ui/core';
import { agentSchemaTranslations } from '@agent-panel/validation/agents';
import { agentUiTranslations } from '@agent-panel/ui/agents';

export const translations: Translations[] = [
  agentUiTranslations,
  agentSchemaTranslations,
  mapTranslations,
  pictureTranslations,
  coreUiTranslations,
  { ar: () => import(/* webpackChunkName: "ar" */ './ar.json', { with: { type: 'json' } }) },
];
