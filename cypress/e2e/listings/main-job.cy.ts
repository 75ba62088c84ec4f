import { signInByForm, visitAs } from '../../support/accounts';
import {
  button,
  card,
  cardAction,
  checkAccessibility,
  choose,
  dialog,
  openSection,
  photo,
} from '../../support/page';
import { fillRequiredFields, pickAllImages, pickFile } from '../../support/property-form';

const NAME = 'Lake "view" 100%; شقة';

it('an agent lists a property, finds it, edits it and deletes it', () => {
  cy.visit('/agentSignin');
  signInByForm('agent');
  openSection('Add New Property');
  cy.contains('button', 'Add Standalone Property').click();

  fillRequiredFields(NAME);
  cy.findByLabelText('Bedrooms').type('2');
  cy.findByLabelText('Handover Date').type('5/6/2027{enter}');
  choose('Property Type', 'Commercial');
  cy.contains('.ant-select', 'Office');
  cy.contains('label', 'Swimming Pool').click();

  button('Pick on Map').click();
  dialog('Select Location').within(() => {
    cy.contains('The street map is not available.');
    cy.findByLabelText('Search for a place').type('jlt');
  });
  cy.contains('.ant-select-item-option', 'Jumeirah Lake Towers').click();
  dialog('Select Location').within(() => {
    cy.findByLabelText('Latitude').should('have.value', '25.0693');
    cy.findByLabelText('Map').click('center');
    cy.findByLabelText('Longitude').clear().type('55.145');
    cy.contains('[role=status]', 'Jumeirah Lake Towers (JLT), Dubai');
  });
  checkAccessibility('Select Location');
  button('Select This Location').click();
  button('Pick on Map').should('have.focus');
  cy.findByLabelText('Address').should('have.value', 'Jumeirah Lake Towers (JLT), Dubai');

  cy.get('#layoutImageURL').focus();
  pickAllImages();
  cy.focused().should('have.text', 'Replace');
  photo('lobby.jpg').then((file) => pickFile('Media', [file, file]));
  cy.get('button[aria-pressed=false]').contains('Featured').click();

  button('Add Payment Plan').click();
  cy.findByLabelText('Plan Name').type('40/60');
  cy.findByLabelText('Milestone 1 percentage').type('40');
  cy.findByLabelText('Milestone 2 percentage').type('50');
  button('Save Property').click();
  cy.contains('Milestones must total 100%.');
  cy.focused().should('contain', 'Milestones must total 100%.');
  checkAccessibility();
  cy.findByLabelText('Milestone 2 percentage').clear().type('60');

  button('Save Property').dblclick();
  cy.contains('Property added successfully!');
  cy.contains('button', 'Add Standalone Property');

  cy.task('restartServer');
  openSection('Dashboard');
  cy.contains('main a', 'Pending').should('contain', '6').click();
  cy.findByLabelText('Search pending properties...').type('"view" 100%; شقة');
  cy.contains('1 pending property');
  card(NAME)
    .should('contain', '1,850,000')
    .and('contain', '2 beds')
    .find('img')
    .should('have.prop', 'naturalWidth', 640);
  checkAccessibility();

  cardAction(NAME, 'Edit');
  cy.findByLabelText('Longitude').should('have.value', '55.145');
  cy.findByLabelText('Handover Date').should('have.value', '5 Jun 2027');
  cy.findByLabelText('Swimming Pool').should('be.checked');
  cy.findByLabelText('Milestone 2 percentage').should('have.value', '60');
  cy.get('[aria-label=Media] button[aria-pressed]')
    .last()
    .should('have.attr', 'aria-pressed', 'true');
  cy.findByLabelText('Property Amount (AED)').clear().type('1,900,000');
  button('Update Property').click();
  cy.contains('Property updated successfully!');
  card(NAME).should('contain', '1,900,000');

  cardAction(NAME, 'Delete');
  checkAccessibility('Delete Property');
  dialog(`This will permanently delete the property "${NAME}"`)
    .contains('button', 'Delete')
    .click();
  cy.contains('Property deleted successfully!');
  cy.contains('4 pending properties');
  // The button that opened the dialog went with its card.
  cy.focused().closest('main');
});

it("works out the ROI from the property's price, and applies it", () => {
  visitAs('agent', '/dashboard?section=add-property&step=form');
  cy.findByLabelText('Property Amount (AED)').type('1500000');
  button('Calculate ROI').click();
  dialog('ROI Calculator').within(() => {
    cy.findByLabelText('Property Value').should('have.value', '1,500,000');
    cy.findByLabelText('Annual Rental Income').type('105000');
    cy.findByLabelText('Service Charge').type('15000');
    cy.findByLabelText('Appreciation Rate').type('99').blur();
    cy.findByLabelText('Appreciation Rate').should('have.value', '30');
    cy.contains('p', 'Cap Rate').should('contain', '6.00%');
    cy.findByLabelText("Developer's NOC Fee").type('3000');
    cy.contains('p', 'Total with the price').should('contain', '1,599,280');
  });
  checkAccessibility('ROI Calculator');
  button('Apply this ROI').click();
  button('Calculate ROI').should('have.focus');
  cy.findByLabelText('ROI (%)').should('have.value', '6');
});

it("switches between a member's own listings and the firm's, to which old links lead", () => {
  visitAs('manager', '/dashboard?section=firm-stock');
  cy.contains('h1', "Firm's Stock");
  cy.location('search').should('equal', '?section=my-listings&of=firm');
  cy.contains('main', 'Second Demo Agent');
  checkAccessibility();
  cy.contains('.ant-segmented-item', 'Mine').click();
  cy.contains('h1', 'My Listings');
  cy.get('main').should('not.contain', 'Second Demo Agent');

  visitAs('agency', '/desk?section=my-listings');
  cy.contains('h1', "Firm's Stock");
  cy.get('.ant-segmented').should('not.exist');
});
