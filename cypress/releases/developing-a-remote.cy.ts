import { callAs, visitAs } from '../support/accounts';
import { openSection } from '../support/page';

const PORT = 14200;
const OLD_TEXT = 'An admin approves each property before the public sees it.';

const ownName = () => callAs('agent', 'GET', '/api/profile').its('data.profile.name');

it(
  'a team sees its edits to a screen, its menu, the server and a migration, with no restart',
  { baseUrl: `http://127.0.0.1:${PORT}`, defaultCommandTimeout: 90_000, taskTimeout: 180_000 },
  () => {
    cy.task('teamDevelops', { remote: 'listings', port: PORT }, { timeout: 900_000 }).should(
      'not.contain',
      'ERROR',
    );
    // Webpack says why it reloads a page in a warning, which the reload would wipe.
    const warnings = [];
    visitAs('agent', '/dashboard?section=admin-reviewed', {
      onBeforeLoad: (win) => cy.stub(win.console, 'warn').callsFake((text) => warnings.push(text)),
    });
    cy.contains(OLD_TEXT);
    cy.get('body').invoke('attr', 'data-visit', 'first');

    cy.task('teamEdits', {
      file: 'apps/listings/src/lists/reviewed-list.tsx',
      from: OLD_TEXT,
      to: 'Edited in place.',
    });
    cy.contains('Edited in place.');
    cy.get('body').then((body) =>
      expect(body.attr('data-visit'), `the visit, after: ${warnings.join(' ')}`).to.equal('first'),
    );

    openSection('Inquiry Management');
    cy.get('tr.ant-table-row');

    cy.task('teamEdits', {
      file: 'apps/listings/remote.json',
      from: 'My Listings',
      to: 'My Stock',
    });
    cy.contains('nav a', 'My Stock');

    callAs('agent', 'PUT', '/api/profile', { name: 'Renamed' });
    cy.task('teamEdits', {
      file: 'apps/api/src/modules/site/site-routes.ts',
      from: "id: '/dashboard'",
      to: "id: '/edited'",
      restartsServer: true,
    });
    // `cy.request` does not read a manifest's type as JSON.
    cy.then({ timeout: 20_000 }, async () => {
      const manifest = await (await fetch('/api/site/app-manifest', { cache: 'no-store' })).json();
      expect(manifest.id).to.equal('/edited');
    });
    ownName().should('equal', 'Renamed');

    cy.task('teamEdits', {
      file: 'apps/api/src/platform/database/migrations/024-release-tokens.ts',
      from: "'changedAt']",
      to: "'changedAt', 'reshaped']",
      restartsServer: true,
    }).should('contain', '024-release-tokens.ts has changed since it ran');
    ownName().should('equal', 'Demo Agent');
  },
);
