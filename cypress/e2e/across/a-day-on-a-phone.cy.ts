import { callAs, visitAs } from '../../support/accounts';
import { button, checkAccessibility, checkNoSidewaysScroll } from '../../support/page';

const NAME = 'Hala Newcomer';
let taps;

function tap(target) {
  target.click();
  cy.then(() => (taps += 1));
}

const expectTaps = (most) => cy.then(() => expect(taps, 'taps').to.be.within(1, most));
// Cypress does not call a dialog visible whose middle is below a phone's screen.
const dialog = (text) => cy.contains('[role=dialog]', text);
const onToday = () => cy.contains('main section', 'Unanswered leads').contains('li', NAME);
const leadPage = (id) => callAs('agent', 'GET', `/api/enquiries/${id}/page`);
let leadId;

before(() => {
  callAs('agent', 'GET', '/api/enquiries/search?status=NEW').then(({ content }) => {
    const { propertyId } = content.find(({ propertyPath }) => propertyPath);
    const visitor = {
      name: NAME,
      phone: '050 000 0777',
      email: 'hala@example.com',
      message: 'Is it free?',
    };
    cy.request('POST', '/api/enquiries', { ...visitor, propertyId }).then(
      (made) => (leadId = made.body.id),
    );
  });
});

beforeEach(() => {
  taps = 0;
  cy.viewport(375, 812);
});

it('goes from a notification to a logged no-answer with its retry in 3 taps', () => {
  // A tap on a push notification opens its link.
  callAs('agent', 'GET', '/api/notifications').then(({ latest }) => {
    visitAs('agent', `/dashboard${latest.find(({ detail }) => detail === NAME).link}`);
    taps += 1;
  });
  // This browser has no phone to hand the number to.
  const call = () => dialog('Inquiry Details').find(`[aria-label="Call ${NAME}"]`);
  call().then(([link]) => link.addEventListener('click', (event) => event.preventDefault()));
  tap(call());
  tap(dialog('Inquiry Details').contains('button', 'No answer'));
  dialog('Next try:');
  expectTaps(3);
  checkAccessibility();
  leadPage(leadId).then(({ inquiry, work }) => {
    expect(inquiry.lastOutcome).to.equal('no-answer');
    expect(work.tasks.map(({ dueAt }) => dueAt)).to.deep.equal([inquiry.followUpAt]);
  });
});

it('adds a task in 3 taps and its title, from a Today that fills the first screen', () => {
  visitAs('agent', '/dashboard');
  onToday().should('contain', 'No answer');
  cy.contains('h3', 'Unanswered leads').should(([title]) =>
    expect(title.getBoundingClientRect().top).to.be.below(270),
  );
  cy.get('main section h3').should((titles) =>
    expect([...titles].slice(0, 3).map(({ textContent }) => textContent)).to.deep.equal([
      'Unanswered leads',
      'Due today',
      'Viewings',
    ]),
  );
  cy.get('nav[aria-label="Main sections"]').should('have.text', 'TodayLeadsListingsDeals');
  checkNoSidewaysScroll();
  checkAccessibility();

  tap(onToday().find('button').first());
  tap(dialog('Inquiry Details').contains('button', 'Add Task'));
  cy.findByLabelText('What to do').should('have.focus').type('Send the plans');
  tap(dialog('Save Task').contains('button', 'Save Task'));
  dialog('Inquiry Details').should('contain', 'Send the plans');
  expectTaps(3);
});

it('books three viewings in 8 taps', () => {
  callAs('agent', 'PUT', `/api/enquiries/${leadId}/requirement`, { purpose: 'buy' });
  visitAs('agent', '/dashboard');
  tap(onToday().find('button').first());
  tap(dialog('Inquiry Details').contains('button', 'Matches'));
  for (const index of [0, 1, 2]) tap(dialog('Matches for').find('.ant-checkbox-wrapper').eq(index));
  tap(dialog('Matches for').contains('button', 'Book Viewings (3)'));
  tap(button('Save Viewings'));
  cy.contains('Viewings booked: 3');
  expectTaps(8);
  leadPage(leadId).then(({ viewings }) => {
    const minutes = viewings.map(
      ({ startsAt }) => (Date.parse(startsAt) - Date.parse(viewings[0].startsAt)) / 60_000,
    );
    expect(minutes).to.deep.equal([0, 30, 60]);
  });
});
