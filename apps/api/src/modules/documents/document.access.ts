import { addClient, addDocument, contactOf, DEALERS as roles, pdf } from '../../testing/test-deals';
import { fileForm } from '../../testing/test-files';
import { addListing } from '../../testing/test-listings';

const listing = async (site) => `property/${(await addListing(site)).id}`;
const lead = async (site) => `enquiries/${await addClient(site)}`;
const person = async (site) => `contacts/${await contactOf(site, await addClient(site))}`;
const own = (prepare) => ({ roles, stranger: 'agent2', prepare });

const listOf = (holder) => own(async (site) => ({ url: `/api/${await holder(site)}/documents` }));
const uploadTo = (holder) =>
  own(async (site) => ({
    url: `/api/${await holder(site)}/documents`,
    body: fileForm(pdf(), 'deed.pdf', 'application/pdf'),
  }));
const oneOf = (holder) =>
  own(async (site) => ({
    url: `/api/documents/${(await addDocument(site, await holder(site))).id}`,
  }));

export const documentAccess = {
  'GET /api/property/{id}/documents': listOf(listing),
  'POST /api/property/{id}/documents': uploadTo(listing),
  'GET /api/enquiries/{id}/documents': listOf(lead),
  'POST /api/enquiries/{id}/documents': uploadTo(lead),
  'GET /api/contacts/{id}/documents': listOf(person),
  'POST /api/contacts/{id}/documents': uploadTo(person),
  'GET /api/documents/{id}': oneOf(listing),
  'DELETE /api/documents/{id}': oneOf(lead),
};
