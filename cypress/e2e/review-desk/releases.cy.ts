import { visitAs } from '../../support/accounts';
import { checkAccessibility } from '../../support/page';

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
