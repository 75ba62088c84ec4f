import { PASSWORD, visitAs } from '../../support/accounts';
import { button, checkAccessibility, choose, dialog, openSection } from '../../support/page';

const MOST_CLICKS = 40;

it('takes a firm from an empty site to its people, stock, contacts and open deals in few clicks', () => {
  let clicks = 0;
  cy.on('window:before:load', (win) => win.addEventListener('mousedown', () => clicks++, true));
  /** Typing begins with a click on the field, and Enter is counted as one. */
  const submit = (label, text) =>
    cy
      .findByLabelText(label)
      .type(`${text}{enter}`)
      .then(() => void clicks++);
  /** Two clicks: the drop zone, and the file. */
  const give = (...lines) =>
    cy
      .get('input[type=file]')
      .first()
      .selectFile(
        { fileName: 'export.csv', contents: Cypress.Buffer.from(lines.join('\n')) },
        { force: true },
      )
      .then(() => void (clicks += 2));
  const chooseKind = (kind) => {
    cy.contains('.ant-segmented-item', kind).click();
    cy.contains('h1', `Import ${kind}`);
  };

  cy.task('startEmptySite', { email: 'admin@example.com', password: PASSWORD });
  visitAs('admin', '/desk');
  openSection('Accounts');
  button('New Account').click();
  cy.findByLabelText('Name').type('Lake Realty');
  cy.findByLabelText('Email').type('office@example.com');
  choose('Role', 'Real Estate Agency');
  submit('Password', PASSWORD);
  cy.contains('main li', 'Lake Realty');

  visitAs('office', '/desk?section=brokerage');
  button('Invite People').click();
  cy.findByLabelText('Email addresses').type('amal@example.com');
  button('Invite').click();
  cy.contains('/join#').then((link) => cy.visit(link.text()));
  cy.findByLabelText('Your name').type('Amal Agent');
  submit('New password', PASSWORD);
  cy.contains('Welcome back, Amal Agent.');

  visitAs('office', '/desk');
  openSection('Bulk Upload');
  cy.contains('h1', 'Bulk Upload Properties');
  give('name,amount,landArea,address,reference,saleTypeId', 'Lake flat,900000,700,JLT,LR-1,Sale');
  button('Upload Properties').click();
  dialog('1 property imported').contains('button', 'OK').click();

  chooseKind('Leads');
  give('Name,Mobile,Status,Agent', 'Mona Buyer,0502220001,Nurture,Amal Agent');
  choose('Status: Nurture', 'In Progress');
  button('Import the new leads (1)').click();
  cy.contains('Leads added: 1.');

  chooseKind('Owners');
  give('Owner,Mobile,Building,Unit,View', 'Omar Owner,0502220002,Quay Tower,101,Lake');
  button('Import the new units (1)').click();
  cy.contains('Units added: 1.');

  chooseKind('Deals');
  give('Client,Mobile,Reference,Stage,Price', 'Mona Buyer,0502220001,LR-1,Agreed,880000');
  button('Import the new deals (1)').click();
  cy.contains('Deals added: 1.');
  checkAccessibility();
  openSection('Deals');
  cy.contains('Lake flat');
  cy.then(() => {
    expect(clicks).to.be.within(20, MOST_CLICKS);
    cy.task('log', `Clicks: ${clicks}`);
  });
});
