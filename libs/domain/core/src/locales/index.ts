import type { Translations } from '../translation';

export const coreRuleTranslations: Translations = {
  ar: () => import(/* webpackChunkName: "ar" */ './arabic'),
};
