import { callAs, signInByForm, visitAs } from '../../support/accounts';
import {
  button,
  card,
  cardAction,
  checkAccessibility,
  checkNoSidewaysScroll,
  choose,
  dialog,
  openTab,
  rowAction,
} from '../../support/page';

const addListing = (name) =>
  callAs('agent', 'POST', '/api/property', {
    name,
    amount: 1_500_000,
    landArea: 1200,
    address: 'JVC',
    description: '<p>Corner unit.</p>',
    latitude: 25.06,
    longitude: 55.21,
  });

it('shows the whole listing, and approves only the version that was seen', () => {
  addListing('Garden flat').as('listing');
  visitAs('admin', '/desk');
  cardAction('Garden flat', 'Review');
  dialog('Garden flat').should('contain', '1,250 per sqft').and('contain', 'Demo Agent');
  cy.findByLabelText('Map');

  cy.get('@listing').then((listing) =>
    callAs('agent', 'PUT', '/api/property', { ...listing, amount: 2_400_000 }),
  );
  dialog('Garden flat').contains('button', 'Approve').click();
  dialog('This property has changed since you opened it.').should('contain', '2,000 per sqft');
  checkAccessibility('Garden flat');
  dialog('Garden flat').contains('button', 'Approve').click();
  cy.contains('Property approved');
  openTab('Approved');
  card('Garden flat').should('contain', 'Public');
});

it('approves many, names the one that another reviewer decided first, and rejects with a reason', () => {
  for (const name of ['Lot A', 'Lot B', 'Lot C']) addListing(name);
  addListing('Lot D').as('taken');
  visitAs('admin', '/desk?q=Lot');
  cardAction('Lot A', 'Reject');
  dialog('This reason will be shared with the property owner.').within(() => {
    cy.findByLabelText('Reason').type('  ');
    button('Reject Property').should('be.disabled');
    cy.findByLabelText('Reason').type('No <b>photos</b>');
  });
  checkAccessibility('This reason will be shared');
  button('Reject Property').click();
  cy.contains('3 properties');

  cy.findByLabelText('Select this page').check();
  cy.get('@taken').then(({ id }) =>
    callAs('admin', 'PUT', `/api/property/reject/${id}`, { reason: 'A duplicate.' }),
  );
  checkAccessibility();
  button('Approve selected (3)').click();
  cy.contains('2 properties approved');
  cy.contains('[role=alert]', 'Lot D').should('contain', 'It is now Admin Rejected');
  openTab('Rejected');
  card('Lot A').should('contain', 'No <b>photos</b>');
});

it('publishes a client review, and takes it down again', () => {
  visitAs('admin', '/desk?section=client-reviews');
  cy.contains('li', 'Patient with first-time buyers.').should('contain', 'Demo Agent');
  checkAccessibility();
  rowAction('Demo Client 13', 'Approve');
  cy.contains('No reviews are waiting for you');
  cy.viewport(375, 760);
  openTab('Approved');
  cy.get('main').contains('button', 'Reject');
  checkNoSidewaysScroll();
  rowAction('Demo Client 13', 'Reject');
  cy.contains('Review rejected');
  openTab('Rejected');
  cy.contains('li', 'Demo Client 13');
});

it('creates an account, resets its password and deactivates it', () => {
  visitAs('admin', '/desk?section=accounts');
  cy.contains('li', 'admin@example.com').find('button').should('not.exist');
  checkAccessibility();
  button('New Account').click();
  cy.findByLabelText('Name').type('Noor Homes');
  cy.findByLabelText('Email').type('agent@example.com');
  choose('Role', 'Real Estate Agency');
  cy.findByLabelText('Password').type('short{enter}');
  cy.contains('Password must have at least 10 characters.');
  cy.findByLabelText('Password').should('have.focus');
  cy.findByLabelText('Password').type('-no-longer{enter}');
  cy.contains('An account for agent@example.com already exists.');
  cy.findByLabelText('Email').should('have.focus');
  checkAccessibility('already exists.');
  cy.findByLabelText('Email').clear().type('noor@example.com{enter}');
  cy.contains('li', 'noor@example.com').should('contain', 'Real Estate Agency');

  rowAction('Noor Homes', 'Reset Password');
  cy.findByLabelText('New password').type('a-second-password');
  checkAccessibility('Set Password');
  button('Set Password').click();
  cy.contains('Password reset');
  cy.contains('li', 'Noor Homes').contains('button', 'Reset Password').should('have.focus');
  rowAction('Noor Homes', 'Deactivate');
  checkAccessibility('Deactivate Noor Homes?');
  dialog('Deactivate Noor Homes?').contains('button', 'Deactivate').click();
  cy.contains('li', 'Noor Homes').should('contain', 'Deactivated');

  cy.clearCookies();
  cy.clearAllSessionStorage();
  cy.visit('/signin');
  signInByForm('noor', 'a-second-password');
  cy.contains('This account has been deactivated.');

  visitAs('admin', '/desk?section=accounts&q=noor');
  rowAction('Noor Homes', 'Reactivate');
  cy.contains('Account reactivated');
});

it('lets a developer decide on the properties in their projects', () => {
  for (const name of ['Unit 71', 'Unit 72']) {
    const listing = {
      name,
      amount: 1,
      address: 'Given',
      description: 'Ready.',
      projectIdOfThis: 2,
    };
    callAs('agent', 'POST', '/api/property', listing);
  }
  visitAs('developer', '/desk');
  cardAction('Unit 71', 'Approve');
  cy.contains('Property approved');
  cardAction('Unit 72', 'Reject');
  cy.findByLabelText('Reason').type('This unit is sold.');
  button('Reject Property').click();
  cy.contains('Property rejected');
  openTab('Rejected');
  card('Unit 72').should('contain', 'This unit is sold.').and('not.contain', 'Approve');
  openTab('Approved');
  card('Unit 71').should('contain', 'Dev Approved');
});
