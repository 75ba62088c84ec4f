import { callAs, visitAs } from '../../support/accounts';
import { press, submit, topDialog } from '../../support/dialogs';
import { button, card, checkAccessibility, choose } from '../../support/page';

const DEALS = '/dashboard?section=deals';
const UNIT = 'Journey Tower, 707';

const field = (label, row = 0) => cy.findAllByLabelText(label).eq(row);
const instalment = (label) => cy.contains('[role=dialog] li', label);

function chooseIn(label, row, option) {
  field(label, row).click({ force: true });
  field(label, row)
    .invoke('attr', 'aria-controls')
    .then((id) =>
      cy
        .get(`[id="${id}"]`)
        .closest('.ant-select-dropdown')
        .contains('.ant-select-item-option', option)
        .click(),
    );
}

function addStep(list, row, name, percent, months) {
  cy.get(`[role=group][aria-label="${list}"]`).contains('button', 'Add a Step').click();
  field('Step', row).type(name);
  field('Percentage', row).type(percent);
  field('Months after booking', row).type(months);
}

function receive(label) {
  instalment(label).contains('button', 'Record Receipt').click();
  choose('Method', 'Bank transfer');
  submit('Save');
  instalment(label).contains('[class^=tag_]', 'Received');
}

describe('an off-plan sale, paid in two instalments and shared by two agents', () => {
  const openDeal = (account) => {
    visitAs(account, `${DEALS}&tab=board&q=Journey`);
    card(UNIT).contains('button', UNIT).click();
  };
  beforeEach(() => cy.viewport(1280, 1800));

  it('is of a project that a coordinator keeps', () => {
    visitAs('coordinator', `${DEALS}&tab=projects`);
    button('Add a Project').click();
    field('Project name').type('Journey Quay');
    field('Developer').type('Journey Homes');
    field('Commission, %').type('4');
    addStep('How the developer pays it', 0, 'First half', '50', '0');
    addStep('How the developer pays it', 1, 'Second half', '50', '3');
    addStep("The buyer's payment plan", 2, 'Down payment', '20', '0');
    press('Save');
    topDialog().contains('These must total 100%.');
    addStep("The buyer's payment plan", 3, 'Handover', '80', '24');
    checkAccessibility('How the developer pays it');
    submit('Save');
    cy.contains('main li', 'Journey Quay').should('contain', 'Journey Homes');
  });

  it('is booked by an agent, who can send the plan and record no money', () => {
    callAs('agent2', 'POST', '/api/enquiries/leads', {
      name: 'Noor Journey',
      phone: '055 123 4500',
      source: 'call',
    });
    visitAs('agent2', DEALS);
    button('New Deal').click();
    topDialog().contains('label', 'Off-plan').click();
    choose('Project', 'Journey Quay');
    field('Building').type('Journey Tower');
    field('Unit number').type('707');
    choose('Client', 'Noor Journey');
    field('Offered price').type('1m');
    submit('Add the Deal');
    cy.contains('[role=dialog] button', 'Move to Booked').click();
    instalment('Second half').should('contain', 'Due').and('not.contain', 'Record Receipt');

    press('Payment Plan');
    cy.contains('[role=dialog] tr', 'Handover').should('contain', '800,000');
    cy.contains('a[href*="971551234500"]', 'Send by WhatsApp')
      .should('have.attr', 'href')
      .and('contain', 'Handover');
    checkAccessibility('Send by WhatsApp');
  });

  it('is shared, invoiced and received by the accountant, who sees no lead', () => {
    openDeal('accountant');
    cy.contains('[role=dialog] button', 'Edit Shares').click();
    field('Part of the deal, %').clear().type('60');
    press('Add a Member');
    chooseIn('Member', 1, 'Demo Coordinator');
    chooseIn('Role', 1, 'Referrer');
    field('Part of the deal, %', 1).type('40');
    submit('Save');
    topDialog().should('contain', 'Demo Coordinator').and('not.contain', 'Noor');

    instalment('First half').contains('button', 'Issue Invoice').click();
    submit('Issue');
    topDialog()
      .should('contain', 'Tax Invoice')
      .and('contain', 'INV-000002')
      .and('contain', '100000000000003')
      .and('contain', 'Journey Homes')
      .and('contain', '21,000.00');
    checkAccessibility('Tax Invoice');
    topDialog().find('button[aria-label=Close]').click();

    receive('First half');
    cy.contains('tr', 'Demo Coordinator').find('td').last().should('contain', '4,000');
    receive('Second half');
    cy.contains('tr', 'Demo Coordinator').find('td').last().should('contain', '8,000');
    checkAccessibility('Edit Shares');
  });

  it('is won, and pays each agent their share', () => {
    openDeal('agent2');
    cy.contains('[role=dialog] button', 'Move to SPA signed').click();
    // Elsewhere on the button: so soon and in the same place, it would be half of a double click.
    cy.contains('[role=dialog] button', 'Move to Won').click('right');
    topDialog().should('contain', 'Paid on').and('not.contain', 'Demo Coordinator');

    visitAs('accountant', `${DEALS}&tab=money&list=agents`);
    cy.contains('main li', 'Demo Coordinator')
      .should('contain', '8,000')
      .contains('button', 'Record Pay')
      .click();
    choose('Method', 'Bank transfer');
    submit('Save');
    cy.contains('main li', 'Demo Coordinator').should('not.contain', 'Record Pay');
    checkAccessibility();

    visitAs('agent2', `${DEALS}&tab=money`);
    cy.get(`main tr:contains("${UNIT}")`).should('have.length', 2).and('contain', '6,000');
    checkAccessibility();
  });
});
