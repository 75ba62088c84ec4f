import { callAs, visitAs } from '../../support/accounts';
import {
  button,
  card,
  cardAction,
  checkAccessibility,
  checkNoSidewaysScroll,
  dialog,
  openSection,
  openTab,
  rowAction,
} from '../../support/page';

it("holds a developer's edit until an admin approves it", () => {
  visitAs('developer', '/desk?section=projects&q=Lantern');
  rowAction('Lantern Quay', 'Edit');
  cy.findByLabelText('Remove Community school').click();
  cy.findByLabelText('Floors').clear().type('44');
  cy.findByLabelText('Project Name').clear();
  button('Send for Approval').click();
  cy.contains('Project Name is required.');
  cy.focused().should('have.id', 'name');
  checkAccessibility();
  cy.findByLabelText('Project Name').type('Lantern Wharf');
  button('Send for Approval').click();
  cy.contains('li', 'Lantern Wharf').should('contain', 'Edit pending');
  checkAccessibility();

  visitAs('admin', '/desk?section=projects');
  rowAction('Lantern Wharf', 'View');
  dialog('Lantern Wharf').should('contain', 'Floors44').and('not.contain', 'Community school');
  dialog('Lantern Wharf').should('contain', 'Starting price').and('not.contain', 'per sqft');
  cy.contains('label', 'As approved: Lantern Quay').click();
  dialog('Lantern Wharf').should('contain', 'Floors42').and('contain', 'Community school');
  checkAccessibility('Lantern Wharf');
  dialog('Lantern Wharf').contains('button', 'Reject').click();
  cy.findByLabelText('Reason').type('The permit is for 43 floors.');
  button('Reject Project').click();
  cy.contains('Project rejected');

  visitAs('developer', '/desk?section=projects');
  cy.contains('li', 'Edit rejected').should('contain', 'The permit is for 43 floors.');
  rowAction('Lantern Wharf', 'Edit');
  cy.findByLabelText('Floors').should('have.value', '44').clear().type('43');
  button('Send for Approval').click();
  cy.contains('Project sent for approval');

  visitAs('admin', '/desk?section=projects');
  rowAction('Lantern Wharf', 'Approve');
  cy.contains('Project approved');
  callAs('agent', 'GET', '/api/project/search?search=name=like=lantern*')
    .its('content.0')
    .should('include', { name: 'Lantern Wharf', numOfFloors: 43 });
});

it('lets a developer decide on the properties in their projects', () => {
  for (const name of ['Unit 71', 'Unit 72']) {
    const listing = {
      name,
      amount: 1,
      address: 'Given',
      description: 'Ready.',
      projectIdOfThis: 2,
    };
    callAs('agent', 'POST', '/api/property', listing);
  }
  visitAs('developer', '/desk');
  cardAction('Unit 71', 'Approve');
  cy.contains('Property approved');
  cardAction('Unit 72', 'Reject');
  cy.findByLabelText('Reason').type('This unit is sold.');
  button('Reject Property').click();
  cy.contains('Property rejected');
  openTab('Rejected');
  card('Unit 72').should('contain', 'This unit is sold.').and('not.contain', 'Approve');
  openTab('Approved');
  card('Unit 71').should('contain', 'Dev Approved');

  openSection('Profile');
  cy.contains('Property Developer');
  cy.contains('Contact first name');
  checkAccessibility();
});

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
