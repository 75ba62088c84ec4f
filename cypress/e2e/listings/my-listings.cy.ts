import { callAs, visitAs } from '../../support/accounts';
import { button, checkAccessibility, checkNoSidewaysScroll, dialog } from '../../support/page';

const HOME = {
  name: 'Sea-view two-bed',
  reference: 'PT-4402',
  amount: 2_000_000,
  address: 'Princess Tower, Dubai Marina',
  description: 'A corner unit.',
  numOfBedrooms: 2,
};

it('finds a listing on a phone and reprices it, with its public link working throughout', () => {
  callAs('agent', 'POST', '/api/property', HOME).then(({ id }) => {
    const approve = () => callAs('admin', 'PUT', `/api/property/status/${id}`, { id: 1 });
    const publicPrice = () => cy.request(`/api/public/properties/${id}`).its('body.amount');
    approve();

    cy.viewport(375, 740);
    visitAs('agent', '/dashboard?section=my-listings');
    cy.get('[role=searchbox]').type('2 bed princess marina');
    cy.contains('[role=status]', '1 property');
    cy.findByLabelText('Remove 2 beds');
    checkNoSidewaysScroll();
    checkAccessibility();

    cy.findByLabelText(/Change the price of PT-4402/).click();
    cy.contains('label', 'Lower by').click();
    cy.findByLabelText('Percentage').type('5');
    dialog('must match the permit').should('contain', '1,900,000');
    checkAccessibility('Price of PT-4402');
    button('Send for review').click();
    cy.contains('main li', '1,900,000 in review').should('contain', 'Public');
    publicPrice().should('equal', 2_000_000);

    cy.findByLabelText('Actions for PT-4402').click();
    cy.contains('[role=menuitem]', 'Preview as a buyer').click();
    dialog('With your changes').should('contain', '1,900,000').and('contain', 'BRN');

    approve();
    cy.visit(`/property/${id}`);
    cy.contains('main', '1,900,000');
  });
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
