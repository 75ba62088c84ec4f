import { EVERY_ROLE } from '../../testing/test-site';

export const placeAccess = {
  'GET /api/places/search': {
    roles: EVERY_ROLE,
    prepare: () => ({ url: '/api/places/search?q=marina' }),
  },
  'GET /api/places/reverse': {
    roles: EVERY_ROLE,
    prepare: () => ({ url: '/api/places/reverse?latitude=25&longitude=55' }),
  },
};
