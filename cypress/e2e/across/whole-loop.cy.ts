import { PASSWORD, signInByForm, visitAs } from '../../support/accounts';
import {
  button,
  card,
  cardAction,
  checkAccessibility,
  choose,
  dialog,
  openSection,
  openTab,
  photo,
  rowAction,
} from '../../support/page';
import { fillRequiredFields, pickFile } from '../../support/property-form';

const PROJECT = 'Heron Court';
const HOME = 'Two-bed over the lake';
const REVIEW = 'Answered within the hour.';

function signedInAs(account, work) {
  cy.visit('/signin');
  signInByForm(account);
  work();
  cy.get('[aria-label^="Profile menu"]').click();
  button('Sign Out').click();
  cy.location('pathname').should('match', /signin$/i);
}

function createAccount(account, name, role) {
  button('New Account').click();
  cy.findByLabelText('Name').type(name);
  cy.findByLabelText('Email').type(`${account}@example.com`);
  choose('Role', role);
  cy.findByLabelText('Password').type(`${PASSWORD}{enter}`);
  cy.contains('main li', name).should('contain', role);
}

function addProject() {
  openSection('Projects');
  cy.contains('No projects yet');
  button('New Project').click();
  cy.findByLabelText('Project Name').type(PROJECT);
  cy.findByLabelText('Starting Price (AED)').type('900000');
  cy.get('#description').type('One tower beside the lake.');

  button('Pick on Map').click();
  cy.findByLabelText('Search for a place').type('jlt');
  cy.contains('.ant-select-item-option', 'Jumeirah Lake Towers').click();
  dialog('Select Location').contains('[role=status]', 'Jumeirah Lake Towers');
  button('Select This Location').click();

  button('Add Location Highlights').click();
  cy.findByLabelText('Label').type('Lakeside nursery');
  choose('Type', 'School');
  dialog('Manage Locations').findByLabelText('Map').find('canvas');
  dialog('Manage Locations').findByLabelText('Map').click(200, 120);
  button('Add Location').click();
  button('Done').click();

  photo('tower.jpg').then((file) => pickFile('Main Image', file));
  photo('lobby.jpg').then((file) => pickFile('Media', file));
  button('Send for Approval').click();
  cy.contains('main li', PROJECT).should('contain', 'Pending');
}

function approveHome() {
  cardAction(HOME, 'Review');
  dialog(HOME).should('contain', 'Lakeside nursery').contains('button', 'Approve').click();
  cy.contains('No properties are waiting for you');
}

function openHomeAsVisitor() {
  cy.visit('/');
  cy.get('[role=searchbox]').type('lake');
  cy.location('search').should('contain', 'lake');
  card(HOME).find('a').click();
  cy.contains('h1', HOME);
}

const openAgentPage = () => cy.get('aside').contains('a', 'Amal Agent').click();

it('a brokerage goes from one admin to a resolved inquiry, a review and a team', () => {
  cy.task('startEmptySite', { email: 'admin@example.com', password: PASSWORD });

  signedInAs('admin', () => {
    cy.contains('h1', 'Set-up');
    openSection('Property Queue');
    cy.contains('No properties are waiting for you');
    checkAccessibility();
    openSection('Accounts');
    cy.get('main li').should('have.length', 1);
    createAccount('builder', 'Heron Homes', 'Property Developer');
    createAccount('amal', 'Amal Agent', 'Real Estate Agent');
    createAccount('office', 'Lake Realty', 'Real Estate Agency');
  });

  signedInAs('builder', addProject);
  signedInAs('admin', () => {
    openSection('Projects');
    rowAction(PROJECT, 'Approve');
    cy.contains('No projects are waiting for you');
  });

  signedInAs('amal', () => {
    openSection('Add New Property');
    card(PROJECT).contains('button', 'Add Property').click();
    cy.contains('h2', 'Heron Homes');
    fillRequiredFields(HOME);
    // A new firm shows no Dubai listing without one.
    cy.get('#permitNumber').type('7100012345');
    button('Add Property to Project').click();
    cy.contains('Property added to project successfully!');
  });
  signedInAs('builder', approveHome);
  cy.visit('/');
  cy.contains('No properties');
  signedInAs('admin', approveHome);

  openHomeAsVisitor();
  cy.get('main').should('contain', PROJECT).and('contain', 'Lakeside nursery');
  cy.findByLabelText('Name').type('Mona Visitor');
  cy.findByLabelText('Email').type('mona@example.com');
  cy.findByLabelText('Phone').type('050 123 4567{enter}');
  cy.contains('Your inquiry has been sent');
  openAgentPage();
  cy.get('input[aria-label="5 stars"]').check();
  cy.findByLabelText('Your name').type('Mona Visitor');
  cy.findByLabelText('Your review').type(REVIEW);
  button('Submit review').click();
  cy.contains('It will appear here once it is approved.');
  cy.reload();
  cy.contains('No reviews');

  signedInAs('office', () => {
    openSection('Brokerage');
    cy.contains('No members yet');
    button('Invite People').click();
    cy.findByLabelText('Email addresses').type('amal@example.com');
    button('Invite').click();
    button('Done').click();
    openTab('Invitations');
    cy.contains('main li', 'amal@example.com').should('contain', 'Waiting');
  });

  signedInAs('amal', () => {
    openSection('Inquiry Management');
    cy.get('[aria-label="View the inquiry of Mona Visitor"]').click();
    button('Mark as Resolved').click();
    cy.contains('tr', 'Mona Visitor').should('contain', HOME).and('contain', 'Resolved');
    openSection('Agency Management');
    card('Lake Realty').contains('button', 'Accept').should('be.enabled').click();
    button('Accept and Join').click();
    cy.contains('Request accepted successfully');
  });

  signedInAs('office', () => {
    openSection('Brokerage');
    openTab('Members');
    cy.contains('main li', 'Amal Agent').should('contain', '1 public property');
    openTab('Invitations');
    cy.contains('No invitation is open');
  });

  signedInAs('admin', () => {
    openSection('Client Reviews');
    rowAction(REVIEW, 'Approve');
    cy.contains('No reviews are waiting for you');
  });
  openHomeAsVisitor();
  openAgentPage();
  card('Mona Visitor').should('contain', REVIEW);
  cy.get('main').should('contain', 'Lake Realty');
});

const menu = () => cy.get('nav[aria-label=Sections]');

const FIRM_SECTIONS = {
  Brokerage: 'No members yet',
  'My Listings': 'The firm has no properties yet',
  'Inquiry Management': 'No inquiries found',
  Clients: 'No clients yet',
  Calendar: 'No viewings this week',
  Deals: 'No deals yet',
  Portals: 'No listings yet',
};

it('the admin who sets up a firm manages it at once, until they give that up', () => {
  cy.task('startEmptySite', { email: 'first@example.com', password: PASSWORD });
  visitAs('first', '/desk');
  menu().should('contain', 'Set-up').and('not.contain', 'Brokerage');
  button('Add Firm').click();
  cy.findByLabelText("The firm's name").type('Corner Homes');
  checkAccessibility('You become its manager');
  cy.findByLabelText('Email').type('office@example.com{enter}');
  button('Invite People');

  for (const [section, text] of Object.entries(FIRM_SECTIONS)) {
    openSection(section);
    cy.contains('main', text);
  }

  openSection('Firms and Brand');
  cy.contains('label', 'Managers approve')
    .find('[role=switch]')
    .should('have.attr', 'aria-checked', 'true');
  checkAccessibility();
  cy.contains('label', 'I manage this firm').find('[role=switch]').click();
  menu().should('not.contain', 'Brokerage').and('not.contain', 'Deals');
});
