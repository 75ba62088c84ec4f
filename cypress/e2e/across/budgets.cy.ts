import { callAs, signInByForm, visitAs } from '../../support/accounts';
import { button, dialog, openSection } from '../../support/page';

const COUNTS_SHOWN = 'counts-shown';

const scriptsOf = (win) =>
  win.performance
    .getEntriesByType('resource')
    .filter(({ name }) => /\/(static|remotes)\/.*\.js/.test(name));

const remotesOf = (win) =>
  scriptsOf(win).flatMap(({ name }) => /remotes\/([^/]+).*remote-entry/.exec(name)?.[1] ?? []);

/** Those that have a section for this account, or only slots, and no other. */
function checkFetchedAhead(account) {
  callAs(account, 'GET', '/api/profile').then(({ data: { profile } }) =>
    callAs(account, 'GET', '/api/site').then(({ releases }) => {
      const isOffered = ({ grants = [], roles = [] }) =>
        roles.includes(profile.roleId) || grants.some((grant) => profile.grants.includes(grant));
      const names = releases
        .filter(
          ({ sections, pages }) => sections.some(isOffered) || sections.length + pages.length === 0,
        )
        .map(({ name }) => name);
      cy.window().should((win) => expect(remotesOf(win), 'remotes fetched').to.have.members(names));
    }),
  );
}

/** Marks the instant itself: by the time that a test looks, the Today panels are loading. */
function watchLoading(win) {
  win.performance.setResourceTimingBufferSize(2000);
  const observer = new win.MutationObserver(() => {
    if (!/Approved \d/.test(win.document.querySelector('main')?.textContent)) return;
    win.performance.mark(COUNTS_SHOWN);
    observer.disconnect();
  });
  observer.observe(win.document, { subtree: true, childList: true, characterData: true });
}

/** Weighs the scripts asked for so far, or before the given mark. */
function checkScriptBudget(moment, limit, mark?) {
  cy.window().then((win) => {
    const until = mark ? win.performance.getEntriesByName(mark)[0].startTime : Infinity;
    const urls = scriptsOf(win)
      .filter(({ startTime }) => startTime <= until)
      .map(({ name }) => name);
    cy.task('scriptKilobytes', urls).then((kilobytes) => {
      cy.task('log', `JavaScript ${moment}: ${kilobytes.toFixed(0)} kB`);
      expect(kilobytes).to.be.within(100, limit);
    });
    cy.request(urls.at(-1)).its('headers.cache-control').should('contain', 'immutable');
  });
}

it("keeps an agent's day within the JavaScript budgets", () => {
  cy.visit('/dashboard', { onBeforeLoad: watchLoading });
  cy.findByLabelText('Password');
  checkScriptBudget('until the sign-in page works', 260);

  signInByForm('agent');
  cy.contains('a', 'Approved').should('contain', '11');
  checkScriptBudget('until the overview shows its counts', 340, COUNTS_SHOWN);

  checkFetchedAhead('agent');

  for (const section of [
    'Admin Reviewed',
    'Developer Reviewed',
    'Bulk Upload',
    'Inquiry Management',
    'Agency Management',
    'Profile',
    'Clients',
    'Deals',
    'Portals',
    'Add New Property',
  ]) {
    openSection(section);
    cy.contains('nav [aria-current]', section);
    cy.get('main h1');
  }
  cy.contains('button', 'Add Standalone Property').click();
  cy.get('#description[contenteditable]');
  button('Pick on Map').click();
  dialog('Select Location').find('canvas');
  checkScriptBudget('for every section, with the map and the editor', 1250);
});

it('fetches no remote that a role cannot open', () => {
  visitAs('developer', '/desk?section=inquiries', { onBeforeLoad: watchLoading });
  cy.get('tr.ant-table-row').first().contains('button', 'View').click();
  dialog('Timeline').should('not.contain', 'Looking for');
  checkFetchedAhead('developer');
});
