import { callAs, visitAs } from '../../support/accounts';
import { press, topDialog } from '../../support/dialogs';
import {
  button,
  card,
  checkAccessibility,
  checkNoSidewaysScroll,
  choose,
  dialog,
} from '../../support/page';

const HOME = {
  name: 'Harbour two-bed',
  reference: 'HB-1204',
  amount: 2_100_000,
  address: 'Harbour Tower, Dubai Marina',
  description: 'A corner unit.',
  saleType: { id: 1 },
  numOfBedrooms: 2,
};
const BUYER = {
  name: 'Rana Journey',
  phone: '055 123 9876',
  email: 'rana@example.com',
  message: 'Is it available?',
};

const shownLink = () => topDialog().find('input[aria-label=Link]').invoke('val');
const pick = (name) => cy.contains('.ant-segmented-item:visible', name).click();

function visitSignedOut(link) {
  cy.clearCookies();
  cy.clearAllSessionStorage();
  cy.visit(link);
}

function checkPage(dialogText?) {
  checkNoSidewaysScroll();
  checkAccessibility(dialogText);
}

describe('from instruction to paid commission, on a phone', () => {
  const made = {};
  const openLead = () => visitAs('agent', `/dashboard?section=inquiries&open=${made.leadId}`);
  const availability = () =>
    callAs('agent', 'GET', `/api/property/${made.listingId}`).its('availability');

  before(() =>
    callAs('agent', 'POST', '/api/property', HOME).then(({ id }) => {
      made.listingId = id;
      callAs('admin', 'PUT', `/api/property/status/${id}`, { id: 1 });
      cy.request('POST', '/api/enquiries', { ...BUYER, propertyId: id }).then(
        ({ body }) => (made.leadId = body.id),
      );
    }),
  );
  beforeEach(() => cy.viewport(375, 740));

  it("takes the owner's instruction, with the title deed, and proposes a price", () => {
    visitAs('agent', '/dashboard?section=my-listings&q=HB-1204');
    cy.findByLabelText('Actions for HB-1204').click();
    cy.contains('[role=menuitem]', 'Owner and buyers').click();
    button('Add the Owner').click();
    cy.findByLabelText("Owner's name").type('Karim Owner');
    cy.findByLabelText("Owner's phone").type('ask me');
    cy.findByLabelText('Unit number').type('1204');
    press('Save');
    cy.contains('.ant-form-item-explain', 'must be a number such as');
    checkPage('A change needs no review');
    cy.findByLabelText("Owner's phone").clear().type('050 765 4321{enter}');
    dialog('Documents').should('contain', '+971 50 765 4321');

    cy.get('input[type=file]').selectFile(
      { fileName: 'deed.pdf', contents: Cypress.Buffer.from('%PDF-1.4\n%%EOF\n') },
      { force: true },
    );
    cy.findByLabelText('Download deed.pdf');
    checkPage('Documents');

    pick('Report');
    button('Make a Link').click();
    shownLink().then((link) => (made.report = link));
    press('Propose a Price');
    cy.findByLabelText('New price').type('2.05m{enter}');
    dialog('Waiting for the owner').should('contain', '2,050,000');
    checkPage('Waiting for the owner');
  });

  it('sends the buyer a shortlist, on which they ask for a viewing', () => {
    openLead();
    press('Add Requirement');
    cy.findByLabelText('Highest price').should('have.value', '2,310,000');
    checkPage('Proposed from the listing');
    press('Save');
    cy.contains('[role=dialog]', 'Proposed from the listing').should('not.exist');
    press('Matches');
    dialog('Matches for Rana Journey')
      .should('contain', '2 beds or more')
      .and('not.contain', 'Boulevard one-bed');
    cy.get('input[aria-label="Harbour two-bed"]').check();
    checkPage('Matches for Rana Journey');
    press('Send as One Link (1)');
    button('Make the Link').click();
    dialog('Send This Link');
    shownLink().then(visitSignedOut);

    cy.get('meta[name=robots]').should('have.attr', 'content', 'noindex');
    button('I like it').click().should('have.attr', 'aria-pressed', 'true');
    button('Ask for a Viewing').click().should('have.attr', 'aria-pressed', 'true');
    checkPage();
  });

  it('books the viewing, warns of an overlap, and records how it went', () => {
    callAs('agent', 'POST', '/api/enquiries/1/viewings', {
      startsAt: new Date('2026-03-04T16:15').toISOString(),
    });
    openLead();
    cy.contains('li', 'Asked for a viewing').contains('button', 'Book').click();
    checkPage('The client is not told');
    cy.findByLabelText('Start time').type('4 Mar 2026');
    cy.findByLabelText('Time of day').type('16:00');
    cy.contains('This overlaps another viewing');
    press('Save Viewing');
    cy.contains('Viewing saved');

    visitAs('agent', '/dashboard?section=viewings&week=2026-03-04');
    card('Rana Journey').should('contain', 'Harbour two-bed').and('contain', 'Overlaps');
    checkPage();
    card('Rana Journey').contains('button', 'Outcome').click();
    choose('Outcome', /^Interested$/);
    cy.findByLabelText('Feedback').type('Loved the view');
    cy.findByLabelText("Show both on the owner's report").check();
    press('Save');
    card('Rana Journey').should('contain', 'Interested');
  });

  it('takes an offer, which the owner sees without the buyer, and the owner agrees to the price', () => {
    openLead();
    press('New Deal');
    cy.findByLabelText('Offered price').type('2m{enter}');
    dialog('Edit Terms').should('contain', '40,000');

    cy.then(() => visitSignedOut(made.report));
    cy.contains('main', 'Loved the view').should('contain', '2,000,000').and('not.contain', 'Rana');
    checkPage();
    button('Agree').click();
    button('Yes, I agree').click();
    cy.contains('You agreed to');
    callAs('agent', 'GET', `/api/property/${made.listingId}`)
      .its('pendingEdit.changes.0.after')
      .should('equal', 2_050_000);
  });

  it('moves the deal to won, splits the commission, and is paid', () => {
    visitAs('agent', '/dashboard?section=deals&q=HB-1204');
    card('Harbour two-bed').contains('button', 'Move to Agreed').click();
    cy.get('section[aria-label=Agreed]').should('contain', 'Rana Journey');
    availability().should('equal', 'under-offer');
    checkPage();

    card('Harbour two-bed').contains('button', 'Harbour two-bed').click();
    press('Edit Terms');
    cy.findByLabelText("Co-broker's share, %").clear().type('50');
    cy.findByLabelText("Agent's share, %").clear().type('50{enter}');
    cy.contains('dl > div', 'To the firm').should('contain', '10,000');
    cy.contains('[role=dialog]', 'The fee is split').should('not.exist');
    checkPage('Edit Terms');
    press('Move to Contract');
    // Elsewhere on the button: so soon and in the same place, it would be half of a double click.
    topDialog().contains('button', 'Move to Won').click('right');
    press('Mark as Paid');
    dialog('stays as it is');
    press('Save');
    cy.contains('Commission marked as paid');
    availability().should('equal', 'sold');
    callAs('agent', 'GET', `/api/enquiries/${made.leadId}`)
      .its('status')
      .should('equal', 'RESOLVED');

    visitAs('agent', '/dashboard?section=deals&tab=commission&period=week');
    cy.contains('section', 'Received in the period').should('contain', '10,000');
    checkPage();

    cy.viewport(375, 1600);
    visitAs('agent', '/dashboard?section=clients&q=055+123+9876');
    cy.contains('button', 'Rana Journey').click();
    for (const step of [
      'Got in touch',
      'Liked',
      'Asked for a viewing',
      'Loved the view',
      'Deal won',
    ])
      dialog('Timeline').should('contain', step);
    checkPage('Timeline');
  });
});

