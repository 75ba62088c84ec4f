import '@testing-library/cypress/add-commands';
import 'cypress-axe';

// Each spec file starts from the demo as it was seeded.
before(() => {
  cy.task('resetSite');
  // The theme drops its animations for this preference, so no test waits for one.
  if (Cypress.browser.family !== 'chromium') return;
  cy.wrap(
    Cypress.automation('remote:debugger:protocol', {
      command: 'Emulation.setEmulatedMedia',
      params: {
        features: [
          { name: 'prefers-reduced-motion', value: 'reduce' },
          { name: 'prefers-color-scheme', value: 'light' },
        ],
      },
    }),
  );
});

// A browser reports a harmless layout loop as an error.
Cypress.on('uncaught:exception', (error) => !error.message.includes('ResizeObserver loop'));

let violations = [];

Cypress.on('window:before:load', (win) => {
  win.addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
    violations.push(`${violatedDirective} ${blockedURI}`);
  });
});

afterEach(() => {
  const seen = violations;
  violations = [];
  expect(seen, 'Content Security Policy violations').to.deep.equal([]);
});
