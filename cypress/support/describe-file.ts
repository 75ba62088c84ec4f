let violations = [];

Cypress.on('window:before:load', (win) => {
  win.addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
    violations.push(`${violatedDirective} ${blockedURI}`);
  });
});

function checkSecurityPolicy() {
  const seen = violations;
  violations = [];
  expect(seen, 'Content Security Policy violations').to.deep.equal([]);
}

/** One file's journeys, from the demo as it was seeded, unless another lane has taken the file. */
export function describeFile(file, load) {
  describe(file, () => {
    before(function () {
      cy.task('takeFile', file).then((isTaken) => isTaken || this.skip());
    });
    // Not for the whole spec, all of which a failing hook would end.
    afterEach(checkSecurityPolicy);
    // Apart, since Mocha runs the other hooks beside one that skips.
    describe('›', load);
  });
}
