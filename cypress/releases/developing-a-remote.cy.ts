import { visitAs } from '../support/accounts';
import { openSection } from '../support/page';

const PORT = 14200;
const OLD_TEXT = 'An admin approves each property before the public sees it.';

it(
  'a team sees its edit without a reload, beside the built copies of other remotes',
  { baseUrl: `http://127.0.0.1:${PORT}`, defaultCommandTimeout: 90_000 },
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
  },
);
