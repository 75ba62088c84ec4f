import { callAs, visitAs } from '../../support/accounts';
import {
  button,
  checkAccessibility,
  checkNoSidewaysScroll,
  dialog,
  openSection,
} from '../../support/page';

const panel = (title) => cy.contains('main section', title);
const downloaded = (name) => cy.readFile(`${Cypress.config('downloadsFolder')}/${name}`);
const setTimeZone = (timezoneId) =>
  cy.then(() =>
    Cypress.automation('remote:debugger:protocol', {
      command: 'Emulation.setTimezoneOverride',
      params: { timezoneId },
    }),
  );

after(() => setTimeZone(''));

it('takes a lead from a call to a viewing in the calendar', () => {
  setTimeZone('Asia/Dubai');
  visitAs('agent', '/dashboard?section=inquiries');
  button('Add Lead').click();
  cy.findByLabelText('Name').type('=Huda Caller{enter}');
  dialog('Give a phone number or an email address.');
  cy.focused().should('have.attr', 'aria-invalid', 'true');
  cy.findByLabelText('Phone').type('00971-50-0000105');
  dialog('Repeat contact: 1 other lead').should('contain', 'Demo Buyer 5');
  cy.get('#propertyId').type('high-floor');
  cy.contains('.ant-select-item-option', 'High-floor two-bed').click();
  checkAccessibility('Save Lead');
  button('Save Lead').click();

  dialog('Inquiry Details').should('contain', 'Received: Phone call');
  dialog('Inquiry Details').should('contain', 'AED').contains('a', 'Public page');
  button('Edit Details').click();
  cy.findByLabelText('Email').type('huda@example.com');
  checkAccessibility('Save Details');
  button('Save Details').click();
  dialog('Inquiry Details').should('contain', 'huda@example.com').and('contain', 'Details added');
  cy.get('#inquiry-note').type('Wants a high floor');
  button('Save Note').click();
  cy.contains('ol li', 'Wants a high floor');
  button('Pick a time').click();
  cy.findByLabelText('Follow-up time').clear().type('1/1/2020');
  cy.findByLabelText('Time of day').type('09:00');
  checkAccessibility('Set a Follow-up');
  button('Save').click();
  dialog('Overdue: Wed, 1 Jan 2020');
  button('Pick a time').should('have.focus');

  button('Book a Viewing').click();
  cy.findByLabelText('Start time').type('5 Jun 2097');
  cy.findByLabelText('Time of day').type('01:30');
  cy.findByLabelText('Length in minutes').clear().type('٩٠');
  cy.findByLabelText('Meeting place').type('Lobby, tower 2');
  checkAccessibility('Save Viewing');
  cy.intercept('POST', '/api/enquiries/*/viewings').as('book');
  button('Save Viewing').click();
  cy.contains('ol li', 'Viewing booked for 5 Jun 2097');
  button('Calendar file').click();
  cy.wait('@book').then(({ response }) =>
    downloaded(`viewing-${response.body.id}.ics`)
      .should('contain', 'DTSTART:20970604T213000Z')
      .and('contain', 'LOCATION:Lobby\\, tower 2'),
  );
  checkAccessibility('Inquiry Details');
  button('Cancel viewing').click();
  checkAccessibility('Cancel this viewing?');
  button('Keep it').click();
  button('Cancel viewing').should('have.focus');

  dialog('Inquiry Details').find('button[aria-label=Close]').click();
  cy.contains('tr', 'Huda Caller').should('contain', 'Phone call').and('contain', 'Repeat contact');
  button('Export CSV').click();
  downloaded('inquiries.csv').should('contain', `"'=Huda Caller"`);

  openSection('Dashboard');
  panel('Viewings').should('contain', 'Huda Caller');
  panel('Due today').contains('button', 'Huda Caller').click();
  dialog('Inquiry Details')
    .contains('button', /^Done$/)
    .click();
  cy.contains('ol li', 'Follow-up cleared');
});

it('loads Today after the counts, and lets no failing panel hide another', () => {
  let showCounts;
  const counts = new Promise((resolve) => (showCounts = resolve));
  cy.viewport(375, 740);
  cy.intercept('/api/property/counts', () => counts);
  cy.intercept({ pathname: '/api/today', times: 1 }, { statusCode: 500, body: {} });
  // One more provider, which comes first and whose code is missing.
  cy.intercept('/api/site', (request) =>
    request.continue(({ body: { releases } }) => {
      releases.unshift({
        ...releases[0],
        name: 'lost',
        entry: '/remotes/lost/0/remote-entry.js',
        sections: [],
        slots: ['today'],
      });
    }),
  );
  visitAs('agent', '/dashboard');
  cy.contains('h1', 'Dashboard Overview');
  cy.contains('h2', 'Today')
    .should('not.exist')
    .then(() => showCounts());

  cy.contains('Some panels are not available');
  panel('Leads per week').find('li').should('have.length', 8);
  panel('Viewings').should('contain', 'This panel could not be loaded');
  checkAccessibility();
  checkNoSidewaysScroll();
  panel('Viewings').contains('button', 'Retry').click();
  panel('Viewings').should('contain', 'Demo Buyer 5');
  panel('Unanswered leads').find('li').last().should('contain', 'Waiting 29 hours');
});

it('makes a lead of a pasted message, and logs how WhatsApp went', () => {
  visitAs('agent', '/dashboard?section=inquiries&add=1');
  callAs('agent', 'GET', '/api/property/mine?state=public').then(
    ({ content: [{ id, name, reference }] }) => {
      cy.findByLabelText('Email').type('typed@example.com');
      cy.findByLabelText('Paste a message')
        .type(`[10:15, 14/03/2026] +971 55 765 4321: My name is Pasted Buyer, about ${reference}`, {
          delay: 0,
        })
        .blur();
      dialog('Add Lead').should('contain', name);
      button('Save Lead').click();
      dialog('Inquiry Details')
        .should('contain', '+971 55 765 4321')
        .and('contain', 'typed@example.com');
      dialog('Inquiry Details')
        .findByLabelText('WhatsApp Pasted Buyer')
        .should(([link]) => expect(decodeURIComponent(link.href)).to.contain(`/property/${id}`))
        // The browser stays here.
        .then(([link]) => link.addEventListener('click', (event) => event.preventDefault()))
        .click();
    },
  );
  button('Spoke').click();
  dialog('Inquiry Details')
    .should('contain', 'WhatsApp chat opened · Spoke')
    .and('contain', 'Status changed to In Progress');
});
