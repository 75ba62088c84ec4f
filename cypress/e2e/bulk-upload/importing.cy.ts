import { callAs, visitAs } from '../../support/accounts';
import {
  button,
  checkAccessibility,
  checkNoSidewaysScroll,
  dialog,
  openTab,
  photo,
} from '../../support/page';

const OWN_SHEET = [
  'Autumn stock',
  'Title;Price (AED);Size (sqm);Location;Beds;Listed on',
  'شقة على القناة;1.2M;100;Business Bay;Studio;3/8/2026',
  'Garden villa;Negotiable;320;Arabian Ranches;4;4/8/2026',
  'Total;1200000;420;;;',
].join('\r\n');

const region = (name) => cy.get(`[role=region][aria-label="${name}"]`);
const downloaded = (name) => `${Cypress.config('downloadsFolder')}/${name}`;

const csvFile = (text, fileName = 'stock.csv') => ({
  fileName,
  mimeType: 'application/vnd.ms-excel',
  contents: Cypress.Buffer.from(text),
});

const drop = (file) =>
  cy.contains('button', 'Drop a CSV').selectFile(file, { action: 'drag-drop' });

function closeDialog(title, text = '') {
  dialog(title).should('contain', text).contains('button', 'OK').click();
  cy.get('[role=dialog]').should('not.exist');
}

const upload = (label = 'Upload Properties') => button(label).should('be.enabled').click();

beforeEach(() => visitAs('agent2', '/dashboard?section=bulk-upload'));

it('imports both templates unchanged, adds nothing twice, exports and undoes', () => {
  cy.contains('No imports yet');
  checkAccessibility();
  for (const [title, file] of [
    ['Standalone Properties', 'standalone'],
    ['Properties with Projects', 'project'],
  ]) {
    cy.contains('li', title).find('button').click();
    closeDialog('Template Downloaded');
    cy.readFile(downloaded(`${file}-properties-template.csv`));
    drop(downloaded(`${file}-properties-template.csv`));
    cy.contains('td', /15 January 2026|January 15, 2026/);
    upload();
    closeDialog('Upload Successful!', '3 properties imported');
  }

  button('Export My Listings').click();
  cy.readFile(downloaded('my-properties.csv')).should('contain', 'مكتب للإيجار');
  drop(downloaded('my-properties.csv'));
  cy.contains('New: 0. To update: 0. Already in: 10.');
  button('Remove File').click();
  button('Export as Excel').click();
  cy.readFile(downloaded('my-properties.xlsx'), null);
  drop(downloaded('my-properties.xlsx'));
  cy.contains('New: 0. To update: 0. Already in: 10.');
  upload();
  closeDialog('Upload Successful!', 'Nothing was added.');

  region('Import History').contains('li', 'standalone').contains('button', 'Undo').click();
  checkAccessibility('Undo this import?');
  button('Undo Import').click();
  cy.contains('Undone: 3 removed');

  drop(downloaded('my-properties.xlsx'));
  cy.contains('changed or deleted after this export: 3.');
  cy.contains('Rows ready: 7 of 10.');
  cy.contains('label', 'Upload them anyway').click();
  cy.contains('New: 3. To update: 0. Already in: 7.');
});

it('updates by reference from a price list, shows the changes first, and undoes them', () => {
  callAs('agent2', 'GET', '/api/property/search?search=name=like=*villa*;listingStatus.id==1').then(
    ({ content }) => {
      const { reference, name } = content.find((listing) => listing.name.startsWith('Independent'));
      cy.viewport(375, 800);
      drop(csvFile(`Ref,Price\n${reference},7.77M`, 'prices.csv'));
      cy.contains('table', name)
        .should('contain', 'Goes back to review')
        .and('contain', '7,770,000');
    },
  );
  checkNoSidewaysScroll();
  checkAccessibility();
  upload();
  closeDialog('Upload Successful!', '1 property updated.');
  region('Import History').contains('li', 'prices.csv').contains('button', 'Undo').click();
  dialog('Undo this import?').should('contain', 'takes back 1 of its 1 updates');
  button('Undo Import').click();
  cy.contains('Undone: 0 removed, 1 put back');
});