it('leads from Today to a renewal and its allowed rise, and to a call', () => {
  cy.viewport(375, 740);
  visitAs('agent', '/dashboard');
  cy.contains('section', 'Give notice of new terms by')
    .contains('button', 'Upgraded two-bed')
    .click();
  cy.findByLabelText('Index rent a year').clear().type('200k');
  cy.contains('dl > div', 'Rise allowed').should('contain', '20%');
  dialog('Decree 43 of 2013').should('contain', '141,600');
  checkAccessibility('Decree 43 of 2013');
  topDialog().find('button[aria-label=Close]').click();

  pick('To call');
  cy.findByLabelText('Done with Demo Investor 7').click();
  button('Undo').click();
  cy.findByLabelText('Done with Demo Investor 7');
  checkAccessibility();

  visitAs('agent', '/dashboard?section=viewings');
  button('Subscribe').click();
  button('Make a Link').click();
  shownLink().then((address) => cy.request(address).its('body').should('contain', 'Demo Buyer 5'));
});

it("opens a client's link in Arabic, until it is ended", () => {
  callAs('agent', 'GET', '/api/enquiries/1').then(({ propertyId }) =>
    callAs('agent', 'POST', '/api/shortlists', { inquiryId: 1, listingIds: [propertyId] }).then(
      ({ id, link }) => {
        visitSignedOut(link.path);
        button('العربية').click();
        cy.contains('h1', 'مختارة لك');
        button('يعجبني').click().should('have.attr', 'aria-pressed', 'true');
        checkPage();

        callAs('agent', 'DELETE', `/api/shortlists/${id}/link`);
        cy.reload();
        cy.contains('لم يعد هذا الرابط يعمل');
      },
    ),
  );
});

it('sends a listing from its file to a client whom it fits', () => {
  visitAs('agent', '/dashboard?section=clients&tab=owners');
  cy.contains('main button', 'Boulevard one-bed').click();
  cy.contains('.ant-segmented-item', 'Buyers').click();
  cy.findByLabelText('Send it to Demo Investor 7').click();
  dialog('Send to a client');
  button('Make the Link').click();
  dialog('Send This Link');
});
