import { callAs, PASSWORD } from '../../support/accounts';
import { enterText, press, tabTo } from '../../support/keyboard';
import { button, card, dialog } from '../../support/page';
import { pickAllImages } from '../../support/property-form';

const NAME = 'Typed loft';

function use(query) {
  tabTo(query);
  press('Enter');
}

function fill(query, text) {
  tabTo(query);
  enterText(text);
}

const stored = () => callAs('agent', 'GET', `/api/property/search?search=name=="${NAME}"`);

it('an agent adds, finds, edits and deletes a property by keyboard alone', () => {
  cy.visit('/agentSignin');
  fill(cy.findByLabelText('Email'), 'agent@example.com');
  fill(cy.findByLabelText('Password'), PASSWORD);
  press('Enter');
  use(cy.contains('nav a', 'Add New Property'));
  use(cy.contains('button', 'Add Standalone Property'));

  fill(cy.get('#name'), NAME);
  fill(cy.get('#amount'), '950k');
  fill(cy.get('#address'), 'Arjan');
  fill(cy.get('#description'), 'Bright.');
  // The dialog that this opens is the system's, so Cypress hands over the files.
  tabTo(cy.get('#mainImageURL'));
  pickAllImages();
  use(button('Save Property'));
  cy.contains('Property added successfully!');
  cy.contains('button', 'Add Standalone Property');

  use(cy.contains('nav a', 'Dashboard'));
  use(cy.contains('main a', 'Pending'));
  fill(cy.findByLabelText('Search pending properties...'), NAME);
  cy.contains('1 pending property');
  use(card(NAME).contains('button', 'Edit'));
  fill(cy.get('#amount'), '990k');
  use(button('Update Property'));
  cy.contains('Property updated successfully!');
  stored().its('content.0.amount').should('equal', 990_000);

  use(card(NAME).should('contain', '990,000').contains('button', 'Delete'));
  use(dialog('Delete Property').contains('button', 'Delete'));
  cy.contains('Property deleted successfully!');
  stored().its('totalElements').should('equal', 0);
});
