import { callAs, visitAs } from '../../support/accounts';
import {
  button,
  checkAccessibility,
  checkNoSidewaysScroll,
  openSection,
  openTab,
} from '../../support/page';

const FAIRWAY = 'Two-bed overlooking the fairway';
const ticksOf = (name) => cy.get(`[role=group][aria-label="${name}"]`);
const panel = (title) => cy.contains('h2', title).closest('[role=region]');

it("takes a listing out of a firm's feed, and shows when the others were fetched", () => {
  visitAs('agency', '/desk');
  openSection('Portals');
  cy.contains('No real portal has accepted this output yet');
  ticksOf(FAIRWAY).contains('label', 'Dubizzle').click();
  ticksOf(FAIRWAY).contains('Not listed');

  openTab('Feeds');
  panel('Bayut and dubizzle feed')
    .find('input')
    .invoke('val')
    .then(cy.request)
    .its('body')
    .should((xml) => {
      expect(xml.match(/<Portal>Bayut/g)).to.have.length(3);
      expect(xml.match(/<Portal>dubizzle/g)).to.have.length(2);
    });
  checkAccessibility();
  openTab('Listings');
  ticksOf(FAIRWAY).contains('Fetched');
  checkAccessibility();
  cy.viewport(375, 700);
  checkNoSidewaysScroll();
});

it("brings a website's lead to its listing's agent", () => {
  visitAs('manager', '/dashboard?section=portals&tab=connections');
  panel('Your website').contains('button', 'Make a Key').click();
  checkAccessibility('It is shown only now');
  callAs('agent2', 'GET', '/api/portals/listings?q=fairway').then(({ content: [{ reference }] }) =>
    cy
      .findByLabelText('Or the address with the key in it')
      .invoke('val')
      .then((address) =>
        cy.request('POST', address, { name: 'Web Visitor', phone: '050 765 4321', reference }),
      ),
  );
  button('Done').click();
  cy.reload();
  panel('Your website').contains('Last worked');
  checkAccessibility();
  callAs('agent2', 'GET', '/api/enquiries').then((leads) =>
    expect(leads.find(({ name }) => name === 'Web Visitor').propertyName).to.equal(FAIRWAY),
  );
});
