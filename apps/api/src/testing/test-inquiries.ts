import { inquiryInput } from '@agent-panel/validation/leads';
import { createInquiry } from '../modules/leads/new-inquiries';
import { addPublicListing } from './test-listings';

export const INQUIRY = {
  name: 'Test Buyer',
  email: 'buyer@example.com',
  phone: '055 000 0000',
  message: 'Is it available?',
};

/** On a new public listing of `agent`, unless the fields name a property. Returns its id. */
export async function addInquiry(site, fields = {}) {
  const propertyId = fields.propertyId ?? (await addPublicListing(site)).id;
  return createInquiry(site.db, inquiryInput.parse({ ...INQUIRY, ...fields, propertyId }));
}

export const LEAD = { source: 'call', name: 'Test Caller', phone: '056 000 0000' };

/** Added by `agent`. Returns its id. */
export async function addLead(site, fields = {}) {
  return (await site.call('agent', 'POST /api/enquiries/leads', { ...LEAD, ...fields })).body.id;
}
