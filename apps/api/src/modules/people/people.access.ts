import { addClient, contactOf, DEALERS as roles, succeed } from '../../testing/test-deals';

const addContact = async (site) => contactOf(site, await addClient(site));
const own = (prepare) => ({ roles, stranger: 'agent2', prepare });

export const peopleAccess = {
  'GET /api/contacts': { roles },
  'POST /api/contacts': {
    roles,
    prepare: () => ({ body: { name: 'Added', email: `${crypto.randomUUID()}@example.com` } }),
  },
  'PATCH /api/contacts/{id}': own(async (site) => ({
    url: `/api/contacts/${await addContact(site)}`,
    body: { language: 'Urdu' },
  })),
  'GET /api/contacts/{id}': own(async (site) => ({
    url: `/api/contacts/${await addContact(site)}`,
  })),
  'POST /api/contacts/{id}/merge': own(async (site) => ({
    url: `/api/contacts/${await addContact(site)}/merge`,
    body: { contactId: await addContact(site) },
  })),
  'POST /api/contact-entries/{id}/separate': own(async (site) => {
    const { entries } = await succeed(site, 'agent', `GET /api/contacts/${await addContact(site)}`);
    return { url: `/api/contact-entries/${entries[0].id}/separate` };
  }),
};
