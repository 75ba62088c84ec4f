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

it("shows each agent's figures on a phone, as a chart and a table", () => {
  cy.viewport(375, 760);
  visitAs('agency', `${PAGE}&tab=performance`);
  cy.findByRole('img', { name: 'Leads by agent and source' });
  cy.contains('tr', 'Demo Coordinator').find('td').eq(1).should('have.text', '0');
  checkNoSidewaysScroll();
  checkAccessibility();
});
