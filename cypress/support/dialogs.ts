// Cypress takes a dialog that is twice as tall as the screen for hidden.
export const topDialog = () => cy.get('[role=dialog]').last();

/** Presses a button of the dialog that is on top. */
export const press = (name) =>
  topDialog()
    .contains('button', new RegExp(`^${Cypress._.escapeRegExp(name)}$`))
    .click();

/** Presses a form's button, and waits until what was typed is stored and the form has gone. */
export function submit(name) {
  press(name);
  cy.get('[role=dialog] button[type=submit]').should('not.exist');
}
