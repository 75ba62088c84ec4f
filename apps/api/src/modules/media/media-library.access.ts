import { fileForm, picture } from '../../testing/test-files';

export const mediaLibraryAccess = {
  'GET /api/media-library': { roles: ['agent'] },
  'DELETE /api/media-library/{id}': {
    roles: ['agent'],
    stranger: 'agent2',
    async prepare(site) {
      const form = fileForm(await picture().png().toBuffer(), 'a.png', 'image/png');
      const { body } = await site.call('agent', 'POST /api/upload/media', form);
      return { url: `/api/media-library/${body.id}` };
    },
  },
};
