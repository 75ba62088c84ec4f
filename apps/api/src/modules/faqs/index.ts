import type { ServerModule } from '../../platform/modules/server-module';
import { keepMediaNamedIn } from '../media';
import { faqRoutes } from './faq-routes';

export const faqsModule: ServerModule = {
  routes: [faqRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare() {
    keepMediaNamedIn('faqs', 'id');
  },
};

export { createFaq, searchFaqs } from './faq-store';
