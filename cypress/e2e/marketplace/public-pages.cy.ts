import { callAs, visitAs } from '../../support/accounts';
import {
  button,
  card,
  checkAccessibility,
  checkNoSidewaysScroll,
  choose,
} from '../../support/page';

const MARINA = 'High-floor two-bed with marina view';
const STUDIO = 'Bright studio with balcony';

const firstCard = () => cy.get('article').first();

let listing;

before(() => {
  cy.request(`/api/public/properties?q=${MARINA}`)
    .then(({ body }) => cy.request(`/api/public/properties/${body.content[0].id}`))
    .then(({ body }) => (listing = body));
});

it('a visitor searches, filters and sorts, and the address keeps it all', () => {
  cy.visit('/');
  cy.contains('[role=status]', '14 properties');
  cy.get('aside canvas');
  checkAccessibility();
  cy.get('nav[aria-label=Pages]').contains('2').click();
  cy.get('article').should('have.length', 2);

  choose('Sale or rent', 'Rent');
  cy.location('search').should('eq', '?saleType=2');
  cy.findByLabelText('Max price').type('150000{enter}');
  choose('Sort by', 'Lowest price');
  cy.reload();
  cy.get('article').should('have.length', 2);
  firstCard().should('contain', STUDIO);
  cy.findByLabelText('Max price').should('have.value', '150,000');

  choose('Category', 'Villa');
  cy.contains('No properties match');
  button('Show all properties').click();
  cy.get('[role=searchbox]').type('studio jvc');
  cy.get('article').should('have.length', 1);

  cy.get('[aria-label="Filters in force"]')
    .should('contain', 'Studio')
    .and('contain', 'Jumeirah Village');

  // The map fits the only pin into the middle of what its padding leaves, once it has its markers.
  cy.get('aside [role=application]').should(($map) => {
    const { left, top, width, height } = $map[0].getBoundingClientRect();
    const at = { clientX: left + width / 2, clientY: top + height / 2 + 10, bubbles: true };
    $map[0].querySelector('.ol-viewport').dispatchEvent(new PointerEvent('pointermove', at));
    expect($map).to.have.css('cursor', 'pointer');
  });
  cy.get('aside [role=application]').then(($map) =>
    cy.wrap($map).click($map.width() / 2, $map.height() / 2 + 10),
  );
  cy.get('aside').contains('a', STUDIO).click();
  cy.contains('h1', STUDIO);
  cy.go('back');
  cy.get('[role=searchbox]').should('have.value', 'studio jvc');
});

it('a visitor searches the area of the map', () => {
  cy.intercept('/api/public/map?*').as('inView');
  cy.visit('/');
  cy.wait('@inView');
  cy.contains('[role=status]', '14 properties');
  cy.get('aside button[title="Zoom in"]').click();
  button('Search this area').click();
  cy.location('search').should('match', /bounds=55/);
  cy.contains('[role=status]', /^(\d|1[0-3]) propert/);
  cy.findByLabelText('Remove In the area of the map').click();
  cy.contains('[role=status]', '14 properties');
});

it('a visitor reads a listing and inquires; the view counts once and the agent gets the inquiry', () => {
  callAs('agent', 'POST', '/api/project-properties/faqs', {
    itemId: listing.id,
    question: 'Is <b>parking</b> included?',
    answer: 'One covered bay.',
  });
  cy.intercept('POST', '**/views').as('view');
  cy.visit(`/property/${listing.id}`);
  cy.wait('@view');
  cy.reload();
  cy.wait('@view');
  cy.contains('1 view');
  cy.title().should('eq', `${MARINA} · Agent Panel`);
  cy.get('meta[property="og:image"]').then(($meta) => cy.request($meta.attr('content')));
  for (const text of ['per sqft', 'Floor plan', 'Payment plan', ' km', 'Is <b>parking</b>'])
    cy.get('main').should('contain', text);
  cy.get('#first-view').should('not.exist');
  cy.get('section[aria-label="Similar properties"] article').should('have.length', 3);
  cy.get('aside').should('contain', 'BRN DEMO-001').and('contain', 'ORN DEMO-100');
  checkAccessibility();

  cy.findByLabelText('Name').type('Mona Visitor');
  cy.findByLabelText('Email').type('mona@example.com');
  cy.findByLabelText('Phone').type('12{enter}');
  cy.contains('Phone must be a number such as');
  cy.findByLabelText('Phone').should('have.focus');
  cy.intercept({ method: 'POST', url: '/api/enquiries', times: 1 }, { statusCode: 503 });
  cy.findByLabelText('Phone').clear().type('050 123 4567{enter}');
  cy.contains('[role=alert]', 'HTTP Error 503');
  button('Send inquiry').click();
  cy.contains('Your inquiry has been sent');

  cy.contains('a', 'All properties').click();
  cy.title().should('eq', 'Properties for sale and rent · Agent Panel');
  callAs('agent', 'GET', '/api/enquiries/search?q=Mona')
    .its('content.0')
    .should('include', { name: 'Mona Visitor', propertyName: MARINA });
});

