import { callAs, visitAs } from '../../support/accounts';
import { press, submit, topDialog } from '../../support/dialogs';
import { button, checkAccessibility, choose } from '../../support/page';

const DEALS = '/dashboard?section=deals';
const PASSPORT = '%PDF-1.4\n% A journey passport\n%%EOF\n';
const LIST = `<CONSOLIDATED_LIST><INDIVIDUALS><INDIVIDUAL>
  <FIRST_NAME>MOHAMMED TARFAN AL-RASHID</FIRST_NAME><REFERENCE_NUMBER>TEi.001</REFERENCE_NUMBER>
</INDIVIDUAL></INDIVIDUALS></CONSOLIDATED_LIST>`;

const send = (fileName, text) =>
  cy
    .get('input[type=file]')
    .first()
    .selectFile({ contents: Cypress.Buffer.from(text), fileName }, { force: true });

describe("a deal's file", () => {
  let file;
  let link;

  before(() => {
    const lead = { name: 'Journey Buyer', phone: '058 555 0142', source: 'call' };
    callAs('agent2', 'POST', '/api/enquiries/leads', lead)
      .then(({ id: inquiryId }) =>
        callAs('agent2', 'POST', '/api/deals', {
          inquiryId,
          kind: 'off-plan',
          price: 1_000_000,
          unit: { building: 'File Tower', number: '9' },
        }),
      )
      .then(({ id }) => (file = `${DEALS}&deal=${id}&part=file`));
  });

  it('is set up by a manager', () => {
    visitAs('manager', `${DEALS}&tab=compliance`);
    cy.contains('li', 'UAE list').should('contain', 'Not loaded');
    send('list.xml', LIST);
    cy.contains('List loaded');
    cy.contains('label', 'sign-off before Won').find('[role=switch]').click();
    cy.contains('label', 'sign-off before Won').find('[aria-checked=true]');
    checkAccessibility();
  });

  it("gives the agent a link, and takes the client's answers on a phone", () => {
    visitAs('agent2', file);
    cy.contains('The screening is not complete.');
    press('Identity');
    button('Make a Link').click();
    cy.get('[role=dialog] input[value*="/identity#"]')
      .invoke('val')
      .then((address) => (link = address));
    cy.clearAllCookies();
    cy.viewport(375, 720);
    cy.then(() => cy.visit(link));
    cy.findByLabelText('Full name').type('Muhamad Tarfan Elrasheed');
    cy.findByLabelText('ID number').type('P1234567');
    send('passport.pdf', PASSPORT);
    cy.contains('Received: passport.pdf');
    checkAccessibility();
    button('Send').click();
    cy.contains('Your agent has your details.');
  });

  it('holds the deal until a manager has decided and signed, and is then downloaded', () => {
    visitAs('manager', file);
    cy.contains('On hold until a manager');
    checkAccessibility('Parties and screening');
    press('Decide');
    topDialog().contains('label', 'Not the same person').click();
    cy.findByLabelText('Reason').type('Born thirty years later');
    submit('Save');

    press('Identity');
    choose('Risk rating', 'Low risk');
    cy.contains('section', 'Your assessment').should('contain', '·');
    topDialog().contains('label', 'I have checked').click();
    topDialog().find('input[type=checkbox]').should('be.checked');
    topDialog().findByRole('button', { name: 'Close' }).click();
    cy.contains('1 of 3 checked');
    cy.contains('button', 'Sign Off').click();
    cy.contains('.ant-modal-confirm button', 'Sign Off').click();
    cy.contains('Signed off:');

    cy.location('search').then((search) => {
      const id = new URLSearchParams(search).get('deal');
      cy.contains('button', 'Download the File').click();
      // Its entries are stored, not compressed.
      cy.readFile(`${Cypress.config('downloadsFolder')}/deal-${id}.zip`, 'latin1')
        .should('contain', PASSPORT)
        .and('contain', "Client's identity,done,P1234567")
        .and('contain', 'Born thirty years later');
      callAs('agent2', 'PUT', `/api/deals/${id}/stage`, { stage: 'won' })
        .its('stage')
        .should('equal', 'won');
    });
  });
});
