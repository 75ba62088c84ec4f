import { callAs, PASSWORD, visitAs } from '../../support/accounts';
import { button, checkAccessibility, checkNoSidewaysScroll } from '../../support/page';

const USERS_TEXT = 'bdi, [dir=auto], [dir=ltr], code, textarea, style, script';

/** English that is not marked as a user's own text has bypassed the translator. */
function checkArabic() {
  cy.get('html').should('have.attr', 'dir', 'rtl').and('have.attr', 'lang', 'ar');
  cy.get('main h1');
  cy.get('.ant-skeleton').should('not.exist');
  cy.document().should((page) => {
    const walker = page.createTreeWalker(page.body, NodeFilter.SHOW_TEXT);
    const english = [];
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      const own = data.replace(/\u2068[^\u2069]*\u2069/g, '');
      if (
        /[a-z]{3}/.test(own) &&
        !/\p{Script=Arabic}/u.test(own) &&
        !parentElement.closest(USERS_TEXT)
      )
        english.push(data);
    }
    expect(english, 'English text').to.deep.equal([]);
  });
  checkNoSidewaysScroll();
}

function visitEverySection() {
  cy.get('nav a').each((_link, index) => {
    cy.get('nav a').eq(index).click().should('have.attr', 'aria-current', 'page');
    checkArabic();
  });
}

const catalogues = (win) =>
  win.performance.getEntriesByType('resource').filter(({ name }) => /\/ar\.\w+\.js$/.test(name));

it('turns to Arabic at the sign-in page, for every section, message and later sign-in', () => {
  cy.visit('/signin');
  cy.contains('h1', 'Sign in');
  cy.window().then((win) => expect(catalogues(win)).to.have.length(0));
  button('العربية').click();
  checkArabic();
  cy.window().then((win) => expect(catalogues(win)).to.have.length(1));

  cy.findByLabelText('البريد الإلكتروني').type('agent@example.com');
  cy.findByLabelText('كلمة المرور').type('not-the-password{enter}');
  cy.contains('البريد الإلكتروني أو كلمة المرور غير صحيحة.');
  checkAccessibility();
  cy.findByLabelText('كلمة المرور').clear().type(`${PASSWORD}{enter}`);
  cy.contains('h1', 'نظرة عامة');
  visitEverySection();
  checkAccessibility();

  cy.contains('nav a', 'إضافة عقار جديد').click();
  cy.contains('button', 'إضافة عقار مستقل').click();
  button('حفظ العقار').click();
  cy.contains('.ant-form-item [role=alert]', /حقل .اسم العقار. مطلوب/);
  cy.findByLabelText('تاريخ التسليم').type('5/6/2027{enter}');
  cy.findByLabelText('تاريخ التسليم').should('have.value', '5 يونيو 2027');
  checkArabic();

  callAs('agent', 'GET', '/api/profile')
    .its('data.profile.languagePreference')
    .should('equal', 'ar');
});

it("opens in the profile's language in a browser that never saw it, and turns back", () => {
  callAs('admin', 'PUT', '/api/profile', { languagePreference: 'ar' });
  visitAs('admin', '/desk');
  checkArabic();
  visitEverySection();

  cy.get('header button').last().click();
  button('English').click();
  cy.contains('h1', 'Releases');
  cy.get('html').should('have.attr', 'dir', 'ltr');
});

it('shows the public pages in Arabic on a phone', () => {
  cy.viewport(375, 800);
  cy.visit('/');
  button('العربية').click();
  cy.contains('h1', 'اعثر على عقارك في الإمارات');
  cy.get('article').first().should('contain', 'د.إ.');
  checkArabic();
  cy.get('article a').first().click();
  cy.contains('اسأل عن هذا العقار');
  cy.reload();
  checkArabic();
  checkAccessibility();
});

it('fits the bell and a calendar on a phone, and keeps English text the right way round', () => {
  const checkFits = () =>
    cy.get('.ant-popover:visible').should(([popover]) => {
      const { left, right } = popover.getBoundingClientRect();
      expect(Math.min(left, 390 - right), 'margin').to.be.at.least(0);
    });
  cy.viewport(390, 800);
  callAs('agent', 'PUT', '/api/profile', { languagePreference: 'ar' });
  visitAs('agent', '/dashboard?section=profile');
  button('تعديل الملف الشخصي').click();
  cy.get('#mobile').should('have.css', 'direction', 'ltr');
  cy.get('.anticon-bell').click();
  checkFits();
  checkNoSidewaysScroll();

  cy.visit('/dashboard?section=inquiries&open=1');
  cy.contains('button', 'حجز معاينة').click();
  cy.get('button[aria-label] .anticon-calendar').click();
  checkFits();
  cy.get('.ant-picker-calendar th').first().invoke('text').should('have.length', 1);
});

it('shows the whole of a date on a phone', () => {
  cy.viewport(390, 800);
  visitAs('agent', '/dashboard?section=add-property&step=form');
  cy.get('#handoverDate').type('26/12/2027{enter}').should('have.value', '26 ديسمبر 2027');
  cy.get('#handoverDate').should(([day]) => expect(day.scrollWidth).to.equal(day.clientWidth));
  cy.location('search').should('contain', 'draft=');
});
