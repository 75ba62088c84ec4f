import { callAs, PASSWORD, signInByForm, visitAs } from '../../support/accounts';
import {
  button,
  checkAccessibility,
  clearBrowserCache,
  dialog,
  openSection,
} from '../../support/page';

const isAt = (path) => cy.location('pathname').should('equal', path);
const signInOverWork = (account) => cy.get('main:visible').within(() => signInByForm(account));

/** Ends the sign-in of an agent who is halfway through a lead, and has them press Save. */
function interruptALead(name) {
  visitAs('agent', '/dashboard?section=inquiries&q=Buyer&add=1');
  dialog('Add Lead').findByLabelText('Name').type(name);
  dialog('Add Lead').findByLabelText('Phone').type('447911123456');
  const passwords = { currentPassword: PASSWORD, newPassword: PASSWORD };
  callAs('agent', 'PUT', '/api/auth/password', passwords);
  // The list's next poll may find it out first, and hide the button.
  cy.contains('button', 'Save Lead').click({ force: true });
  cy.contains('Your password was changed, so you were signed out.');
  isAt('/agentSignin');
  cy.get('[role=dialog]').should('not.be.visible');
}

it('says why a sign-in ended, and finishes its work when the same account is back', () => {
  interruptALead('Kept Caller');
  cy.focused().type('{esc}');
  checkAccessibility();
  signInOverWork('agent');
  dialog('Inquiry Details').should('contain', 'Kept Caller').and('contain', '+44 7911 123456');
  cy.location('search').should('contain', 'q=Buyer');
});

it('gives that work to no other account', () => {
  interruptALead('Dropped Caller');
  signInOverWork('agent2');
  cy.contains('Welcome back, Second Demo Agent.');
  cy.get('[role=dialog]').should('not.exist');
  for (const account of ['agent', 'agent2'])
    callAs(account, 'GET', '/api/enquiries/search?q=Dropped').its('totalElements').should('eq', 0);
});

it("leads the next agent's Back to none of the last one's searches", () => {
  visitAs('agent', '/dashboard?section=inquiries&q=0501234567');
  openSection('Profile');
  cy.get('[aria-label^="Profile menu"]').click();
  button('Sign Out').click();
  signInByForm('agent2');
  cy.contains('Welcome back, Second Demo Agent.');

  cy.window().then((win) => {
    cy.spy(win.history, 'replaceState').as('replace');
    win.history.go(-2);
  });
  cy.get('@replace').should('have.been.calledWithMatch', {}, '', /\/dashboard$/);
  cy.location('search').should('equal', '');
  cy.contains('h1', 'Dashboard Overview');
});

for (const [section, path, words] of [
  ['admin-reviewed', '/agentSignin', 'Agent ID not found. Please log in again.'],
  ['agency', '/signin', 'Unable to retrieve agent information. Please log in again.'],
]) {
  it(`says in the words of ${section} that the agent is not known`, () => {
    visitAs('agent', `/dashboard?section=${section}`);
    cy.get('main h1');
    cy.window().then((win) => win.sessionStorage.setItem('profileData', '{}'));
    cy.clearCookies();
    cy.reload();
    cy.contains('[role=alert]', words);
    isAt(path);
  });
}

it('recovers a remote whose shared packages were cut off after its entry', () => {
  let isDown = false;
  let isOver = false;
  clearBrowserCache();
  cy.intercept('/remotes/*/*/remote-entry.js*', () => void (isDown = !isOver));
  cy.intercept('/static/*.js', (request) => (isDown ? request.reply(503) : undefined));
  visitAs('agent', '/dashboard?section=inquiries');
  cy.contains('This section is not available').then(() => ([isDown, isOver] = [false, true]));
  button('Retry').click();
  cy.contains('h1', 'Inquiry Management');
  openSection('Admin Reviewed');
  cy.contains('11 approved properties');
});
