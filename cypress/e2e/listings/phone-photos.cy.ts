import { visitAs } from '../../support/accounts';
import { checkAccessibility, checkNoSidewaysScroll } from '../../support/page';
import { pickFile } from '../../support/property-form';

const tiles = () => cy.get('[role=group][aria-label=Media] li:has(input[aria-label=Caption])');
const captions = (expected) =>
  tiles()
    .find('input')
    .should(($inputs) => expect([...$inputs].map(({ value }) => value)).to.deep.equal(expected));

/** A decoder stops at the picture's end, so zeros after it only make the file heavy. */
const heavy = (fileName, bytes, megabytes) => ({
  fileName,
  mimeType: 'image/jpeg',
  contents: Cypress.Buffer.concat([bytes, Cypress.Buffer.alloc(megabytes * 1024 * 1024)]),
});

it('scales many photos down, upright however the phone was held, and reorders them', () => {
  const stored = [];
  const files = [];
  for (let orientation = 1; orientation <= 8; orientation += 1)
    cy.task('heldPhoto', orientation).then((base64) => {
      const megabytes = orientation === 6 ? 11 : 2;
      files.push(heavy(`${orientation}.jpg`, Cypress.Buffer.from(base64, 'base64'), megabytes));
    });
  // Tall, so that the page does not scroll under the finger. A resize later would cancel the drag.
  cy.viewport(375, 1600);
  visitAs('agent', '/dashboard?section=add-property&step=form');
  pickFile('Main Image', heavy('broken.jpg', Cypress.Buffer.from('Not a picture'), 6));
  cy.contains('[aria-label="Main Image"]', 'File size should not exceed 5MB').should(
    'contain',
    'Choose or drop a picture',
  );

  cy.intercept('POST', /upload/, (request) =>
    request.continue(({ body }) => void stored.push(body)),
  );
  cy.then(() => pickFile('Media', files));
  cy.wrap(stored).should('have.length', 8);
  tiles()
    .find('img')
    .should('have.length', 8)
    .each(($image) => {
      cy.wrap($image)
        .scrollIntoView()
        .should(([image]) => {
          const canvas = image.ownerDocument.createElement('canvas').getContext('2d');
          canvas.drawImage(image, 0, 0, 100, 100);
          const [red] = canvas.getImageData(10, 10, 1, 1).data;
          expect([image.naturalWidth, image.naturalHeight, red > 200]).to.deep.equal([
            2560,
            640,
            true,
          ]);
        });
    });

  tiles().find('input').eq(0).type('a');
  tiles().find('input').eq(1).type('b');
  cy.get('[aria-label="Move item 1 later"]').focus().click();
  cy.focused().should('have.attr', 'aria-label', 'Move item 2 later');
  captions(['b', 'a', '', '', '', '', '', '']);
  tiles()
    .eq(0)
    .scrollIntoView({ offset: { top: -350, left: 0 } });
  tiles().then(($tiles) => {
    const target = $tiles[0].firstElementChild;
    const { Touch, TouchEvent } = target.ownerDocument.defaultView;
    const [from, to] = [0, 2].map((index) => {
      const { x, y } = $tiles[index].getBoundingClientRect();
      return new Touch({ identifier: 1, target, clientX: x + 40, clientY: y + 40 });
    });
    const send = (type, touch) =>
      cy.then(
        () => void target.dispatchEvent(new TouchEvent(type, { bubbles: true, touches: [touch] })),
      );
    send('touchstart', from);
    tiles().eq(0).should('have.attr', 'data-dragged', 'true');
    send('touchmove', to);
    tiles()
      .eq(2)
      .should('have.attr', 'style')
      .and('match', /translate\(.*[1-9]/);
    send('touchend', to);
  });
  captions(['a', '', 'b', '', '', '', '', '']);
  checkNoSidewaysScroll();
  checkAccessibility();
});