it("an agent's review link opens at the form, and the review waits for approval", () => {
  cy.viewport(375, 740);
  cy.visit(`/agent/${listing.agent.id}#review`);
  cy.get('section[aria-label="Rate this agent"]').should(($form) => {
    expect($form[0].getBoundingClientRect().top).to.be.within(0, 400);
  });
  cy.contains('h1', 'Demo Agent');
  card(MARINA);
  card('Demo Client 1');
  checkNoSidewaysScroll();
  checkAccessibility();

  button('Submit review').click();
  cy.contains('Rating is required.');
  cy.focused().should('have.attr', 'role', 'radiogroup');
  cy.get('input[aria-label="4 stars"]').check();
  cy.findByLabelText('Your name').type('Mona Visitor');
  cy.findByLabelText('Your review').type('Answered within the hour.');
  button('Submit review').click();
  cy.contains('It will appear here once it is approved.');
  callAs('admin', 'GET', '/api/auth/common/reviews').its('content.0').should('include', {
    authorName: 'Mona Visitor',
    ratingCount: 4,
    status: 'PENDING',
  });
  cy.reload();
  card('Demo Client 1');
  cy.get('main').should('not.contain', 'Mona Visitor');
});

it('search and listing fit a phone', () => {
  cy.viewport(375, 740);
  cy.visit('/');
  button('Map').click();
  cy.get('aside canvas');
  checkNoSidewaysScroll();
  card(MARINA).find('a').click();
  button('Inquire').click();
  cy.findByLabelText('Name').should('be.focused');
  checkNoSidewaysScroll();
  cy.go('back');
  button('Map').should('have.attr', 'aria-expanded', 'true');
});

it("a visitor asks about a project, meets the firm's team and offers it a flat", () => {
  function typeContact(): void {
    cy.findByLabelText('Name').type('Omar Owner');
    cy.findByLabelText('Email').type('omar@example.com');
    cy.findByLabelText('Phone').type('050 765 4321');
  }
  cy.visit('/?q=Lantern');
  card('Creek-view two-bed').find('a').click();
  cy.contains('nav a', 'Lantern Quay').click();
  cy.contains('section', 'Units on offer').should('contain', 'Creek-view two-bed');
  checkAccessibility();
  typeContact();
  button('Send inquiry').click();
  cy.contains('An agent will contact you.');

  cy.get('footer').should('contain', 'ORN DEMO-100').contains('About us').click();
  cy.contains('section', 'Our team').find('li').should('have.length', 2);
  checkAccessibility();
  cy.contains('a', 'List with us').click();
  cy.findByLabelText('Sell my property').check();
  cy.findByLabelText('Building or community').type('Marina Gate');
  typeContact();
  checkAccessibility();
  button('Ask for a call').click();
  cy.contains('[role=alert]', 'Thank you');
});

it('an unpublished listing and an unknown agent have no page', () => {
  callAs('agent', 'GET', '/api/property/search?search=listingStatus.id==8').then(({ content }) =>
    visitAs('agent', `/property/${content[0].id}`, { failOnStatusCode: false }),
  );
  cy.contains('Property not found');
  checkAccessibility();
  cy.visit('/agent/nobody', { failOnStatusCode: false });
  cy.contains('Agent not found');
  cy.contains('a', 'Browse properties').click();
  card(MARINA);
});

it("a rental's page has its terms and its permit, and says when it has been rented", () => {
  const permitUrl = 'https://permits.example.com/v?t=a%2Bb';
  callAs('agent', 'POST', '/api/property', {
    name: 'Studio by the canal',
    amount: 95_000,
    address: 'Canal Tower',
    description: 'Furnished.',
    saleType: { id: 2 },
    rentalPeriod: 'year',
    numOfCheques: 4,
    permitNumber: '0712-448-190-B',
    permitUrl,
  }).then(({ id }) => {
    callAs('admin', 'PUT', `/api/property/status/${id}`, { id: 1 });
    cy.visit(`/property/${id}`);
    cy.contains('strong', /AED\s95,000 \/ year, 4 cheques/);
    cy.contains('a', 'Check the permit').should('have.attr', 'href', permitUrl).find('svg');
    checkAccessibility();

    callAs('agent', 'PUT', '/api/property/availability', {
      listings: [{ id, availability: 'rented' }],
    });
    cy.reload();
    cy.contains('This property has been rented.');
  });
});
