import { visitAs } from '../support/accounts';
import { button, cardAction, openSection } from '../support/page';

// These build and release from a copy of the workspace, so they run apart from the apps' suites.

const LIST = '/dashboard?section=admin-reviewed';
const OLD_TEXT = 'An admin approves each property before the public sees it.';
const CLI = 'node dist/apps/api/main.js release';

const teamRuns = (line, token?) => cy.task('teamRuns', { line, token }, { timeout: 600_000 });
const teamEdits = (file, from, to) => cy.task('teamEdits', { file, from, to });

function shellFiles() {
  return cy
    .request('/')
    .then(({ body: page }) =>
      cy.request(`/${/src="\/?([^"]+)"/.exec(page)[1]}`).then(({ body: script }) => page + script),
    );
}

it('a team releases its remote alone, under an open tab, and rolls it back', () => {
  visitAs('agent', LIST);
  cy.contains(OLD_TEXT);
  // A tab asks for newer releases at most every 15 s, which a quick build might not outlast.
  cy.clock(Date.now() + 60_000, ['Date']);
  shellFiles().as('shellBefore', { type: 'static' });

  teamEdits('apps/listings/src/lists/reviewed-list.tsx', OLD_TEXT, 'Released alone.');
  teamEdits('apps/listings/src/form/property-form.tsx', 'Basic Information', 'The New Basics');
  teamRuns('npx nx show projects --affected --uncommitted --with-target build --json')
    .then(JSON.parse)
    .should('deep.equal', ['listings']);
  teamRuns('npx nx release-remote listings --output-style=static')
    .should('match', /listings \w{16} is live/)
    .and('not.contain', 'shell:build');

  // The tab has not loaded the form yet. It gets the one of the release that it started with.
  cardAction('High-floor two-bed with marina view', 'Edit');
  cy.contains('Basic Information');

  // It stays with that release while something is unsaved, and takes the new one once nothing is.
  cy.intercept('/api/site').as('site');
  cy.get('body').invoke('attr', 'data-visit', 'first');
  cy.intercept('PUT', '/api/drafts/*', { statusCode: 503 });
  cy.get('#name').type('!');
  openSection('Profile');
  cy.wait('@site');
  openSection('Admin Reviewed');
  cy.wait('@site');
  cy.get('#name').invoke('val').should('contain', '!');
  cy.get('body').should('have.attr', 'data-visit');
  button('Cancel').click();
  button('Leave').click();
  cy.contains(OLD_TEXT);
  openSection('Profile');
  cy.get('body').should('not.have.attr', 'data-visit');

  openSection('Admin Reviewed');
  cardAction('High-floor two-bed with marina view', 'Edit');
  cy.contains('The New Basics');
  cy.get('@shellBefore').then((before) =>
    shellFiles().then((after) => expect(after === before, 'the shell is unchanged').to.equal(true)),
  );

  teamRuns(`${CLI} rollback listings`);
  cy.task('restartServer');
  cy.reload();
  cy.contains('Basic Information');
  teamRuns(`${CLI} list listings`).should('match', /rolled back +published .*\n.* live +bundled/);
  teamRuns(`${CLI} prune --keep 0`).should('match', /^Deleted listings \w{16}\n$/);
});

