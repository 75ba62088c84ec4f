import { callAs, visitAs } from '../../support/accounts';
import { submit, topDialog } from '../../support/dialogs';
import { checkAccessibility, checkNoSidewaysScroll, choose } from '../../support/page';

const HOME = {
  name: 'Canal studio',
  amount: 60_000,
  address: 'Canal Tower, Business Bay',
  description: 'A bright studio.',
  saleType: { id: 2 },
  rentalPeriod: 'year',
};

const inDays = (days) => new Date(Date.now() + days * 24 * 3600_000).toISOString().slice(0, 10);
const moveToWon = () => cy.contains('[role=dialog] button', 'Move to Won').click();

it('takes a lease from its first term through its renewal', () => {
  const [startsOn, endsOn] = [inDays(-340), inDays(24)];
  cy.viewport(375, 1800);
  callAs('agent', 'POST', '/api/property', HOME).then(({ id: listingId }) => {
    const home = () => callAs('agent', 'GET', `/api/property/${listingId}/private`);
    const availability = () =>
      callAs('agent', 'GET', `/api/property/${listingId}`).its('availability');
    callAs('admin', 'PUT', `/api/property/status/${listingId}`, { id: 1 });
    callAs('agent', 'POST', '/api/deals', { kind: 'lease', listingId, price: 60_000 }).then(
      ({ id }) => visitAs('agent', `/dashboard?section=deals&deal=${id}`),
    );

    choose('Stage', 'Won');
    cy.findByLabelText('Starts on').type(startsOn);
    cy.findByLabelText('Ends on').clear().type(endsOn);
    cy.findByLabelText('Deposit').type('3000');
    cy.findByLabelText('Ejari number').type('0120260001');
    cy.findByLabelText('Number of cheques').type('2');
    cy.findAllByLabelText('Amount').should('have.length', 2).and('have.value', '30,000');
    checkNoSidewaysScroll();
    checkAccessibility('each cheque becomes a reminder');
    submit('Win the Lease');
    topDialog().should('contain', '0120260001');
    home().should('include', { occupancy: 'tenanted', tenancyEnd: endsOn, currentRent: 60_000 });

    visitAs('agent', '/dashboard');
    cy.findByLabelText('Renew Canal studio').click();
    moveToWon();
    cy.findByLabelText('Rent a year').should('have.value', '60,000').clear().type('63000');
    submit('Win the Lease');
    topDialog().should('contain', 'Won on').and('contain', '31,500');
    home().should(({ tenancyEnd, currentRent }) => {
      expect(currentRent).to.equal(63_000);
      expect(tenancyEnd > inDays(380), 'the tenancy runs a year longer').to.equal(true);
    });
    callAs('agent', 'GET', '/api/tasks?size=50').should(({ content }) =>
      expect(content.map(({ title }) => title)).to.include('Rent cheque 2/2: AED 31,500'),
    );

    choose('Stage', 'Contract');
    cy.contains('Moved to Contract');
    availability().should('equal', 'rented');
    home().should('include', { tenancyEnd: endsOn, currentRent: 60_000 });
  });
});
