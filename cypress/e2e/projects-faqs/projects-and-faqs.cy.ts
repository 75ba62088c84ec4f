import { visitAs } from '../../support/accounts';
import {
  button,
  card,
  cardAction,
  checkAccessibility,
  checkNoSidewaysScroll,
  dialog,
} from '../../support/page';

const PICKER = '/dashboard?section=add-property';

describe('projects', () => {
  it('offers the approved projects, nine to a page, and searches them', () => {
    visitAs('agent', PICKER);
    cy.get('article').should('have.length', 9);
    checkAccessibility();
    cy.get('nav[aria-label=Pages]').contains('2').click();
    cy.get('article').should('have.length', 3);

    cy.contains('button', 'Add to Existing Project').click();
    cy.focused().type('azure wharf');
    cy.contains('No Projects Found');
  });

  it("shows a project's details, then its developer above the form", () => {
    cy.viewport(375, 740);
    visitAs('agent', PICKER);
    card('Lantern Quay').contains('button', 'View Details').click();
    cy.contains('article', 'About this Project')
      .should('contain', 'Under Construction')
      .and('contain', '1,450,000 Starting from')
      .and('contain', '55%')
      .and('contain', 'Project Amenities');
    checkAccessibility();
    checkNoSidewaysScroll();

    button('Add Property to this Project').click();
    cy.contains('h2', 'Demo Developments');
    button('Back to Project Details').click();
    button('Back to Projects').click();
    cy.contains('Choose an Option');
  });
});

it('an agent adds, edits and deletes a FAQ', () => {
  visitAs('agent', '/dashboard?section=admin-reviewed');
  cardAction('High-floor two-bed with marina view', 'Manage FAQs');
  cy.contains('Property FAQs (3)');
  checkAccessibility('Property FAQs (3)');

  button('Add New FAQ').click();
  cy.findByLabelText('Question').type('<b>Chiller</b> free?');
  cy.findByLabelText('Answer').type('Yes.');
  checkAccessibility('Create FAQ');
  button('Create FAQ').click();
  cy.contains('FAQ created successfully!');

  cy.contains('.ant-collapse-item', '<b>Chiller</b> free?')
    .as('faq')
    .should('contain', 'Last updated')
    .click();
  cy.get('@faq').contains('button', 'Edit').click();
  cy.contains('[role=tab]', 'Edit FAQ');
  cy.findByLabelText('Answer').clear().type('No.');
  dialog('Edit FAQ').find('button[aria-label=Close]').click();
  checkAccessibility('Discard this FAQ?');
  dialog('Discard this FAQ?').contains('button', 'Cancel').click();
  button('Update FAQ').click();
  dialog('Are you sure you want to update this FAQ?').contains('button', 'Update').click();
  cy.contains('FAQ updated successfully!');

  cy.get('@faq').should('contain', 'No.').contains('button', 'Delete').click();
  checkAccessibility('Are you sure you want to delete this FAQ?');
  dialog('Are you sure you want to delete this FAQ? This action cannot be undone.')
    .contains('button', 'Delete')
    .click();
  cy.contains('FAQ deleted successfully!');
  cy.contains('Property FAQs (3)');
});
