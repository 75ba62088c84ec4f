import { visitAs } from '../../support/accounts';
import { checkAccessibility, openSection } from '../../support/page';

it('keeps what an agent adds', () => {
  visitAs('agent', '/dashboard');
  openSection('Portals');
  cy.findByRole('button', { name: 'Add' }).click();
  cy.findByLabelText('Title').type('First{enter}');
  cy.contains('Saved');
  cy.reload();
  cy.contains('First');
  checkAccessibility();
});
