import { callAs, visitAs } from '../../support/accounts';
import {
  button,
  checkAccessibility,
  checkNoSidewaysScroll,
  choose,
  dialog,
  openSection,
  openTab,
} from '../../support/page';

const PAGE = '/desk?section=brokerage';
const LISTING = {
  name: 'Canal one-bed',
  amount: 900_000,
  address: 'Business Bay',
  description: '<p>Bright</p>',
};
const LEAD = {
  name: 'Canal Buyer',
  email: 'canal@example.com',
  phone: '055 000 0000',
  message: 'Hello',
};

it("an agent is invited, works, and is removed with the firm's listing and lead handed over", () => {
  visitAs('agency', PAGE);
  button('Invite People').click();
  cy.findByLabelText('Email addresses').type('Newcomer@example.com, agent2@example.com');
  button('Invite').click();
  dialog('Is already in the firm')
    .contains('/join#')
    .then((link) => cy.visit(link.text()));

  cy.contains('h1', 'Join Demo Realty');
  checkAccessibility();
  cy.findByLabelText('Your name').type('New Comer');
  cy.findByLabelText('New password').type('demo-password{enter}');
  cy.contains('Welcome back, New Comer.');
  cy.get('nav[aria-label=Sections]').should('not.contain', 'Brokerage');

  callAs('newcomer', 'POST', '/api/property', LISTING).then(({ id }) => {
    callAs('admin', 'PUT', `/api/property/status/${id}`, { id: 1 });
    cy.request('POST', '/api/enquiries', { ...LEAD, propertyId: id });

    visitAs('manager', '/dashboard');
    openSection('Brokerage');
    openTab('Members');
    cy.contains('li', 'New Comer').should('contain', "The firm's listings: 1. Its leads: 1.");
    checkAccessibility();
    cy.contains('li', 'New Comer').contains('button', 'Remove').click();
    choose('Hand over to', 'Second Demo Agent');
    button('Remove and Hand Over').click();
    cy.contains('li', 'New Comer').should('not.exist');
    cy.request(`/api/public/properties/${id}`)
      .its('body.agent.name')
      .should('equal', 'Second Demo Agent');
  });
  callAs('newcomer', 'GET', '/api/enquiries').should('deep.equal', []);

  openTab('Audit Trail');
  cy.contains('li', 'Demo Manager removed New Comer').should('contain', 'To: Second Demo Agent');
  callAs('agent2', 'GET', '/api/enquiries/search?q=Canal').its('totalElements').should('equal', 1);
});

it('opens on the meeting, where a figure opens its list and spend gives a cost per lead', () => {
  const lead = {
    name: 'Advert Buyer',
    phone: '055 000 0077',
    source: 'Facebook',
    campaign: 'Spring',
  };
  callAs('agent2', 'POST', '/api/enquiries/leads', lead);
  cy.viewport(375, 760);
  visitAs('agency', PAGE);
  cy.findByLabelText('Facebook · Spring, Spend, AED: Add').click({ force: true });
  cy.findByLabelText('Amount (AED)').type('1.2k{enter}');
  cy.contains('tr', 'Facebook · Spring').find('td').eq(5).should('have.text', '1,200');
  cy.get('[role=dialog]').should('not.exist');
  checkNoSidewaysScroll();
  checkAccessibility();
  cy.findByLabelText('Facebook · Spring, New leads: 1').click({ force: true });
  dialog('In the list: 1').should('contain', 'Advert Buyer');
});
