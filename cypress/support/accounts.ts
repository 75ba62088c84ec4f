export const PASSWORD = 'demo-password';

/** `account` is a demo account's name: agent, agent2, admin, developer or agency. */
function requestSignIn(account) {
  return cy.request('POST', '/api/auth/signin', {
    email: `${account}@example.com`,
    password: PASSWORD,
  });
}

/** Opens a page signed in, the way a new tab is: by the refresh cookie alone. */
export function visitAs(account, path, options = {}) {
  cy.clearAllSessionStorage();
  // A visit to the present address keeps its history entry, which is the last account's.
  cy.window({ log: false }).then((win) => win.history.replaceState(null, ''));
  requestSignIn(account);
  cy.visit(path, options);
}

/** Calls the API as someone else, leaving the browser's own sign-in alone. Yields the answer's body. */
export function callAs(account, method, url, body?) {
  return cy.getCookie('agent_panel_refresh').then((cookie) =>
    requestSignIn(account).then(({ body: { token } }) => {
      if (cookie) cy.setCookie(cookie.name, cookie.value, { path: cookie.path, httpOnly: true });
      else cy.clearCookies();
      return cy
        .request({ method, url, body, auth: { bearer: token } })
        .then((answer) => answer.body ?? null);
    }),
  );
}

export function signInByForm(account, password = PASSWORD) {
  cy.findByLabelText('Email').clear().type(`${account}@example.com`);
  cy.findByLabelText('Password').clear().type(`${password}{enter}`);
}
