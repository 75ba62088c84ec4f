import type { ServerModule } from '../../platform/modules/server-module';
import { clientReviewRoutes } from './client-review-routes';
import { moderationRoutes } from './moderation-routes';

export const clientReviewsModule: ServerModule = {
  routes: [clientReviewRoutes, moderationRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
};

export {
  addClientReview,
  searchClientReviews,
  summariseClientReviews,
} from './client-review-store';
export { deleteReviews, reviewsSignedBy } from './signed-reviews';
