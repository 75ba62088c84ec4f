import { inquiryInput } from '@agent-panel/validation';
import { createInquiry } from '../inquiries/inquiry-changes';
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
