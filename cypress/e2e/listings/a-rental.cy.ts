import { callAs, visitAs } from '../../support/accounts';
import {
  button,
  card,
  cardMenu,
  checkAccessibility,
  choose,
  dialog,
  openSection,
  openTab,
} from '../../support/page';
import { fillRequiredFields, pickAllImages } from '../../support/property-form';

const NAME = 'Furnished studio by the canal, 1407';
const PRICE = /AED\s95,000 \/ year, 4 cheques/;
const LINK = 'https://permits.example.com/v?t=a%2Bb';
const checklist = () => cy.contains('aside', 'Listing quality');

it('a rental goes from draft to rented, and is copied for the next unit', () => {
  visitAs('agent', '/dashboard?section=add-property&step=form');
  fillRequiredFields(NAME, '95k');
  cy.get('#address').type('Canal Tower');
  cy.get('#numOfBedrooms').type('0');
  choose('Sale Type', 'Rent');
  cy.get('#numOfCheques').type('4');
  pickAllImages();
  checklist().should('contain', '2 of 6');
  cy.location('search').should('contain', 'draft=');
  cy.contains(/^\s*Draft saved$/);

  openSection('Admin Reviewed');
  openTab('Drafts');
  card(NAME).contains(PRICE);
  checkAccessibility();
  card(NAME).contains('button', 'Continue').click();
  cy.get('#description').should('contain', 'Corner unit');
  cy.contains('[role=note]', 'No advertising permit');
  checklist().contains('button', 'A valid permit').click();
  cy.focused().should('have.id', 'permitNumber').type('0712-448-190');
  cy.contains('[role=note]', 'Another live listing uses this permit');
  cy.get('#permitNumber').type('-B');
  choose('Permit Authority', 'RERA');
  cy.get('#permitExpiry').type(
    `${new Date(Date.now() + 7 * 86_400_000).toISOString().slice(0, 10)}{enter}`,
  );
  cy.get('#permitUrl').type(LINK);
  checklist().should('contain', '3 of 6');
  cy.get('#reference').type('jlt-v3-1207');
  button('Save Property').click();
  cy.contains('.ant-form-item', 'Another of your properties has this reference.');
  cy.focused().should('have.id', 'reference');
  checkAccessibility();
  cy.get('#reference').clear().type('CT-1407');
  button('Save Property').click();
  cy.contains('Property added successfully!');
  callAs('agent', 'GET', '/api/drafts?q=canal').its('totalElements').should('equal', 0);

  callAs('admin', 'GET', '/api/property/search?search=reference==CT-1407').then(({ content }) =>
    callAs('admin', 'PUT', `/api/property/status/${content[0].id}`, { id: 1 }),
  );
  openSection('Dashboard');
  cy.contains('section', 'Rejections to mend').should('contain', 'The floor plan is not readable.');
  cy.contains('h3', 'Permits expiring')
    .closest('section')
    .contains('li', NAME)
    .contains(/days left/);
  checkAccessibility();

  openSection('Admin Reviewed');
  openTab('Approved');
  choose('Sort by', 'Lowest price');
  cy.get('article').first().should('contain', 'Bright studio');
  cy.findByLabelText('Search approved properties...').type('ct-14');
  cy.contains('1 approved property');
  card(NAME).should('contain', 'Studio').and('contain', 'CT-1407').contains(PRICE);
  choose(`Availability of ${NAME}`, 'Rented');
  card(NAME).contains('[class^=tag_]', 'Rented');
  callAs('agent', 'GET', '/api/property/search?search=reference==CT-1407')
    .its('content.0')
    .should('include', { permitUrl: LINK, availability: 'rented' });

  cardMenu(NAME, 'Duplicate');
  cy.get('#numOfCheques').should('have.value', '4');
  for (const field of ['#reference', '#permitNumber']) cy.get(field).should('have.value', '');
  cy.get('#name').type('{backspace}8');
  cy.location('search').should('contain', 'draft=');
  cy.reload();
  cy.get('#name').should('have.value', NAME.replace('1407', '1408'));

  openSection('Admin Reviewed');
  openTab('Drafts');
  card('1408').contains('button', 'Delete').click();
  checkAccessibility('Delete this draft?');
  dialog('Delete this draft?').contains('button', 'Delete').click();
  cy.contains('1 draft');
});
