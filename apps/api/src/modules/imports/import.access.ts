import { importForm, importRows } from '../../testing/test-imports';

export const importAccess = {
  'POST /api/property/upload-csv': {
    roles: ['agent'],
    prepare: () => ({ body: importForm([{}]) }),
  },
  'GET /api/property/export-csv': { roles: ['agent'] },
  'GET /api/property/export-xlsx': { roles: ['agent'] },
  'GET /api/imports': { roles: ['agent'] },
  'GET /api/imports/listings': { roles: ['agent'] },
  'POST /api/imports/listings': { roles: ['agent'], prepare: () => ({ body: {} }) },
  'GET /api/imports/export-parts': { roles: ['agent'] },
  'GET /api/imports/projects': { roles: ['agent'] },
  'POST /api/imports/{id}/undo': {
    roles: ['agent'],
    stranger: 'agent2',
    async prepare(site) {
      await importRows(site, [{ name: 'To be undone' }]);
      const { body } = await site.call('agent', 'GET /api/imports');
      return { url: `/api/imports/${body.content[0].id}/undo` };
    },
  },
};
