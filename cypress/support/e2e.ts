import '@testing-library/cypress/add-commands';
import 'cypress-axe';
import { emulateSystemTheme } from './accessibility';

// A check of accessibility leaves the other theme on.
beforeEach(() => emulateSystemTheme('light'));

// A query is retried until it passes, and would print the whole page for each try.
before(() =>
  cy.configureCypressTestingLibrary({ getElementError: (message) => new Error(message) }),
);

// A browser reports a harmless layout loop as an error.
Cypress.on('uncaught:exception', (error) => !error.message.includes('ResizeObserver loop'));
