import { EVERY_ROLE } from '../../testing/test-site';
import { addClientReview } from './client-review-store';

export const clientReviewAccess = {
  'GET /api/auth/common/reviews': { roles: EVERY_ROLE },
  'GET /api/auth/common/reviews/summary': {
    roles: EVERY_ROLE,
    prepare: (site) => ({ url: `/api/auth/common/reviews/summary?accLoginId=${site.ids.agent}` }),
  },
  'PUT /api/auth/common/reviews/{id}/status': {
    roles: ['admin'],
    async prepare({ db, ids }) {
      const id = await addClientReview(db, { agentId: ids.agent, rating: 5, review: 'Good.' });
      return {
        url: `/api/auth/common/reviews/${id}/status`,
        body: { status: 'APPROVED', seenStatus: 'PENDING' },
      };
    },
  },
  'PUT /api/auth/common/reviews/{id}/like': {
    roles: EVERY_ROLE,
    async prepare({ db, ids }) {
      const id = await addClientReview(db, {
        agentId: ids.agent,
        rating: 5,
        review: 'Good.',
        status: 'APPROVED',
      });
      return { url: `/api/auth/common/reviews/${id}/like`, body: { isLiked: true } };
    },
  },
};
