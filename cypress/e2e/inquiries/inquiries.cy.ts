import { callAs, visitAs } from '../../support/accounts';
import {
  button,
  card,
  checkAccessibility,
  checkNoSidewaysScroll,
  choose,
  dialog,
} from '../../support/page';

const PAGE = '/dashboard?section=inquiries';
const rows = () => cy.get('tr.ant-table-row');
const row = (name) => cy.contains('tr', name);
const view = (name) => cy.get(`[aria-label="View the inquiry of ${name}"]`).click();

it('counts, filters, searches and sorts, and keeps all that over a reload', () => {
  visitAs('agent', PAGE);
  rows()
    .should('have.length', 10)
    .first()
    .should('contain', 'High-floor two-bed')
    .and('contain', 'Waiting');
  button('Total 22');
  button('Resolved 15');
  checkAccessibility();
  button('Urgent 4').click();
  rows().should('have.length', 4);
  button('Pending 7').click();
  rows().should('have.length', 7);
  cy.contains('th', 'Client').click();
  cy.location('search').should('contain', 'sort=name');
  cy.reload();
  rows().should('have.length', 7).last().should('contain', 'Demo Tenant 6');

  cy.get('[role=searchbox]').type('050 000 0105');
  rows().should('have.length', 1).and('contain', 'Demo Buyer 5');
  choose('Filter by status', /^Closed$/);
  cy.contains('No inquiries found');
  button('Reset').click();
  rows().should('have.length', 10);
  cy.get('[role=searchbox]').should('have.value', '');
});

it('rolls a failed change back, keeps a failed note, and then resolves with it', () => {
  let refuse;
  const refusal = new Promise((resolve) => (refuse = resolve));
  cy.intercept({ method: 'PATCH', url: '/api/enquiries/**', times: 2 }, (request) =>
    refusal.then(() => request.reply(500, {})),
  );
  visitAs('agent', PAGE);
  view('Demo Tenant 2');
  dialog('Inquiry Details').should('contain', '+971 50 000 0102');
  button('Close Inquiry').click();
  row('Demo Tenant 2').should('contain', 'Closed');
  button('Urgent 3').then(() => refuse());
  cy.contains('Failed to update inquiry status. Status: 500');
  row('Demo Tenant 2').should('contain', 'New');
  button('Urgent 4');

  view('Demo Tenant 2');
  cy.get('#inquiry-note').type('Four cheques agreed');
  button('Save Note').click();
  cy.contains('Failed to update note. Status: 500');
  button('Mark as Resolved').click();
  cy.contains('Status updated successfully');
  cy.focused().should('have.attr', 'aria-label', 'View the inquiry of Demo Tenant 2');
  view('Demo Tenant 2');
  cy.get('#inquiry-note').should('have.value', 'Four cheques agreed');
  dialog('Inquiry Details').should('not.contain', 'Mark as Resolved');
  cy.get('#inquiry-status').click({ force: true });
  cy.contains('.ant-select-item-option', 'In Progress').click();
  row('Demo Tenant 2').should('contain', 'In Progress');
});

it('shows a new inquiry as text without a reload, on a phone', () => {
  cy.viewport(375, 740);
  visitAs('agent', PAGE);
  card('Demo Buyer 1').find('a[href="tel:+971500000101"]');
  cy.request('POST', '/api/enquiries', {
    propertyId: 1,
    name: 'Late Caller',
    email: 'late@example.com',
    phone: '0550000000',
    message: '<img src=x> hello',
  });
  cy.get('[role=searchbox]').should('not.exist');
  button('Filters').click();
  cy.get('[role=searchbox]').should('be.visible');
  checkNoSidewaysScroll();
  checkAccessibility();
  card('Late Caller').should('contain', '<img src=x> hello');
});

it("offers Retry when the list fails, and does not open another agent's inquiry", () => {
  cy.intercept({ pathname: '/api/enquiries/search', times: 1 }, { statusCode: 503, body: {} });
  visitAs('agency', '/desk?section=inquiries');
  cy.contains('Failed to fetch inquiries. Status: 503');
  button('Retry').click();
  rows().should('have.length', 6);
  callAs('agent', 'GET', '/api/enquiries').then(([{ id }]) =>
    visitAs('agent2', `${PAGE}&open=${id}`),
  );
  dialog('Inquiry not found');
});

it("shows a colleague's change in the open dialog", () => {
  callAs('agency', 'GET', '/api/enquiries').then(([{ id }]) => {
    visitAs('agent2', `${PAGE}&open=${id}`);
    dialog('Timeline');
    callAs('agency', 'PATCH', `/api/enquiries/note/${id}`, { note: 'Called back' });
  });
  cy.contains('ol li', 'Called back', { timeout: 20_000 });
  cy.get('#inquiry-note').should('have.value', 'Called back');
});
