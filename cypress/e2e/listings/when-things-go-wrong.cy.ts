import { callAs, visitAs } from '../../support/accounts';
import {
  button,
  card,
  cardAction,
  checkAccessibility,
  checkNoSidewaysScroll,
  dialog,
  openTab,
  photo,
} from '../../support/page';
import { fillRequiredFields, pickAllImages, pickFile } from '../../support/property-form';

const ADD_FORM = '/dashboard?section=add-property&step=form';
const LIST = '/dashboard?section=admin-reviewed';

const file = (fileName, contents) => ({ fileName, contents: Cypress.Buffer.from(contents) });

it('names what is missing or wrong, on a phone too', () => {
  cy.viewport(375, 740);
  visitAs('agent', ADD_FORM);
  button('Save Property').click();
  for (const text of [
    'Please upload all required images.',
    'Property Name is required.',
    'Main image is required.',
    'Floor plan image is required.',
    'Layout image is required.',
  ])
    cy.contains(text);
  cy.focused().should('have.id', 'name');
  checkNoSidewaysScroll();

  pickFile('Main Image', file('script.jpg', '<script></script>'));
  cy.get('[role=group][aria-label="Main Image"]').should(
    'contain',
    'Please upload only JPG, PNG, GIF, or WebP files',
  );
  pickFile('Layout Image', file('huge.png', new Uint8Array(5 * 1024 * 1024 + 1)));
  cy.contains('File size should not exceed 5MB');
});

it('keeps the form through a failed upload and a lost answer, and makes one property', () => {
  let isUploadDown = true;
  cy.intercept('/api/upload/floor-plan', (request) =>
    isUploadDown ? request.reply(503) : undefined,
  );
  cy.intercept({ method: 'POST', url: '/api/property', times: 1 }, (request) =>
    request.continue((answer) => answer.send(502, { message: 'Bad Gateway' })),
  );
  cy.intercept('PUT', '/api/drafts/*', { statusCode: 503 });
  visitAs('agent2', ADD_FORM);
  fillRequiredFields('Saved once');
  cy.findByLabelText('Address').type('Arjan');
  pickAllImages();

  button('Save Property').click();
  cy.contains('.ant-alert', 'Failed to upload floor plan image').then(() => (isUploadDown = false));
  button('Save Property').click();
  cy.contains('Error: 502 - Bad Gateway');

  button('Back to Project Selection').click();
  checkAccessibility('Leave without saving?');
  dialog('Leave without saving?').contains('button', 'Keep editing').click();
  cy.focused().should('have.text', 'Back to Project Selection');
  cy.findByLabelText('Property Name').should('have.value', 'Saved once');

  button('Save Property').click();
  cy.contains('Property added successfully!');
  callAs('agent2', 'GET', '/api/property/search?search=name=="Saved once"')
    .its('totalElements')
    .should('equal', 1);
});

it('lets the agent leave when the draft is saved while they are being asked', () => {
  let release;
  const asked = new Promise((resolve) => (release = resolve));
  cy.intercept('PUT', '/api/drafts/*', () => asked);
  visitAs('agent', ADD_FORM);
  cy.get('#name').type('Slow');
  button('Back to Project Selection').click();
  dialog('Leave without saving?').then(() => release());
  cy.location('search').should('contain', 'draft=');
  dialog('Leave without saving?').contains('button', 'Leave').click();
  cy.contains('button', 'Add Standalone Property');
});

it('shows why a property was rejected, and keeps an edit that meets a newer version', () => {
  visitAs('agent', `${LIST}&tab=rejected`);
  cardAction('Lake-facing three-bed townhouse', 'Edit');
  cy.contains('.ant-alert', 'Rejected by the admin').should(
    'contain',
    'The floor plan is not readable.',
  );
  pickFile('Main Image', file('photo.webp', 'RIFF'));
  cy.contains('Please upload only JPG, PNG, or GIF files');
  cy.get('[role=group][aria-label="Floor Plan Image"]').contains('button', 'Remove').click();
  button('Update Property').click();
  cy.contains('Floor Plan Image is required.');
  photo('plan.jpg').then((plan) => pickFile('Floor Plan Image', plan));
  cy.findByLabelText('Property Name').clear().type('Mine');

  cy.location('search')
    .then((search) =>
      callAs('agent', 'GET', `/api/property/${new URLSearchParams(search).get('edit')}`),
    )
    .then((listing) => callAs('agent', 'PUT', '/api/property', listing));
  button('Update Property').click();
  cy.contains('This property has changed since you opened it.');
  button('Save mine anyway').click();
  card('Mine').should('contain', 'Pending');
});

it('lets the agent leave a draft that could not be saved', () => {
  cy.intercept('PUT', '/api/drafts/*', { statusCode: 503 });
  visitAs('agent', ADD_FORM);
  cy.contains('label', 'Swimming Pool').click();
  cy.contains('[role=alert]', 'The draft was not saved.');
  button('Back to Project Selection').click();
  dialog('Leave without saving?').contains('button', 'Leave').click();
  cy.contains('button', 'Add Standalone Property');
});

it("lists a live property's changes under Pending, and then under Rejected", () => {
  const home = {
    name: 'Repriced loft',
    amount: 2_000_000,
    address: 'Arjan',
    description: 'Bright.',
  };
  callAs('agent2', 'POST', '/api/property', home).then(({ id }) => {
    callAs('admin', 'PUT', `/api/property/status/${id}`, { id: 1 });
    callAs('agent2', 'PUT', '/api/property', { ...home, id, amount: 1_900_000, keepLive: true });
    visitAs('agent2', `${LIST}&tab=pending&q=repriced`);
    card(home.name).should('contain', 'Changes wait for an admin');

    callAs('admin', 'PUT', `/api/property/reject/${id}`, { reason: 'Not as permitted' });
    openTab('Rejected');
    card(home.name).should('contain', 'Not as permitted');
    openTab('Pending');
    cy.contains('0 pending properties');
  });
});
