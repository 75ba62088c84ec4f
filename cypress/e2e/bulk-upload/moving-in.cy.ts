import { callAs, visitAs } from '../../support/accounts';
import { button, checkAccessibility } from '../../support/page';

it("moves a firm in: its Bayut feed goes to its agents, and its CRM's leads to their listings", () => {
  const listing = (reference, email) => `<Property><Property_Ref_No>${reference}</Property_Ref_No>
    <Property_Title>Flat ${reference}</Property_Title><Property_purpose>Buy</Property_purpose>
    <Price>900000</Price><Property_Size>700</Property_Size><Locality>JVC</Locality>
    <Listing_Agent_Email>${email}</Listing_Agent_Email></Property>`;
  const give = (fileName, text) =>
    cy
      .get('input[type=file]')
      .first()
      .selectFile({ fileName, contents: Cypress.Buffer.from(text) }, { force: true });

  visitAs('agency', '/desk?section=bulk-upload');
  give(
    'feed.xml',
    `<Properties>${listing('MV-1', 'agent2@example.com')}${listing('MV-2', 'new@example.com')}</Properties>`,
  );
  cy.contains('This is a Bayut feed.');
  cy.contains('Some listings name no member of the firm');
  button('Upload Properties').click();
  cy.contains('2 properties imported');
  callAs('agent2', 'GET', '/api/property/mine?q=MV-').its('content').should('have.length', 1);

  cy.visit('/desk?section=bulk-upload&import=leads');
  cy.contains('h1', 'Import Leads');
  give('crm.csv', 'Client;Mobile;Listing Ref\nMoved Buyer;050 123;mv-1');
  cy.findByLabelText('Row 2, Phone').clear().type('050 123 4567{enter}');
  cy.contains('tr', 'Moved Buyer').should('contain', 'Flat MV-1');
  checkAccessibility();
  button('Import the new leads (1)').click();
  cy.contains('Leads added: 1.');
  callAs('agent2', 'GET', '/api/enquiries/search?q=Moved').its('content.0').should('include', {
    phone: '+971 50 123 4567',
    propertyName: 'Flat MV-1',
  });
});
