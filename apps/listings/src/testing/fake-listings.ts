import { REFERENCE_LISTS, categoriesOf } from '@agent-panel/domain/core';
import { click, fakeApi, pageOf, renderView } from '@agent-panel/remote-kit/testing';
import { fireEvent, screen, within } from '@testing-library/react';
import remote from '../remote';

export const LISTING = {
  id: 7,
  agentId: 1,
  version: 3,
  name: 'Marina two-bed',
  amount: 1_850_000,
  address: 'Tower 2, Dubai Marina',
  description: '<p>Corner unit.</p>',
  reference: 'MAR-7',
  mainImageURL: '/api/media/main.jpg',
  floorPlanImageURL: '/api/media/plan.jpg',
  layoutImageURL: '/api/media/layout.jpg',
  latitude: null,
  longitude: null,
  numOfBedrooms: 2,
  roi: 5,
  permitExpiry: '2027-01-01',
  saleType: { id: 1, name: 'Sale' },
  propertyType: { id: 2, name: 'Residential' },
  availability: 'available',
  isPublic: false,
  listingStatus: { id: 8, name: 'Pending' },
  developerApprovalStatus: 'APPROVED',
  project: null,
  projectIdOfThis: null,
  amenitiesEntities: [],
  propertyMedia: [],
  paymentPlans: [],
  locationHighlights: [],
};

/** A server with one listing, which takes every save. Lists of properties fetch the form's choices too, a little later. */
export function listingsServer(routes = {}, listing = {}) {
  return fakeApi({
    'GET /api/areas/search': pageOf(REFERENCE_LISTS.areas),
    'GET /api/areas/added': { areas: [], spellings: [] },
    'GET /api/amenities/search': pageOf(REFERENCE_LISTS.amenities),
    'GET /api/constructionStatus/search': pageOf(REFERENCE_LISTS.constructionStatuses),
    'GET /api/propertyFurnishingStatus/search': pageOf(REFERENCE_LISTS.furnishingStatuses),
    'GET /api/locationHighlightsType/search': pageOf(REFERENCE_LISTS.highlightTypes),
    'GET /api/property/offering-types': REFERENCE_LISTS.offeringTypes,
    'GET /api/property/sale-types': REFERENCE_LISTS.saleTypes,
    'GET /api/property/propertyTypes/2/with-category': { propertyCategoryList: categoriesOf(2) },
    'GET /api/places/reverse': { place: null },
    'GET /api/property/search': pageOf([]),
    'GET /api/drafts': pageOf([]),
    'GET /api/property/7': { ...LISTING, ...listing },
    'PUT /api/property': LISTING,
    'POST /api/property': LISTING,
    'POST /api/upload/*': { url: '/api/media/new.jpg' },
    'PUT /api/drafts/*': ({ route, body }) => ({
      id: route.split('/').pop(),
      version: body.version + 1,
    }),
    ...routes,
  });
}

async function openForm(view, params) {
  const { host } = renderView(remote.views[view], { params });
  await screen.findByText('Swimming Pool');
  return host;
}

export const openEditForm = () => openForm('admin-reviewed', { edit: LISTING.id });

export const openAddForm = (params = {}) => openForm('add-property', { step: 'form', ...params });

// In a form this large a query by role or label takes seconds.
export const field = (id) => document.getElementById(id);

export function type(id, value) {
  fireEvent.change(field(id), { target: { value } });
  fireEvent.blur(field(id));
}

export const press = async (text, container = document.body) =>
  click(await within(container).findByText(text, { selector: 'button, button *' }));

export async function choose(id, option) {
  fireEvent.mouseDown(field(id));
  await click(await screen.findByText(option, { selector: '.ant-select-item-option-content' }));
}

export const imageSlot = (label) => document.querySelector(`[role=group][aria-label="${label}"]`);

export function pickImage(label, file = new File(['x'], 'photo.jpg', { type: 'image/jpeg' })) {
  fireEvent.change(imageSlot(label).querySelector('input[type=file]'), {
    target: { files: [file] },
  });
}