it("matches an agent's own sheet on a phone, corrects it, and remembers the match", () => {
  cy.viewport(375, 800);
  drop(csvFile(OWN_SHEET));
  cy.contains('We matched your columns to ours.');
  cy.contains('Rows ready: 1 of 2.');
  checkNoSidewaysScroll();
  checkAccessibility();
  button('Download Rows with Problems').click();
  cy.readFile(downloaded('stock-problems.csv')).should(
    'contain',
    'Row 4. amount: Expected a price',
  );

  cy.contains('label', 'day first').click();
  upload('Upload the 1 Good Row');
  closeDialog('Upload Successful!', '1 row with problems was left out');
  cy.findByLabelText('Row 4, Property Amount').clear().type('4.5M{enter}');
  cy.contains('td', '4,500,000');
  cy.contains('tr', 'شقة على القناة').should('contain', 'Already in');
  cy.contains('td', 'Garden villa').click();
  cy.focused().type(' with pool{enter}');
  cy.contains('td button', 'Garden villa with pool');
  checkNoSidewaysScroll();
  openTab('Notes');
  cy.contains('it holds totals');
  openTab('Preview');
  cy.contains('td', '1,200,000').click();
  cy.focused().clear().type('1.3M');
  upload();
  closeDialog('Upload Successful!', '1 property imported and sent for review. 1 property updated.');
  callAs('agent2', 'GET', '/api/property/search?size=2')
    .its('content')
    .should(([villa, flat]) => {
      expect(villa).to.include({ name: 'Garden villa with pool', amount: 4_500_000 });
      expect(flat).to.include({
        name: 'شقة على القناة',
        amount: 1_300_000,
        landArea: 1076.39,
        numOfBedrooms: 0,
        addedOnDate: '2026-08-03',
      });
    });

  drop(csvFile(OWN_SHEET));
  cy.contains('matched the way your last one');
});

it('says why a file is refused or an upload fails, and keeps the file for another try', () => {
  upload();
  checkAccessibility('Upload Failed');
  closeDialog('Upload Failed', 'Please select a file');
  button('Upload Properties').should('have.focus');
  drop(csvFile('a', 'brochure.pdf'));
  cy.contains('Please select a valid CSV file');

  drop(csvFile(OWN_SHEET.replace('Negotiable', '7')));
  cy.contains('Rows ready: 2 of 2.');
  cy.contains('label', 'day first').click();
  cy.intercept({ url: '/api/property/upload-csv', times: 1 }, { statusCode: 502, body: '' });
  upload();
  closeDialog('Upload Failed', 'HTTP Error 502');
  cy.intercept({ url: '/api/property/upload-csv', times: 1 }, { statusCode: 504, delay: 60_000 });
  upload();
  cy.get('[role=progressbar]');
  button('Cancel').click();
  closeDialog('Upload Failed', 'Upload was cancelled.');
  cy.contains('Rows ready: 2 of 2.');
});

it('keeps uploaded media listed with its URL until it is removed', () => {
  const choose = (file) =>
    region('Media Upload Tool').find('input[type=file]').selectFile(file, { force: true });
  choose(csvFile('a'));
  closeDialog('Media Upload Failed', 'Please upload an image');
  photo('lobby.jpg').then(choose);
  checkAccessibility('Media Uploaded Successfully');
  closeDialog('Media Uploaded Successfully');

  cy.reload();
  cy.window().then(({ navigator }) => {
    cy.stub(navigator.clipboard, 'writeText').resolves().as('copy').onSecondCall().rejects();
  });
  const act = (name) => cy.contains('li', 'lobby.jpg').contains('button', name).click();
  act('Copy URL');
  closeDialog('URL Copied!');
  cy.focused().should('match', 'li button');
  checkAccessibility();
  cy.get('@copy')
    .its('firstCall.args.0')
    .then((url) => cy.request(url).its('status').should('equal', 200));
  act('Copy URL');
  closeDialog('Copy Failed', '/api/media/');
  act('Remove');
  closeDialog('File Removed');
  cy.contains('li', 'lobby.jpg').should('not.exist');
});
