import { checkBothThemes } from './accessibility';

// On a page as large as the property form, a query by role takes seconds. These find the same
// elements by their text.
export const button = (name) =>
  cy.contains('button:visible', new RegExp(`^${Cypress._.escapeRegExp(name)}$`));

export const dialog = (title) => cy.contains('[role=dialog]:visible', title);

export const card = (name) => cy.contains('article', name);

export function openSection(name) {
  cy.get('nav[aria-label=Sections]').contains('a', name).click();
}

export function openTab(name) {
  cy.contains('[role=tab]', name).click();
}

/** Picks an option of the antd Select with this label. */
export function choose(label, option) {
  cy.findByLabelText(label).click({ force: true });
  cy.get('.ant-select-dropdown:visible').contains('.ant-select-item-option', option).click();
}

/** Yields a file for `selectFile`. */
export function photo(fileName, options = {}) {
  return cy.task('photo', options).then((base64) => ({
    fileName,
    mimeType: 'image/jpeg',
    contents: Cypress.Buffer.from(base64, 'base64'),
  }));
}

/**
 * Fails on any WCAG 2.2 A or AA violation, in light or dark, in what is on screen now. Given a
 * dialog's text, it waits for that dialog and checks it alone.
 */
export function checkAccessibility(dialogText?) {
  if (dialogText) dialog(dialogText).then(([element]) => checkBothThemes(element));
  else checkBothThemes();
}

export function checkNoSidewaysScroll() {
  cy.document().should(({ documentElement }) => {
    expect(documentElement.scrollWidth, 'page width').to.be.at.most(documentElement.clientWidth);
  });
}

/** A card's actions show on hover, which Cypress cannot do, and on keyboard focus. */
export function cardAction(name, action) {
  card(name).contains('button', action).should('be.enabled').focus().click();
}

export function cardMenu(name, action) {
  card(name).find('[aria-label^="More actions"]').click();
  cy.contains('[role=menuitem]:visible', action).click();
}

/** A remote's files are cached for good, and cy.intercept() never sees a request that the cache answers. */
export function clearBrowserCache() {
  cy.then(() =>
    Cypress.automation('remote:debugger:protocol', { command: 'Network.clearBrowserCache' }),
  );
}

/** Presses a button in the row of a list that has this text. */
export function rowAction(text, action) {
  cy.contains('main li', text).contains('button', action).click();
}
