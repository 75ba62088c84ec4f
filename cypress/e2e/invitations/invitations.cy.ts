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
  openTab('All');
  cy.get('article').should('have.length', 3);
  cy.get('[role=searchbox]').type('ranches');
  cy.get('article')
    .should('have.length', 1)
    .and('contain', 'Rejected')
    .and('not.contain', 'Accept');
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
