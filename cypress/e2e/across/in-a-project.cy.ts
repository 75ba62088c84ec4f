import { callAs, visitAs } from '../../support/accounts';
import {
  button,
  card,
  cardAction,
  checkAccessibility,
  choose,
  clearBrowserCache,
  dialog,
  openSection,
  openTab,
} from '../../support/page';
import { fillRequiredFields, pickAllImages } from '../../support/property-form';

const NAME = 'Unit 1204';

function review(account, path, body?) {
  callAs('agent', 'GET', `/api/property/search?search=name=="${NAME}"`).then(({ content }) =>
    callAs(account, 'PUT', `/api/property/${path}/${content[0].id}`, body),
  );
}

it('a property in a project goes through both reviews, and back after an edit', () => {
  visitAs('agent', '/dashboard?section=add-property');
  card('Lantern Quay').contains('button', 'Add Property').click();
  cy.contains('Adding Property to Project');
  cy.findByLabelText('Address')
    .should('have.value', 'Dubai Creek Harbour, Dubai')
    .and('be.disabled');
  cy.findByLabelText('Floors').should('have.value', '42').and('be.disabled');
  cy.findByLabelText('Swimming Pool').should('be.checked').and('be.disabled');
  fillRequiredFields(NAME);

  button('Manage Locations').click();
  dialog('Manage Locations').within(() => {
    cy.contains('li', 'Community school')
      .should('contain', 'From project')
      .and('contain', '540 m away')
      .find('button')
      .should('not.exist');
    cy.findByLabelText('Label').type('Ferry stop');
    cy.contains('Please select a location type');
  });
  choose('Type', 'Landmark');
  cy.contains('Please click on the map to select a location');
  button('Add Location').should('be.disabled');
  cy.findByLabelText('Map').click(200, 120);
  button('Add Location').click();
  cy.findByLabelText('Edit Ferry stop').click();
  dialog('Manage Locations').findByLabelText('Label').type(' North');
  button('Update Location').click();
  checkAccessibility('Manage Locations');
  button('Done').click();
  button('Manage Locations').should('have.focus');

  button('Add Property to Project').click();
  cy.contains('Property added to project successfully!');
  cy.contains('h2', 'Choose an Option');
  openSection('Developer Reviewed');
  openTab('Pending');
  card(NAME)
    .should('contain', 'Dev Pending')
    .and('contain', 'Awaiting Developer')
    .and('contain', 'Part of Lantern Quay');
  checkAccessibility();

  review('developer', 'developer/approve');
  openTab('Approved');
  card(NAME).should('contain', 'Dev Approved');
  openSection('Admin Reviewed');
  openTab('Pending');
  card(NAME).should('contain', 'Pending').and('not.contain', 'Manage FAQs');

  review('admin', 'status', { id: 1 });
  openTab('Approved');
  card(NAME).should('contain', 'Public');

  cardAction(NAME, 'Manage FAQs');
  dialog(`Property FAQs - ${NAME}`).within(() => {
    cy.contains('No FAQs Found');
    button('Add New FAQ').click();
    cy.findByLabelText('Question').type('Is it freehold?');
    cy.findByLabelText('Answer').type('Yes.');
    button('Create FAQ').click();
    cy.contains('Property FAQs (1)');
    cy.get('button[aria-label=Close]').click();
  });
  button('Manage FAQs').should('have.focus');

  cardAction(NAME, 'Edit');
  cy.contains('Project Property');
  cy.contains('li', 'Ferry stop North').should('contain', 'Saved');
  checkAccessibility();
  pickAllImages();
  button('Update Property').click();
  checkAccessibility('Send this property back for review?');
  cy.contains('label', 'Replace it now').click();
  dialog('It leaves the public site until it is approved again.')
    .contains('button', 'Update and send for review')
    .click();
  cy.contains(
    'Property updated successfully! Developer approval status has been reset to PENDING.',
  );
  cy.contains('h1', 'Developer Reviewed');
  card(NAME).should('contain', 'Dev Pending');
});

it('leaves adding a standalone property working while the projects are down', () => {
  clearBrowserCache();
  cy.intercept('/remotes/projects-faqs/**', { statusCode: 404 });
  visitAs('agent', '/dashboard?section=add-property');
  cy.contains('This section is not available');
  cy.contains('button', 'Add Standalone Property').click();
  fillRequiredFields('Added all the same');
  cy.findByLabelText('Address').type('Mirdif');
  pickAllImages();
  button('Save Property').click();
  cy.contains('Property added successfully!');
});
