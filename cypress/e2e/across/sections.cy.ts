import { emulateSystemTheme } from '../../support/accessibility';
import { callAs, signInByForm, visitAs } from '../../support/accounts';
import { press } from '../../support/keyboard';
import { button, cardAction, checkAccessibility, dialog, openSection } from '../../support/page';

const MARINA = 'High-floor two-bed with marina view';

it('opens a list from its overview card, and keeps it through reload and Back', () => {
  visitAs('agent', '/dashboard');
  cy.contains('11 of 19 properties are approved.');
  checkAccessibility();
  cy.contains('main a', 'Pending').should('contain', '5').click();
  cy.contains('4 pending properties');
  cy.contains('1 more is waiting for its developer.');
  cy.reload();
  cy.contains('4 pending properties');
  cy.go('back');
  cy.contains('h1', 'Dashboard Overview');
});

it('keeps each section as it was left, polls for none that is hidden, and forgets them at sign-out', () => {
  let polls = 0;
  cy.intercept('/api/enquiries/search?*', () => void (polls += 1));
  visitAs('agent', '/dashboard?section=admin-reviewed&q=marina');
  cardAction(MARINA, 'Edit');
  cy.get('#name').type(' and pool');
  cy.get('#description').type('Typed before. ');

  openSection('Inquiry Management');
  cy.get('#name').should('not.exist');
  cy.get('[role=searchbox]').type('Buyer 1');
  cy.location('search').should('contain', 'q=Buyer+1');
  cy.contains('nav a', 'Admin Reviewed').find('[aria-label="Not saved yet"]');
  cy.get('tr.ant-table-row').should('have.length.lessThan', 10);

  // Someone else changes the property while its form is out of sight.
  callAs('agent', 'GET', `/api/property/search?search=name=="${MARINA}"`).then(
    ({ content: [listing] }) =>
      callAs('agent', 'PUT', '/api/property', { ...listing, amount: 2_000_000, keepLive: true }),
  );
  openSection('Admin Reviewed');
  cy.get('#name').should('have.value', `${MARINA} and pool`);
  cy.get('#description').should('contain', 'Typed before.');
  // Coming back to the tab makes whatever is on show ask again.
  cy.intercept('/api/notifications').as('bell');
  cy.document().then((page) => {
    polls = 0;
    page.dispatchEvent(new Event('visibilitychange'));
  });
  cy.wait('@bell');
  button('Update Property').click();
  button('Update and send for review').click();
  cy.contains('.ant-alert', 'Failed to update property').then(() => expect(polls).to.equal(0));

  openSection('Inquiry Management');
  cy.get('[role=searchbox]').should('have.value', 'Buyer 1');
  cy.get('[aria-label^="Profile menu"]').click();
  button('Sign Out').click();
  dialog('Leave without saving?').contains('button', 'Leave').click();
  signInByForm('agent');
  openSection('Admin Reviewed');
  cy.contains('11 approved properties');
});

it('leaves no dialog open behind a section', () => {
  visitAs('agent', '/dashboard');
  openSection('Inquiry Management');
  cy.get('tr.ant-table-row').first().contains('button', 'View').click();
  dialog('Inquiry Details');
  cy.go(-2);
  cy.contains('h1', 'Dashboard Overview');
  cy.get('[role=dialog]').should('not.exist');
  openSection('Inquiry Management');
  cy.contains('h1', 'Inquiry Management');
  cy.get('[role=dialog]').should('not.exist');
});

it('finds a listing, a lead and a section from anywhere, by keyboard', () => {
  visitAs('agent', '/dashboard?section=profile');
  cy.get('main h1');
  cy.get('body').type('{ctrl}k');
  cy.focused().should('have.attr', 'role', 'searchbox').type('marina');
  dialog('Search everything').should('contain', MARINA).and('contain', 'Demo Buyer 1');
  checkAccessibility('Search everything');
  dialog('Search everything').contains('section', 'My Listings').find('button').first().focus();
  press('Enter');
  cy.contains('h1', 'My Listings');
  cy.contains('[role=status]', '1 property');
  cy.get('[role=dialog]').should('not.exist');

  cy.findByLabelText('Search everything').click();
  cy.focused().should('have.attr', 'role', 'searchbox').type('developer rev');
  dialog('Developer Reviewed').find('input').type('{downArrow}');
  cy.focused().should('contain', 'Developer Reviewed').click();
  cy.contains('h1', 'Developer Reviewed');
});

