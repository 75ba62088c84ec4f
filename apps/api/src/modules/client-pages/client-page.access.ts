import { addClient, contactOf, DEALERS as roles, succeed } from '../../testing/test-deals';
import { fileForm } from '../../testing/test-files';
import { EVERY_ROLE } from '../../testing/test-site';

const addContact = async (site) => contactOf(site, await addClient(site));
const own = (prepare) => ({ roles, stranger: 'agent2', prepare });
const ofPerson = (path, body?) =>
  own(async (site) => ({ url: `/api/contacts/${await addContact(site)}/${path}`, body: body?.() }));

export const clientPageAccess = {
  'GET /api/today': { roles },
  'GET /api/enquiries/{id}/page': {
    ...own(async (site) => ({ url: `/api/enquiries/${await addClient(site)}/page` })),
    roles: EVERY_ROLE,
  },
  'GET /api/contacts/{id}/page': ofPerson('page'),
  'POST /api/contacts/{id}/notes': ofPerson('notes', () => ({ text: 'Prefers mornings.' })),
  'DELETE /api/contact-notes/{id}': own(async (site) => {
    const { id } = await succeed(
      site,
      'agent',
      `POST /api/contacts/${await addContact(site)}/notes`,
      { text: 'A note.' },
    );
    return { url: `/api/contact-notes/${id}` };
  }),
  'PUT /api/contacts/{id}/chat': ofPerson('chat', () =>
    fileForm(Buffer.from('14/06/2026, 10:00 - Sam: Hello'), 'chat.txt', 'text/plain'),
  ),
  'DELETE /api/contacts/{id}/chat': ofPerson('chat'),
  'GET /api/message-templates': { roles },
  'PUT /api/message-templates': { roles, prepare: () => ({ body: { templates: null } }) },
};
