import { runDueJobs } from '../../platform/jobs/job-worker';
import { addClient, DEALERS as roles, succeed } from '../../testing/test-deals';
import { addPublicListing } from '../../testing/test-listings';

const own = (prepare) => ({ roles, stranger: 'agent2', prepare });
const ofLead = (path, body?) =>
  own(async (site) => ({ url: `/api/enquiries/${await addClient(site)}/${path}`, body }));
const shortlist = async (site) => ({
  inquiryId: await addClient(site),
  listingIds: [(await addPublicListing(site)).id],
});

export const buyerAccess = {
  'GET /api/enquiries/{id}/client': ofLead('client'),
  'PUT /api/enquiries/{id}/requirement': ofLead('requirement', { purpose: 'rent' }),
  'DELETE /api/enquiries/{id}/requirement': ofLead('requirement'),
  'GET /api/enquiries/{id}/matches': ofLead('matches'),
  'GET /api/property/{id}/matches': own(async (site) => ({
    url: `/api/property/${(await addPublicListing(site)).id}/matches`,
  })),
  'GET /api/calls-to-make': { roles },
  'PUT /api/calls-to-make/{id}': own(async (site) => {
    await succeed(site, 'agent', `PUT /api/enquiries/${await addClient(site)}/requirement`, {
      purpose: 'buy',
    });
    await addPublicListing(site);
    await runDueJobs(site.app);
    const { content } = await succeed(site, 'agent', 'GET /api/calls-to-make');
    return { url: `/api/calls-to-make/${content[0].id}`, body: { isDone: true } };
  }),
  'POST /api/shortlists': own(async (site) => ({ body: await shortlist(site) })),
  'DELETE /api/shortlists/{id}/link': own(async (site) => {
    const { id } = await succeed(site, 'agent', 'POST /api/shortlists', await shortlist(site));
    return { url: `/api/shortlists/${id}/link` };
  }),
  'GET /api/links/shortlist': 'public',
  'PATCH /api/links/shortlist/properties/{id}': 'public',
};
