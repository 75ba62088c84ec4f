import type { Translations } from '../translation';

export const domainTranslations: Translations = {
  ar: () => import(/* webpackChunkName: "ar" */ './arabic'),
};
