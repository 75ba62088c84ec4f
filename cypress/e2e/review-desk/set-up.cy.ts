import { PASSWORD, visitAs } from '../../support/accounts';
import { button, checkAccessibility, openSection } from '../../support/page';

const menu = () => cy.get('nav[aria-label=Sections]');

const FIRM_SECTIONS = {
  Brokerage: 'No members yet',
  'My Listings': 'The firm has no properties yet',
  'Inquiry Management': 'No inquiries found',
  Clients: 'No clients yet',
  Viewings: 'No viewings this week',
  Deals: 'No deals yet',
  Portals: 'No listings yet',
};

it('the admin who sets up a firm manages it at once, until they give that up', () => {
  cy.task('startEmptySite', { email: 'first@example.com', password: PASSWORD });
  visitAs('first', '/desk');
  menu().should('contain', 'Set-up').and('not.contain', 'Brokerage');
  button('Add Firm').click();
  cy.findByLabelText("The firm's name").type('Corner Homes');
  checkAccessibility('You become its manager');
  cy.findByLabelText('Email').type('office@example.com{enter}');
  button('Invite People');

  for (const [section, text] of Object.entries(FIRM_SECTIONS)) {
    openSection(section);
    cy.contains('main', text);
  }

  openSection('Firms and Brand');
  cy.contains('label', 'Managers approve')
    .find('[role=switch]')
    .should('have.attr', 'aria-checked', 'true');
  checkAccessibility();
  cy.contains('label', 'I manage this firm').find('[role=switch]').click();
  menu().should('not.contain', 'Brokerage').and('not.contain', 'Deals');
});
