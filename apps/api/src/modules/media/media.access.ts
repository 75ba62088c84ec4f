import { fileForm, picture } from '../../testing/test-files';
import { EVERY_ROLE } from '../../testing/test-site';

export const mediaAccess = {
  'GET /api/media/{file}': 'public',
  'POST /api/upload/{kind}': {
    roles: EVERY_ROLE,
    prepare: async () => ({
      url: '/api/upload/main',
      body: fileForm(await picture().png().toBuffer(), 'a.png', 'image/png'),
    }),
  },
};
