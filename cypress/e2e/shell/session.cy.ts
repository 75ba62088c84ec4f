import { PASSWORD, signInByForm, visitAs } from '../../support/accounts';
import { button, card, checkAccessibility } from '../../support/page';

const isAt = (path) => cy.location('pathname').should('equal', path);
const storedToken = () => cy.window().then((win) => win.sessionStorage.getItem('token'));

it('refuses a wrong password, and signs an agent in', () => {
  cy.visit('/dashboard');
  isAt('/agentSignin');
  button('Sign In').click();
  cy.contains('Email is required.');
  cy.findByLabelText('Email').should('have.focus');
  signInByForm('agent', 'not-the-password');
  cy.contains('[role=alert]', 'The email or password is not right.');
  checkAccessibility();

  signInByForm('agent');
  cy.contains('11 of 19 properties are approved.');
});

it('returns to the link that was asked for', () => {
  cy.visit('/dashboard?section=agency&tab=rejected');
  signInByForm('agent');
  card('Demo Dune Estates').should('contain', 'Rejected');
});

it('keeps other roles out of the dashboard, and leads them to the desk', () => {
  cy.visit('/signin');
  signInByForm('admin');
  isAt('/desk');
  cy.visit('/dashboard');
  isAt('/agentSignin');
  cy.contains('That page needs another kind of account.');
});

it('keeps a new tab signed in, behind the loading overlay', () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  cy.intercept('/api/profile', () => held);
  visitAs('agent', '/dashboard');
  cy.contains('Loading Dashboard').then(() => release());
  cy.contains('h1', 'Dashboard Overview');
});

it('refreshes once when calls made together meet a dead token', () => {
  visitAs('agent', '/dashboard');
  cy.contains('h1', 'Dashboard Overview');
  cy.intercept('POST', '/api/auth/refresh').as('refresh');
  cy.window().then((win) => win.sessionStorage.setItem('token', 'dead'));
  cy.visit('/dashboard?section=agency');
  card('Demo Realty');
  cy.get('@refresh.all').should('have.length', 1);
});

it('refreshes a token that has under five minutes left', () => {
  visitAs('agent', '/dashboard');
  cy.contains('h1', 'Dashboard Overview');
  cy.intercept('POST', '/api/auth/refresh').as('refresh');
  cy.window().then((win) =>
    win.sessionStorage.setItem('tokenExpiry', new Date(Date.now() + 299_000).toISOString()),
  );
  cy.reload();
  cy.wait('@refresh').its('response.statusCode').should('equal', 200);
});

it('goes to the sign-in page when the refresh is refused', () => {
  visitAs('agent', '/dashboard');
  cy.contains('h1', 'Dashboard Overview');
  cy.request('POST', '/api/auth/signout');
  cy.reload();
  isAt('/agentSignin');
  storedToken().should('equal', null);
});

it('goes to the sign-in page when the profile is refused', () => {
  cy.intercept('/api/profile', { statusCode: 404 });
  visitAs('agent', '/dashboard');
  cy.contains('Failed to load profile data');
  isAt('/agentSignin');
});

it("signs out for good, and shows the next agent nothing of the last one's", () => {
  visitAs('agent', '/dashboard?section=agency');
  card('Demo Realty');
  cy.get('[aria-label^="Profile menu"]').click();
  cy.contains('agent@example.com');
  cy.intercept('POST', '/api/auth/signout').as('signOut');
  button('Sign Out').click();
  isAt('/agentSignin');
  storedToken().should('equal', null);
  // The page leaves before the server has answered, and cy.getCookie() reads only once.
  cy.wait('@signOut');
  cy.getCookie('agent_panel_refresh').should('equal', null);

  signInByForm('agent2');
  cy.contains('Welcome back, Second Demo Agent.');
  cy.contains('3 of 4 properties are approved.');
});

for (const [url, words] of [
  ['/api/auth/refresh', 'Agent Panel could not be loaded'],
  ['/api/profile', 'Failed to load profile data'],
]) {
  it(`keeps the section while ${url} is down at load`, () => {
    let isDown = false;
    cy.intercept(url, (request) => (isDown ? request.reply(503) : undefined));
    visitAs('agent', '/dashboard?section=agency');
    card('Demo Realty').then(() => (isDown = true));
    cy.clearAllSessionStorage();
    cy.reload();
    cy.contains(words).then(() => (isDown = false));
    button('Retry').click();
    card('Demo Realty');
  });
}

it('changes the password', () => {
  visitAs('agency', '/desk');
  cy.get('[aria-label^="Profile menu"]').click();
  button('Sign Out');
  checkAccessibility();
  button('Change Password').click();
  cy.findByLabelText('Current password').type('wrong');
  cy.findByLabelText('New password').type('a-better-password');
  cy.findByLabelText('New password again').type('a-better-password{enter}');
  cy.contains('This is not your current password.');
  cy.findByLabelText('Current password').should('have.focus');
  checkAccessibility('Change Password');
  cy.findByLabelText('Current password').clear().type(`${PASSWORD}{enter}`);
  cy.contains('Password changed.');
  cy.get('[aria-label^="Profile menu"]').should('have.focus');

  cy.get('[aria-label^="Profile menu"]').click();
  button('Sign Out').click();
  signInByForm('agency', 'a-better-password');
  cy.location('pathname').should('equal', '/desk');
});
