import { callAs, visitAs } from '../../support/accounts';
import {
  button,
  card,
  checkAccessibility,
  checkNoSidewaysScroll,
  choose,
  openTab,
  photo,
} from '../../support/page';

const PAGE = '/dashboard?section=profile';
const fact = (label) => cy.contains('dt', label).next();
const pick = (kind, file) => cy.get(`input[name=${kind}]`).selectFile(file, { force: true });

/** A red top and a blue bottom once upright, stored on its side as a phone would. */
function sidewaysPhoto(win) {
  const canvas = Object.assign(win.document.createElement('canvas'), { width: 900, height: 600 });
  const context = canvas.getContext('2d');
  context.fillStyle = 'blue';
  context.fillRect(0, 0, 900, 600);
  context.fillStyle = 'red';
  context.fillRect(0, 0, 450, 600);
  const jpeg = Cypress.Buffer.from(canvas.toDataURL('image/jpeg').split(',')[1], 'base64');
  const orientation6 = 'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000';
  const contents = Cypress.Buffer.concat([
    jpeg.slice(0, 2),
    Cypress.Buffer.from(orientation6, 'hex'),
    jpeg.slice(2),
  ]);
  return { fileName: 'phone.jpg', mimeType: 'image/jpeg', contents };
}

function cornerColours(image) {
  const context = new OffscreenCanvas(1200, 343).getContext('2d');
  context.drawImage(image, 0, 0);
  return [
    [0, 0],
    [1199, 0],
    [0, 342],
    [1199, 342],
  ].map(([x, y]) => {
    const [red, , blue] = context.getImageData(x, y, 1, 1).data;
    return red - blue > 200 ? 'red' : blue - red > 200 ? 'blue' : 'border';
  });
}

it('names a wrong field, then saves every tab and changes the header and theme at once', () => {
  visitAs('agent', PAGE);
  card('Demo Client 1');
  checkAccessibility();
  button('Edit Profile').click();
  cy.get('#name').clear().type('Renamed Agent');
  cy.get('#nationality').type('Jordan{enter}');
  checkAccessibility();
  openTab('Contact');
  cy.get('#mobile').clear();
  cy.get('#webUrl').clear().type('javascript:alert(1)');
  checkAccessibility();
  openTab('Location');
  button('Pick on Map').click();
  button('Select This Location').should('be.enabled').click();
  cy.get('#address').should('not.have.value', 'Office 1204, Marina, Dubai');
  button('Pick on Map').should('have.focus');
  checkAccessibility();
  openTab('Preferences');
  choose('Theme', 'Dark');
  cy.get('#dnd').click();
  checkAccessibility();
  button('Save').click();
  cy.get('#webUrl_help').should('be.visible').and('contain', 'http://');
  cy.get('#webUrl').should('have.focus').clear().type('www.example.com');
  button('Save').click();

  cy.contains('Profile updated successfully');
  cy.get('header').should('contain', 'Renamed Agent');
  cy.get('.ant-card').should('have.css', 'background-color', 'rgb(23, 29, 35)');
  fact('Nationality').should('have.text', 'Jordan');
  fact('Website').should('have.text', 'https://www.example.com');
  fact('Mobile').should('have.text', 'Not provided');
  fact('Do not disturb').should('have.text', 'On');
  cy.viewport(375, 740);
  checkNoSidewaysScroll();
  callAs('agent', 'PUT', '/api/profile', { themePreference: 'system' });
});

it('takes a 7 MB photo, and finds a service area by any of its names', () => {
  visitAs('manager', PAGE);
  button('Edit Profile').click();
  photo('me.jpg').then((file) => {
    // A decoder stops at the picture's end, so zeros after it only make the file heavy.
    const padding = Cypress.Buffer.alloc(7 * 1024 * 1024);
    pick('profile', { ...file, contents: Cypress.Buffer.concat([file.contents, padding]) });
  });
  cy.get('img[src^="blob:"]');
  openTab('Location');
  cy.get('#areas').type('Dubai Marina{enter}{esc}');
  button('Save').click();
  cy.contains('Profile updated successfully');
  cy.get('header img[src*="/api/media/"]');
  fact('Service areas').should('contain', 'Marina');
});

it('discards picked images on Cancel, survives a failed upload, and saves an upright 1200 x 343 cover', () => {
  visitAs('agent2', PAGE);
  cy.contains('No reviews yet');
  button('Edit Profile').click();
  photo('me.jpg').then((file) => pick('profile', file));
  cy.get('img[src^="blob:"]');
  button('Cancel').click();
  cy.get('img[src^="blob:"]').should('not.exist');

  button('Edit Profile').click();
  cy.get('#description').type('Kept through a failure');
  cy.window().then((win) => pick('cover', sidewaysPhoto(win)));
  button('Apply Crop').should('be.enabled');
  checkAccessibility('Apply Crop');
  button('Apply Crop').click();
  cy.get('img[alt=Cover]');
  cy.intercept(
    { url: '/api/upload/cover', times: 1 },
    { statusCode: 500, body: { message: 'Disk full' } },
  );
  button('Save').click();
  cy.contains('Cover image upload failed: Disk full');
  button('Save').click();

  fact('About').should('have.text', 'Kept through a failure');
  cy.get('main img[src^="/api/media/"]').should(([cover, ...others]) => {
    expect(others, 'the cancelled picture').to.have.length(0);
    expect(cover.src).to.match(/\.jpg$/);
    expect([cover.naturalWidth, cover.naturalHeight]).to.deep.equal([1200, 343]);
    expect(cornerColours(cover)).to.deep.equal(['red', 'red', 'blue', 'blue']);
  });
});

it('sorts and filters reviews on the server, and keeps a like', () => {
  visitAs('agent', PAGE);
  cy.contains('83% recommend');
  cy.get('article').should('have.length', 3).first().find('button').click();
  cy.get('article [aria-pressed=true]').should('have.text', '1');
  button('View all reviews (12)').click();

  const reviews = () => cy.get('[role=dialog] article');
  reviews().should('have.length', 10);
  checkAccessibility('Demo Client');
  choose('Sort by', 'Lowest rated');
  reviews().first().should('contain', 'Demo Client 9');
  choose('Filter by rating', '5 stars');
  reviews().should('have.length', 7);
});