it('a team with a token alone tries, promotes, breaks, rolls back and withdraws its remote', () => {
  const FILE = 'apps/review-desk/src/releases/releases-view.tsx';
  const [OLD, NEW] = ['Which version of each part', 'Tried first, each part'];
  const FALLBACK = 'you are using an earlier one';
  const sees = (account, text) => {
    visitAs(account, '/desk?section=releases');
    cy.contains(text);
  };
  const NEW_ADMIN = 'NEW_PASSWORD=demo-password node dist/apps/api/main.js user add';
  teamRuns(`${NEW_ADMIN} admin2@example.com --name Second --role admin`);

  teamRuns(`${CLI} token review-desk`).then((printed) => {
    const token = printed.trim().split(' ').at(-1);
    const publish = (options = '') =>
      teamRuns(`npx nx release-remote review-desk --output-style=static ${options}`, token);

    // The same source in another folder gives the same release.
    teamRuns(`npx nx build review-desk >&2 && cat dist/apps/review-desk/release.json`).then(
      (built) =>
        cy.readFile('dist/apps/review-desk/release.json').should('deep.equal', JSON.parse(built)),
    );

    teamEdits(FILE, OLD, NEW);
    publish('--trial=admin2@example.com').should('contain', 'is on trial for admin2@example.com');
    sees('admin2', NEW);
    sees('admin', OLD);
    teamRuns(`${CLI} promote review-desk`, token);
    sees('admin', NEW);

    // Two bad releases in a row, of which nobody has opened the first.
    const START = 'export function ReleasesView(): ReactNode {';
    teamEdits(FILE, START, `${START}\n  if (window.top) throw new Error('Broken for Mona');`);
    publish().should('match', /review-desk \w{16} is live/);
    teamEdits(FILE, 'Broken for Mona', 'Still broken for Mona');
    publish().should('match', /review-desk \w{16} is live/);
    cy.intercept('POST', '/api/releases/failures').as('report');
    sees('admin', NEW);
    cy.contains(FALLBACK);
    cy.wait('@report').then(({ request: { body } }) => {
      expect(JSON.stringify(body)).not.to.contain('Mona');
      const script = `/remotes/review-desk/${body.hash}/${body.stack[0].file}`;
      cy.request(script).its('body').should('not.contain', 'sourceMappingURL');
      cy.request({ url: `${script}.map`, failOnStatusCode: false })
        .its('status')
        .should('equal', 404);
    });
    teamRuns(`grep -n 'for Mona' ${FILE}`).then((found) =>
      teamRuns(`${CLI} list`, token)
        .should(
          'match',
          /^review-desk .* live .*token:1.* commit \w{40}-dirty +failures: 0 to load, 1 to render/,
        )
        .and('contain', `1 to render at ${FILE}:${parseInt(found, 10)} in ReleasesView`),
    );

    for (let count = 0; count < 2; count += 1) teamRuns(`${CLI} rollback review-desk`, token);
    cy.task('upgradeServer', 'review-desk');
    sees('admin', NEW);
    cy.contains(FALLBACK).should('not.exist');
    teamRuns(`${CLI} list`, token).should(
      'match',
      /^.* offered +bundled.*\n.*\n.* rolled back .*\n.*\n.* rolled back .*\n.* live +published/,
    );

    teamRuns(`${CLI} withdraw listings 2>&1 || true`, token).should(
      'contain',
      'This token is for review-desk',
    );
    teamRuns(`${CLI} withdraw review-desk`, token);
    cy.reload();
    cy.contains('Nothing here for your role');
  });
});

it('a new remote joins the menu, and its copy of a changed lib shows in it alone', () => {
  teamRuns('npm run new-remote -- open-houses');
  teamEdits('libs/ui/core/src/page-header.tsx', '{title}</h1>', "{title + '!'}</h1>");
  teamEdits('libs/ui/core/src/page-header.module.css', 'font-weight: 650', 'font-weight: 300');
  teamRuns('npx nx release-remote open-houses');

  const headings = {
    'Open Houses': ['Open Houses!', '300'],
    'Admin Reviewed': ['Admin Reviewed', '650'],
    Dashboard: ['Dashboard Overview', '650'],
  };
  for (const order of [
    ['Open Houses', 'Admin Reviewed', 'Dashboard'],
    ['Admin Reviewed', 'Open Houses', 'Admin Reviewed'],
  ]) {
    visitAs('agent', '/dashboard');
    for (const section of order) {
      openSection(section);
      cy.get('h1')
        .should('have.text', headings[section][0])
        .and('have.css', 'font-weight', headings[section][1]);
    }
  }
});
