import { callAs, visitAs } from '../../support/accounts';
import { button, checkAccessibility, photo } from '../../support/page';

/** One black square on a wide page. */
const PLAN = `%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 200 100] /Contents 4 0 R>> endobj
4 0 obj <</Length 16>> stream
0 0 100 100 re f
endstream endobj
trailer <</Root 1 0 R>>`;

/** The colour of the first quarter of a stored picture, from 0 to 2 for each of red, green and blue. */
const colourOf = (url) =>
  cy.window().then(async (window) => {
    const bitmap = await window.createImageBitmap(await (await window.fetch(url)).blob());
    const context = new window.OffscreenCanvas(4, 1).getContext('2d');
    context.drawImage(bitmap, 0, 0, 4, 1);
    return [...context.getImageData(0, 0, 1, 1).data]
      .slice(0, 3)
      .map((level) => Math.round(level / 128));
  });

it('attaches photos by reference, converting HEIC and PDF only when they come', () => {
  const listing = {
    name: 'Bare loft',
    reference: 'PH-1',
    amount: 900_000,
    address: 'JVC',
    description: 'Bare.',
  };
  visitAs('agent2', '/dashboard?section=bulk-upload');
  callAs('agent2', 'POST', '/api/property', listing).then(({ id }) => {
    photo('PH-1_2.jpg').then((second) =>
      cy
        .get('[aria-label="Photos for Many Listings"] input:not([directory])')
        .selectFile(
          [
            second,
            { ...second, fileName: 'IMG_7.jpg' },
            { contents: 'cypress/e2e/bulk-upload/teal.heic', fileName: 'ph-1_1.heic' },
            { contents: Cypress.Buffer.from(PLAN), fileName: 'PH-1.pdf' },
          ],
          { force: true },
        ),
    );
    cy.contains('Files matched: 3 of 4');
    cy.contains('li', 'IMG_7.jpg').should('contain', 'None of your listings');
    checkAccessibility();
    cy.window().should(({ performance }) =>
      expect(
        performance
          .getEntriesByType('resource')
          .map(({ name }) => name)
          .join(),
      ).not.to.contain('converter'),
    );

    button('Attach Photos').click();
    cy.contains('Files attached: 3', { timeout: 60_000 });
    callAs('agent2', 'GET', `/api/property/${id}`).then((stored) => {
      expect(stored.propertyMedia).to.have.length(1);
      colourOf(stored.mainImageURL).should('deep.equal', [0, 1, 1]);
      colourOf(stored.floorPlanImageURL).should('deep.equal', [0, 0, 0]);
    });
  });
});
