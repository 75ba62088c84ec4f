const WCAG_22_AA = {
  type: 'tag',
  values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
};

/** Nothing else that axe checks depends on the theme. */
const CONTRAST = { type: 'rule', values: ['color-contrast', 'link-in-text-block'] };

/** The theme drops its animations for reduced motion, so no test waits for one. */
export function emulateSystemTheme(theme) {
  cy.then(() =>
    Cypress.automation('remote:debugger:protocol', {
      command: 'Emulation.setEmulatedMedia',
      params: {
        features: [
          { name: 'prefers-reduced-motion', value: 'reduce' },
          { name: 'prefers-color-scheme', value: theme },
        ],
      },
    }),
  );
}

/** A transition of an inherited colour starts its children's in the next frame, so one quiet frame proves nothing. */
async function settled(win) {
  for (let quiet = 0; quiet < 3;) {
    await new Promise((resolve) => win.requestAnimationFrame(resolve));
    const isFading = win.document.getAnimations().some((change) => 'transitionProperty' in change);
    quiet = isFading ? 0 : quiet + 1;
  }
}

/** Reads the page's own text colour, so this fails for an account that has chosen the other theme. */
function expectTheme(theme) {
  cy.window({ log: false })
    .should((win) => {
      const [red] = win.getComputedStyle(win.document.body).color.match(/\d+/);
      expect(Number(red) > 127 ? 'dark' : 'light', 'theme').to.equal(theme);
    })
    .then(settled);
}

/** The page's Content Security Policy forbids the `eval` that cy.injectAxe() uses. */
function loadAxe() {
  cy.window().then((win) => {
    if (win.axe) return;
    cy.readFile('node_modules/axe-core/axe.min.js', { log: false }).then((body) => {
      cy.intercept('/axe.js', { body, headers: { 'content-type': 'text/javascript' } });
      cy.then(
        () =>
          void win.document.head.append(
            Object.assign(win.document.createElement('script'), { src: '/axe.js' }),
          ),
      );
    });
  });
  cy.window().should('have.property', 'axe');
}

function runAxe(element, theme, runOnly) {
  expectTheme(theme);
  const options = { runOnly, resultTypes: ['violations'] };
  cy.checkA11y(element, options, (violations) => {
    const lines = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${theme}, ${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`),
    );
    cy.task('log', lines.join('\n'));
  });
}

/** Checks an element, or the whole page, in the present theme and then the other, which stays: a switch is slow. */
export function checkBothThemes(element?) {
  loadAxe();
  // Cypress may have scrolled a button half under the sticky header, where axe finds it too small.
  if (!element) cy.window({ log: false }).invoke('scrollTo', 0, 0);
  cy.window({ log: false }).then((win) => {
    const isDark = win.matchMedia('(prefers-color-scheme: dark)').matches;
    const [present, other] = isDark ? ['dark', 'light'] : ['light', 'dark'];
    runAxe(element, present, WCAG_22_AA);
    emulateSystemTheme(other);
    runAxe(element, other, CONTRAST);
  });
}
