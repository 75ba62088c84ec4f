import { domainTranslations, type Translations } from '@agent-panel/domain';
import { validationTranslations } from '@agent-panel/validation';
import { importTranslations } from '@agent-panel/validation/import';

export const translations: Translations[] = [
  domainTranslations,
  validationTranslations,
  importTranslations,
  { ar: () => import(/* webpackChunkName: "ar" */ './ar.json', { with: { type: 'json' } }) },
];
