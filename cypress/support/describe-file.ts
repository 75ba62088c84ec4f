/** One file's journeys, from the demo as it was seeded, unless another lane has taken the file. */
export function describeFile(file, load) {
  describe(file, () => {
    before(function () {
      cy.task('takeFile', file).then((isTaken) => isTaken || this.skip());
    });
    // Apart, since Mocha runs the other hooks beside one that skips.
    describe('›', load);
  });
}