it('asks before a search takes away what was typed in a dialog', () => {
  visitAs('agency', '/desk?section=team');
  button('Invite People').click();
  cy.focused().should('have.id', 'emails').type('half-typed{ctrl}k');
  cy.focused().should('have.attr', 'role', 'searchbox').type('profile');
  dialog('Search everything').contains('button', 'Profile').click();
  button('Keep editing').click();
  dialog('Search everything').find('input').type('{esc}');
  cy.get('#emails').should('have.value', 'half-typed').type('{esc}');
  dialog('Close without saving?').contains('button', 'Keep editing').click();
  cy.get('#emails').should('have.value', 'half-typed');
});

it('keeps an edit only once something is typed, and leads back to it before it is lost', () => {
  visitAs('agent', '/dashboard?section=inquiries');
  button('Import Leads').click();
  cy.contains('h1', 'Import Leads');
  openSection('Admin Reviewed');
  cardAction(MARINA, 'Edit');
  cy.get('#name').should('have.value', MARINA);
  openSection('Bulk Upload');
  cy.contains('h1', 'Bulk Upload Properties');
  // The section that was left is put away after the paint, which a person never outruns.
  cy.window().then(
    (page) =>
      new Promise((resolve) =>
        page.requestAnimationFrame(() => page.setTimeout(() => page.requestIdleCallback(resolve))),
      ),
  );
  openSection('Admin Reviewed');
  cardAction(MARINA, 'Edit');
  cy.get('#name').type('!');

  openSection('Dashboard');
  cy.contains('main a', 'Pending').click();
  dialog('in another section').contains('button', 'Keep editing').click();
  cy.get('#name').should('have.value', `${MARINA}!`);
});

it("gives a button the present theme, though a hidden section keeps the last one's styles", () => {
  visitAs('agent', '/dashboard?section=my-listings');
  cy.get('main table');
  cy.get('head style').then(($styles) => {
    const kept = $styles.clone().removeAttr('data-css-hash data-token-hash');
    emulateSystemTheme('dark');
    cy.get('body').should('have.css', 'color', 'rgba(255, 255, 255, 0.85)');
    cy.get('head').invoke('append', kept);
  });
  cy.get('main .ant-btn-default:visible').should('have.css', 'background-color', 'rgb(23, 29, 35)');
});

it('remembers the dark theme, and carries it and the locale into every section', () => {
  visitAs('agent2', '/dashboard');
  cy.intercept('PUT', '/api/profile').as('save');
  cy.findByLabelText('Switch to the dark theme').click();
  cy.wait('@save');
  cy.clearAllLocalStorage();
  cy.reload();

  // The shell itself uses none of these components, but for the week's button.
  const widgets =
    '.ant-tabs, .ant-card, .ant-table, .ant-pagination, .ant-checkbox-wrapper, .ant-segmented-item-selected, [aria-label="Next week"]';
  const colours = [];
  cy.get('nav[aria-label=Sections] a[href*=section]').each(($link) => {
    openSection($link.text());
    cy.title().should('contain', $link.text());
    cy.get('main h1').should('exist');
    cy.get('main .ant-skeleton').should('not.exist');
    // A team's new section may have none yet.
    cy.get('main').then(($main) => colours.push($main.find(widgets).first().css('color')));
  });
  cy.wrap(colours).should((all) => {
    const found = all.filter(Boolean);
    expect(found).to.have.length.at.least(7);
    expect([...new Set(found)]).to.deep.equal(['rgba(255, 255, 255, 0.85)']);
  });

  openSection('Add New Property');
  cy.contains('button', 'Add Standalone Property').click();
  cy.findByLabelText('Handover Date').type('5/6/2027{enter}').should('have.value', '5 Jun 2027');
});
