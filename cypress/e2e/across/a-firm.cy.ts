import { TOTP } from 'otpauth';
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

it('shows an agency its team and its profile, and checks whom it invites', () => {
  visitAs('agency', '/desk?section=team');
  cy.location('search').should('contain', 'section=brokerage');
  cy.contains('li', 'Second Demo Agent').should('contain', 'Joined');
  checkAccessibility();
  button('Invite People').click();
  cy.findByLabelText('Email addresses').type('agent2@example.com');
  button('Invite').click();
  cy.contains('Is already in the firm');
  checkAccessibility('Is already in the firm');
  button('Done').click();
  openTab('Invitations');
  cy.contains('li', 'agent@example.com').should('contain', 'Waiting');

  openSection('Profile');
  cy.contains('Real Estate Agency');
  cy.get('main').should('not.contain', 'BRN').and('not.contain', 'Client Reviews');
  cy.viewport(375, 760);
  cy.go('back');
  cy.contains('h1', 'Brokerage');
  checkNoSidewaysScroll();
});

it("lets a manager give an agent's lead to a colleague", () => {
  callAs('agent2', 'POST', '/api/enquiries/leads', {
    name: 'Canal Buyer',
    phone: '055 000 0000',
    source: 'call',
  });
  visitAs('manager', '/dashboard?section=inquiries');
  cy.contains('tr', 'Canal Buyer').should('contain', 'Second Demo Agent');
  choose('Agent for Canal Buyer', 'Demo Manager');
  cy.contains('Leads assigned: 1');
});

it('lets a member set up two-step sign-in in place when the firm comes to require it, and then saves what waited', () => {
  visitAs('agent2', '/dashboard?section=inquiries&add=1');
  cy.findByLabelText('Name').type('Typed Before');
  cy.findByLabelText('Phone').type('050 123 9999');
  // A call in the background may bring the question up first, over the form.
  dialog('Add Lead').find('button[type=submit]').as('save', { type: 'static' });
  callAs('agency', 'PATCH', '/api/agency', { requiresSecondFactor: true });
  cy.get('@save').click({ force: true });

  dialog('Two-step sign-in').within(() => {
    cy.findByLabelText('Current password').type('demo-password{enter}');
    cy.get('code').then((key) => {
      cy.findByLabelText('Code').type(`${new TOTP({ secret: key.text() }).generate()}{enter}`);
    });
    button('I Have Kept Them').click();
  });
  cy.contains('tr', 'Typed Before');
  cy.contains('Status: 403').should('not.exist');
});
