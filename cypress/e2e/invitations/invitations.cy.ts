import { visitAs } from '../../support/accounts';
import {
  button,
  card,
  checkAccessibility,
  checkNoSidewaysScroll,
  dialog,
  openTab,
} from '../../support/page';

const PAGE = '/dashboard?section=agency';
const press = (name, agency) => card(agency).contains('button', name).should('be.enabled').click();

it('lists and searches invitations, and shows an agency with its properties', () => {
  visitAs('agent', PAGE);
  card('Demo Realty').should('contain', '3 Properties');
  cy.contains('Page 1 of 1');
  checkAccessibility();
  press('View', 'Demo Realty');
  dialog('Agency Details').should('contain', 'DEMO-100');
  checkAccessibility('Agency Details');
  openTab('Properties (3)');
  card('Island two-bed');
  cy.viewport(375, 740);
  checkNoSidewaysScroll();
  checkAccessibility();
  cy.get('.ant-modal-close').click();
  card('Demo Realty').contains('button', 'View').should('have.focus');

  press('View', 'Demo Harbour Homes');
  openTab('Properties (0)');
  dialog("This agency doesn't have any active properties listed yet.");
  cy.get('.ant-modal-close').click();
  openTab('Accepted');
  cy.contains('No accepted invitations found');
  cy.contains('Invitations will appear here when available');
  openTab('All');
  cy.get('article').should('have.length', 3);
  cy.get('[role=searchbox]').type('ranches');
  cy.get('article')
    .should('have.length', 1)
    .and('contain', 'Rejected')
    .and('not.contain', 'Accept');
  cy.get('[role=searchbox]').type(' nowhere');
  cy.contains('Try adjusting your search criteria');
});

it('says so when the list or an answer fails', () => {
  cy.intercept({ pathname: /agent\/requests$/, times: 1 }, { body: { unknown: true } });
  cy.intercept(
    { pathname: /update-status$/, times: 1 },
    { statusCode: 500, body: { message: 'Try later.' } },
  );
  visitAs('agent', PAGE);
  cy.contains('Invalid response format');
  button('Retry').click();
  press('Reject', 'Demo Realty');
  cy.contains('Failed to update request status: Try later.');
  card('Demo Realty').should('contain', 'Pending');
});

it('joins an agency after a confirmation, and warns before moving to a second', () => {
  visitAs('agent', `${PAGE}&tab=all`);
  press('Accept', 'Demo Harbour Homes');
  checkAccessibility('Join Demo Harbour Homes?');
  button('Accept and Join').click();
  cy.contains('Request accepted successfully');
  card('Demo Harbour Homes').should('contain', 'Joined').and('contain', '11 Properties');
  cy.contains('You are in the team of Demo Harbour Homes.');

  press('Accept', 'Demo Realty');
  dialog('You will leave Demo Harbour Homes').contains('button', 'Cancel').click();
  press('Reject', 'Demo Realty');
  cy.contains('Request rejected successfully');
  card('Demo Realty').should('contain', 'Rejected');
});
