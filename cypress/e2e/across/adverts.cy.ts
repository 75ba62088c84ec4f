import { callAs, visitAs } from '../../support/accounts';
import {
  button,
  card,
  cardMenu,
  checkAccessibility,
  checkNoSidewaysScroll,
  dialog,
  rowAction,
} from '../../support/page';

const HOME = {
  name: 'Sea-view two-bed',
  reference: 'PT-4402',
  amount: 2_000_000,
  address: 'Princess Tower, Dubai Marina',
  description: 'A corner unit.',
  numOfBedrooms: 2,
};

it("opens a public property's page from its card, and copies the link", () => {
  const name = 'Garden home on a quiet frond';
  const writeText = cy.stub().as('copy').resolves();
  visitAs('agent', '/dashboard?section=admin-reviewed', {
    onBeforeLoad: (win) => (win.navigator.clipboard.writeText = writeText),
  });
  cardMenu(name, 'Copy link');
  cy.contains('Link copied');
  cardMenu(name, 'History');
  dialog('Submitted for review');
  checkAccessibility('History');
  dialog('History').find('button[aria-label=Close]').click();
  card(name).find('[aria-label^="More actions"]').should('have.focus');
  cardMenu(name, 'View');
  cy.contains('h1', name);
  cy.url().then((url) => cy.get('@copy').should('have.been.calledOnceWith', url));
});

it('finds a listing on a phone and reprices it, with its public link working throughout', () => {
  callAs('agent', 'POST', '/api/property', HOME).then(({ id }) => {
    const approve = () => callAs('admin', 'PUT', `/api/property/status/${id}`, { id: 1 });
    const publicPrice = () => cy.request(`/api/public/properties/${id}`).its('body.amount');
    approve();

    cy.viewport(375, 740);
    visitAs('agent', '/dashboard?section=my-listings');
    cy.get('[role=searchbox]').type('2 bed princess marina');
    cy.contains('[role=status]', '1 property');
    cy.findByLabelText('Remove 2 beds');
    checkNoSidewaysScroll();
    checkAccessibility();

    cy.findByLabelText(/Change the price of PT-4402/).click();
    cy.contains('label', 'Lower by').click();
    cy.findByLabelText('Percentage').type('5');
    dialog('must match the permit').should('contain', '1,900,000');
    checkAccessibility('Price of PT-4402');
    button('Send for review').click();
    cy.contains('main li', '1,900,000 in review').should('contain', 'Public');
    publicPrice().should('equal', 2_000_000);

    cy.findByLabelText('Actions for PT-4402').click();
    cy.contains('[role=menuitem]', 'Preview as a buyer').click();
    dialog('With your changes').should('contain', '1,900,000').and('contain', 'BRN');

    approve();
    cy.visit(`/property/${id}`);
    cy.contains('main', '1,900,000');
  });
});

it('ticks from My Listings, and leads to the field that keeps a listing off', () => {
  const name = 'Corner villa on the golf course';
  visitAs('agent', `/dashboard?section=my-listings&q=${name}`);
  cy.contains('tr', name).find('button').last().click();
  cy.contains('[role=menuitem]', 'Portals').click();
  dialog(name).contains('label', 'Bayut').click();
  dialog(name).contains('It needs a permit number.');
  checkAccessibility('It needs a permit number.');
  dialog(name).contains('button', 'Fix').click();
  cy.focused().should('have.id', 'permitNumber');
});

it("holds a developer's edit until an admin approves it", () => {
  visitAs('developer', '/desk?section=projects&q=Lantern');
  rowAction('Lantern Quay', 'Edit');
  cy.findByLabelText('Remove Community school').click();
  cy.findByLabelText('Floors').clear().type('44');
  cy.findByLabelText('Project Name').clear();
  button('Send for Approval').click();
  cy.contains('Project Name is required.');
  cy.focused().should('have.id', 'name');
  checkAccessibility();
  cy.findByLabelText('Project Name').type('Lantern Wharf');
  button('Send for Approval').click();
  cy.contains('li', 'Lantern Wharf').should('contain', 'Edit pending');
  checkAccessibility();

  visitAs('admin', '/desk?section=projects');
  rowAction('Lantern Wharf', 'View');
  dialog('Lantern Wharf').should('contain', 'Floors44').and('not.contain', 'Community school');
  dialog('Lantern Wharf').should('contain', 'Starting price').and('not.contain', 'per sqft');
  cy.contains('label', 'As approved: Lantern Quay').click();
  dialog('Lantern Wharf').should('contain', 'Floors42').and('contain', 'Community school');
  checkAccessibility('Lantern Wharf');
  dialog('Lantern Wharf').contains('button', 'Reject').click();
  cy.findByLabelText('Reason').type('The permit is for 43 floors.');
  button('Reject Project').click();
  cy.contains('Project rejected');

  visitAs('developer', '/desk?section=projects');
  cy.contains('li', 'Edit rejected').should('contain', 'The permit is for 43 floors.');
  rowAction('Lantern Wharf', 'Edit');
  cy.findByLabelText('Floors').should('have.value', '44').clear().type('43');
  button('Send for Approval').click();
  cy.contains('Project sent for approval');

  visitAs('admin', '/desk?section=projects');
  rowAction('Lantern Wharf', 'Approve');
  cy.contains('Project approved');
  callAs('agent', 'GET', '/api/project/search?search=name=like=lantern*')
    .its('content.0')
    .should('include', { name: 'Lantern Wharf', numOfFloors: 43 });
});

const inProfile = (name) =>
  cy.findByRole('region', { name: 'profile' }).findByRole('button', { name });
const confirm = (name) => cy.findByRole('dialog').findByRole('button', { name }).click();
const liveNames = () =>
  cy.request('/api/site').then(({ body }) => body.releases.map(({ name }) => name));

it('an admin withdraws a remote, and brings it back', () => {
  visitAs('admin', '/desk?section=releases');
  inProfile('Withdraw');
  checkAccessibility();

  inProfile('Withdraw').click();
  confirm('Withdraw');
  cy.contains('profile is withdrawn');
  liveNames().should('include', 'review-desk').and('not.include', 'profile');

  cy.findByRole('dialog').should('not.exist');
  inProfile('Promote').click();
  confirm('Promote');
  cy.contains(/profile \w{16} is live/);
  liveNames().should('include.members', ['profile', 'review-desk']);
});
