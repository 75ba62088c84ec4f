import { visitAs } from '../../support/accounts';
import {
  button,
  card,
  checkAccessibility,
  checkNoSidewaysScroll,
  clearBrowserCache,
  dialog,
  openSection,
} from '../../support/page';

const ENTRY = '/remotes/invitations/*/remote-entry.js*';

it('says when the counts fail, and retries', () => {
  // Held until the overview is up: it would ask again by itself after a failure that came before it.
  let fail;
  const shown = new Promise((resolve) => (fail = resolve));
  cy.intercept({ url: '/api/property/counts', times: 1 }, (request) =>
    shown.then(() => request.reply(500)),
  );
  visitAs('agent', '/dashboard');
  cy.contains('h1', 'Dashboard Overview').then(() => fail());
  cy.contains('Failed to fetch property counts. Please try again later.');
  button('Retry').click();
  cy.contains('11 of 19 properties are approved.');
});

it('has a drawer on a phone', () => {
  cy.viewport(375, 740);
  visitAs('agent', '/dashboard');
  cy.findByLabelText('Open menu').click();
  checkAccessibility('Agency Management');
  openSection('Agency Management');
  card('Demo Realty');
  cy.get('nav[aria-label=Sections]').should('not.be.visible');
  cy.findByLabelText('Open menu').should('have.focus');
  checkNoSidewaysScroll();
});

it('shows in the menu only the sections that are released', () => {
  cy.intercept('/api/site', (request) => request.continue(({ body }) => void (body.releases = [])));
  visitAs('agent', '/dashboard?section=agency');
  cy.contains('h1', 'Dashboard Overview');
  cy.get('nav[aria-label=Sections] a').should('have.length', 1);
});

it('opens a dialog for an error that nothing handled', () => {
  cy.on('uncaught:exception', () => false);
  visitAs('agent', '/dashboard');
  cy.contains('h1', 'Dashboard Overview');
  cy.window().then(
    (win) =>
      void win.dispatchEvent(new win.ErrorEvent('error', { error: new win.Error('Unforeseen') })),
  );
  dialog('Application Error').should('contain', 'Unforeseen');
  checkAccessibility('Application Error');
});

describe('a remote that is down', () => {
  beforeEach(clearBrowserCache);

  const FAULTS = {
    'answers 404': (request) => request.reply(404),
    'answers HTML': (request) => request.reply('<html></html>', { 'content-type': 'text/html' }),
    throws: (request) =>
      request.reply('throw new Error("Broken build")', { 'content-type': 'text/javascript' }),
    hangs: (request) => request.reply({ delay: 15_000, statusCode: 504 }),
  };

  for (const [fault, answer] of Object.entries(FAULTS)) {
    it(`says so when it ${fault}, and recovers without a reload`, () => {
      let isDown = true;
      cy.on('uncaught:exception', () => false);
      cy.intercept(ENTRY, (request) => (isDown ? answer(request) : undefined));
      visitAs('agent', '/dashboard?section=agency');
      cy.contains('This section is not available').then(() => (isDown = false));
      cy.get('nav[aria-label=Sections]').should('be.visible');

      button('Retry').click();
      card('Demo Realty');
    });
  }

  it('is refused before its code runs if it needs another React', () => {
    cy.intercept('/api/site', (request) =>
      request.continue(({ body }) =>
        body.releases.forEach(({ requires }) => (requires.react = '20.0.0')),
      ),
    );
    cy.intercept(ENTRY).as('entry');
    visitAs('agent', '/dashboard?section=agency');
    cy.contains('react 20.0.0 is needed');
    checkAccessibility();
    cy.get('@entry.all').should('have.length', 0);

    openSection('Dashboard');
    cy.contains('11 of 19 properties are approved.');
  });
});
