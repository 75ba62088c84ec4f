import { visitAs } from '../../support/accounts';
import { button, dialog } from '../../support/page';

it('sends a listing from its file to a client whom it fits', () => {
  visitAs('agent', '/dashboard?section=clients&tab=owners');
  cy.contains('main button', 'Boulevard one-bed').click();
  cy.contains('.ant-segmented-item', 'Buyers').click();
  cy.findByLabelText('Send it to Demo Investor 7').click();
  dialog('Send to a client');
  button('Make the Link').click();
  dialog('Send This Link');
});
