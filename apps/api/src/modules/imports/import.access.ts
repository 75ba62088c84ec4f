import { fileForm } from '../../testing/test-files';
import { importForm, importRows } from '../../testing/test-imports';

const roles = ['agent', 'agency'];

const leadFile = (name) =>
  fileForm(`Name,Email\n${name},${name}@example.com`, 'leads.csv', 'text/csv');

const ofOwnImport = (path) => ({
  roles,
  stranger: 'agent2',
  async prepare(site) {
    await importRows(site, [{ name: `For ${path}` }]);
    const { body } = await site.call('agent', 'GET /api/imports');
    return { url: `/api/imports/${body.content[0].id}/${path}` };
  },
});

export const importAccess = {
  'POST /api/property/upload-csv': {
    roles,
    prepare: () => ({ body: importForm([{}]) }),
  },
  'GET /api/property/export-csv': { roles: ['agent'] },
  'GET /api/property/export-xlsx': { roles: ['agent'] },
  'GET /api/imports': { roles },
  'GET /api/imports/listings': { roles: ['agent'] },
  'POST /api/imports/listings': { roles, prepare: () => ({ body: {} }) },
  'GET /api/imports/export-parts': { roles: ['agent'] },
  'GET /api/imports/projects': { roles },
  'POST /api/imports/leads': { roles, prepare: () => ({ body: leadFile('First') }) },
  'GET /api/imports/leads': { roles },
  'POST /api/imports/leads/{id}/undo': {
    roles,
    stranger: 'agent2',
    async prepare(site) {
      const { body } = await site.call('agent', 'POST /api/imports/leads', leadFile('Second'));
      return { url: `/api/imports/leads/${body.importId}/undo` };
    },
  },
  'GET /api/imports/team': { roles },
  'POST /api/imports/{id}/undo': ofOwnImport('undo'),
  'PUT /api/imports/{id}/photo-copy': ofOwnImport('photo-copy'),
  'DELETE /api/imports/{id}/photo-copy': ofOwnImport('photo-copy'),
  'GET /api/imports/{id}/photo-copy/failures': ofOwnImport('photo-copy/failures'),
};
