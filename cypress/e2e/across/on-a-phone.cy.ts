import { callAs, PASSWORD, visitAs } from '../../support/accounts';
import { checkNoSidewaysScroll } from '../../support/page';

const HOMES = {
  agent: '/dashboard',
  manager: '/dashboard',
  accountant: '/dashboard',
  agency: '/desk',
  developer: '/desk',
  admin: '/desk',
};
const OVERVIEW = 'overview';

/**
 * The buttons that lead to a dialog of each section, by their text or label. The sections come from
 * the site, so one that has no row is checked too, without a dialog.
 */
const TO_A_DIALOG = {
  [OVERVIEW]: ['Demo Buyer'],
  accounts: ['New Account'],
  'add-property': ['Add Standalone Property', 'Calculate ROI'],
  'admin-reviewed': ['Manage FAQs'],
  agency: ['View'],
  brokerage: ['Invite People'],
  'bulk-upload': ['Upload Properties'],
  clients: ['+971'],
  deals: ['New Deal'],
  'developer-reviewed': ['Delete'],
  'firm-queue': ['Review'],
  firms: ['Edit Brand'],
  inquiries: ['Add Lead'],
  'my-listings': ['Change price'],
  places: ['New Community'],
  portals: ['Change All'],
  profile: ['Edit Profile', 'Pick on Map'],
  projects: ['View'],
  'property-queue': ['Review'],
  releases: ['Withdraw'],
  viewings: ['Book a Viewing'],
};

const ROW_BOX = ':is(li, tbody tr, article) input[type=checkbox]:enabled';
/** A gallery's row of thumbnails is made to be swiped. */
const PHOTO_STRIP = '[class^=thumbnails]';
const seen = new Set();

/** The page, and also each part of it that scrolls by itself, as a dialog does. */
function checkNothingScrollsSideways() {
  cy.get('.ant-skeleton').should('not.exist');
  checkNoSidewaysScroll();
  cy.window().should((win) => {
    const scrolling = [...win.document.body.querySelectorAll(`:not(${PHOTO_STRIP})`)]
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
      .filter((part) => /auto|scroll/.test(win.getComputedStyle(part).overflowX));
    expect(
      scrolling.map(({ className }) => className),
      'parts that scroll sideways',
    ).to.deep.equal([]);
  });
}

const buttonNamed = (name) =>
  `main button:enabled:contains("${name}"), main button:enabled[aria-label*="${name}"]`;

/** As Forward would, which leaves an open dialog behind and loads no script again. */
function goTo(href) {
  cy.get('main h1').then(([left]) => {
    const win = left.ownerDocument.defaultView;
    win.history.pushState(null, '', href);
    win.dispatchEvent(new win.PopStateEvent('popstate'));
    cy.wrap(null).should(() => expect(left.isConnected, 'the last section').to.equal(false));
  });
}

function checkSection(href, index = 0) {
  const id = new URL(href).searchParams.get('section') ?? OVERVIEW;
  const buttons = TO_A_DIALOG[id] ?? [];
  if (index === 0) cy.visit(href);
  else goTo(href);
  cy.get('main h1');
  checkNothingScrollsSideways();

  cy.get('main').then(([main]) => {
    if (!main.querySelector(ROW_BOX)) return;
    cy.wrap(main.querySelector(ROW_BOX)).check({ force: true });
    checkNothingScrollsSideways();
  });

  cy.get('body').then((page) => {
    // The first role to have a section must reach its dialog. A later one may have no row to open.
    const isOptional = seen.has(id);
    seen.add(id);
    if (buttons.length === 0 || (isOptional && page.find(buttonNamed(buttons[0])).length === 0))
      return;
    // Forced, since a card's actions wait for a hover, and a tab's fields for their tab.
    for (const name of buttons) cy.get(buttonNamed(name)).first().click({ force: true });
    cy.get('[role=dialog]');
    checkNothingScrollsSideways();
  });
}

function checkEverySection(account, home) {
  cy.viewport(375, 740);
  visitAs(account, home);
  cy.get('[aria-label="Open menu"]').click();
  cy.get('nav[aria-label=Sections] a').then((links) =>
    [...links].map(({ href }) => href).forEach(checkSection),
  );
}

// A firm's managers have a queue only where an admin lets it approve its own stock.
before(() =>
  callAs('agency', 'GET', '/api/profile').then(({ data: { profile } }) => {
    callAs('admin', 'PATCH', `/api/admin/agencies/${profile.id}`, { approvesOwn: true });
    callAs('agent2', 'POST', '/api/property', {
      name: 'Waiting for a manager',
      amount: 2_000_000,
      address: 'Dubai Marina',
      description: 'A corner unit.',
    });
  }),
);

for (const [account, home] of Object.entries(HOMES))
  it(`nothing scrolls sideways in any section of the ${account}`, () =>
    checkEverySection(account, home));

it("nor in a new site's set-up, and no section of the site is left out", () => {
  cy.task('startEmptySite', { email: 'first@example.com', password: PASSWORD });
  cy.viewport(375, 740);
  visitAs('first', '/desk');
  checkSection(`${Cypress.config('baseUrl')}/desk?section=site-set-up`);

  cy.request('/api/site').then(({ body: { releases } }) => {
    const ids = releases.flatMap(({ sections }) => sections.map(({ id }) => id));
    expect([...seen]).to.have.members([OVERVIEW, ...ids]);
  });
});
