import { visitAs } from '../../support/accounts';
import { button, checkAccessibility, choose, dialog } from '../../support/page';

it('a manager adds a client, corrects them, and gives them to an agent', () => {
  cy.viewport(1280, 1000);
  visitAs('manager', '/dashboard?section=clients');
  button('Add Client').click();
  cy.findByLabelText('Name').type('Ayşe Yıldız');
  cy.findByLabelText('Phone').type('050 777 1234');
  checkAccessibility('joins them by itself');
  button('Save').click();

  dialog('Timeline').should('contain', '777');
  button('Edit').click();
  cy.findByLabelText('Language').type('Turkish');
  choose('Responsible agent', 'Second Demo Agent');
  checkAccessibility('Edit Client');
  button('Save').click();
  dialog('Timeline').should('contain', 'Turkish').and('contain', 'Second Demo Agent');

  visitAs('agent2', '/dashboard?section=clients&q=yildiz');
  cy.contains('main li', 'Ayşe Yıldız');
});
