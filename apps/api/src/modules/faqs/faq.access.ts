import { addPublicListing } from '../../testing/test-listings';
import { EVERY_ROLE } from '../../testing/test-site';

const BASE = '/api/project-properties/faqs';
const TEXT = { question: 'Pets?', answer: 'Yes.' };

const newFaq = async (site) => ({
  ...TEXT,
  faqType: 'PROPERTY',
  itemId: (await addPublicListing(site)).id,
});
const faqUrl = async (site) =>
  `${BASE}/${(await site.call('agent', `POST ${BASE}`, await newFaq(site))).body.id}`;
const owned = { roles: ['agent'], stranger: 'agent2' };

export const faqAccess = {
  [`GET ${BASE}/search`]: { roles: EVERY_ROLE },
  [`POST ${BASE}`]: { ...owned, prepare: async (site) => ({ body: await newFaq(site) }) },
  [`PUT ${BASE}/{id}`]: {
    ...owned,
    prepare: async (site) => ({ url: await faqUrl(site), body: TEXT }),
  },
  [`DELETE ${BASE}/{id}`]: { ...owned, prepare: async (site) => ({ url: await faqUrl(site) }) },
};
