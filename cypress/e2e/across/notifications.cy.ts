import { callAs, visitAs } from '../../support/accounts';
import {
  button,
  card,
  cardMenu,
  checkAccessibility,
  checkNoSidewaysScroll,
  dialog,
} from '../../support/page';

const bell = () => cy.get('button[aria-label^=Notifications]');
const returnToTheTab = () =>
  cy.document().then((page) => void page.dispatchEvent(new Event('visibilitychange')));

function review(name, path, body) {
  callAs('agent', 'GET', `/api/property/search?search=name=="${name}"`).then(({ content }) =>
    callAs('admin', 'PUT', `/api/property/${path}/${content[0].id}`, body),
  );
}

it("opens each notification's item", () => {
  cy.viewport(375, 740);
  visitAs('agent', '/dashboard');
  bell().should('have.attr', 'aria-label', 'Notifications, 6 unread').click();
  cy.contains('Mark all as read');
  checkAccessibility();
  checkNoSidewaysScroll();

  cy.contains('button', 'An admin rejected').should('contain', 'The price is far below').click();
  cy.contains('.ant-alert', 'Rejected by the admin');
  bell().should('have.attr', 'aria-label', 'Notifications, 5 unread').click();

  for (const title of ['New inquiry about', 'invited you to join']) {
    cy.contains('button', title).click();
    cy.get('[role=dialog] button[aria-label=Close]:visible').click();
    bell().click();
  }

  button('Mark all as read').click();
  bell().should('have.attr', 'aria-label', 'Notifications, 0 unread');
});

it('pops up a new notification, unless do-not-disturb is on, and shows it in the history', () => {
  const name = 'Corner villa on the golf course';
  const popUps = cy.stub().as('popUps');
  const onBeforeLoad = (win) =>
    (win.Notification = Object.assign(popUps, { permission: 'granted' }));

  callAs('agent', 'PUT', '/api/profile', { pushNotifications: true });
  cy.intercept('/api/notifications').as('feed');
  visitAs('agent', '/dashboard?section=admin-reviewed', { onBeforeLoad });
  cy.wait('@feed');
  cy.contains('11 approved properties');
  review(name, 'status', { id: 1 });
  returnToTheTab();
  cy.get('@popUps').should('have.been.calledOnceWith', `${name} is now public`);
  card(name).should('contain', 'Public');

  callAs('agent', 'PUT', '/api/profile', { dnd: true });
  cy.visit('/dashboard?section=admin-reviewed&tab=rejected', { onBeforeLoad });
  cy.contains('2 rejected properties');
  bell().should('have.attr', 'aria-label', 'Notifications, 1 unread');
  review(name, 'reject', { reason: 'No longer for sale.' });
  returnToTheTab();
  bell().should('have.attr', 'aria-label', 'Notifications, 2 unread');
  cy.get('@popUps').should('have.been.calledOnce');

  cardMenu(name, 'History');
  dialog('History')
    .invoke('text')
    .should(
      'match',
      /Rejected by an admin.*No longer for sale.*Approved by an admin.*Submitted for review/,
    );
});
