import {
  addClientsDeal,
  askForIdentity,
  closeLongAgo,
  LISTED,
  sendList,
  unList,
} from '../../testing/test-compliance';
import { DEALERS as roles, inDays, moveDeal, pdf, succeed } from '../../testing/test-deals';
import { fileForm } from '../../testing/test-files';

const own = (prepare) => ({ roles, stranger: 'agent2', prepare });
const ofDeal = (rest, body?) =>
  own(async (site) => ({ url: `/api/deals/${(await addClientsDeal(site)).id}/file${rest}`, body }));
const ofPerson = (rest, body?) =>
  own(async (site) => ({
    url: `/api/contacts/${(await addClientsDeal(site)).contactId}/identity${rest}`,
    body,
  }));
const withBody = (body) => ({ roles, prepare: () => ({ body }) });
const scan = () => fileForm(pdf(), 'form.pdf', 'application/pdf');

export const complianceAccess = {
  'GET /api/compliance': { roles },
  'PUT /api/compliance': withBody({ terms: { offer: 'Our terms' } }),
  'POST /api/compliance/lists': withBody(fileForm(unList(), 'un.xml', 'text/xml')),
  'DELETE /api/compliance/lists/{source}': {
    roles,
    prepare: () => ({ url: '/api/compliance/lists/uae' }),
  },
  'POST /api/compliance/screen': withBody({ name: LISTED }),
  'GET /api/compliance/cards': { roles },
  'PUT /api/compliance/cards/{id}': own((site) => ({
    url: `/api/compliance/cards/${site.ids.agent}`,
    body: { expiresOn: inDays(300) },
  })),
  'GET /api/compliance/files': { roles },
  'GET /api/compliance/files/download': {
    roles,
    async prepare(site) {
      await addClientsDeal(site);
      return { url: `/api/compliance/files/download?from=${inDays(0)}&to=${inDays(0)}` };
    },
  },
  'GET /api/deals/{id}/file': ofDeal(''),
  'GET /api/deals/{id}/file/forms': ofDeal('/forms'),
  'GET /api/deals/{id}/file/download': ofDeal('/download'),
  'PUT /api/deals/{id}/file/items/{key}': ofDeal('/items/booking', { number: '1' }),
  'POST /api/deals/{id}/file/items/{key}/documents': ofDeal('/items/booking/documents', scan()),
  'PUT /api/deals/{id}/file/payments': ofDeal('/payments', { payments: [] }),
  'PUT /api/deals/{id}/file/report': ofDeal('/report', { reference: 'R1' }),
  'PUT /api/deals/{id}/file/sign-off': ofDeal('/sign-off', { state: 'signed' }),
  'PUT /api/deals/{id}/file/hits/{hitId}': own(async (site) => {
    await sendList(site, unList(), 'agent');
    const file = `/api/deals/${(await addClientsDeal(site, LISTED)).id}/file`;
    const [hit] = (await succeed(site, 'agent', `GET ${file}`)).screening.hits;
    return { url: `${file}/hits/${hit.id}`, body: { state: 'cleared', reason: 'Born in 1990' } };
  }),
  'DELETE /api/deals/{id}/file': own(async (site) => {
    const deal = await addClientsDeal(site);
    await moveDeal(site, deal, 'won');
    await closeLongAgo(site, deal.id);
    return { url: `/api/deals/${deal.id}/file` };
  }),
  'GET /api/contacts/{id}/identity': ofPerson(''),
  'PUT /api/contacts/{id}/identity': ofPerson('', { idNumber: 'P1' }),
  'PUT /api/contacts/{id}/identity/review': ofPerson('/review', { risk: 'low' }),
  'PUT /api/contacts/{id}/identity/link': ofPerson('/link'),
  'DELETE /api/contacts/{id}/identity/link': ofPerson('/link'),
  'GET /api/links/identity': 'public',
  'PUT /api/links/identity': 'public',
  'POST /api/links/identity/documents': {
    isPublic: true,
    async prepare(site) {
      const { path } = await askForIdentity(site, (await addClientsDeal(site)).contactId);
      return { body: scan(), headers: { 'link-token': path.split('#')[1] } };
    },
  },
};
