// Real key presses. Cypress's own `type` imitates them, and cannot move the focus as Tab does.
const KEYS = {
  Tab: { windowsVirtualKeyCode: 9 },
  Enter: { windowsVirtualKeyCode: 13, text: '\r' },
};
const MAX_STOPS = 250;

const send = (command, params) =>
  Cypress.automation('remote:debugger:protocol', { command, params });

async function pressKey(key) {
  for (const type of ['keyDown', 'keyUp'])
    await send('Input.dispatchKeyEvent', { type, key, code: key, ...KEYS[key] });
}

export const press = (key) => cy.then(() => pressKey(key));

export const enterText = (text) => cy.then(() => send('Input.insertText', { text }));

/** Presses Tab until the focus is on the element that a query yields, or inside it. */
export function tabTo(query) {
  query.then({ timeout: 60_000 }, async ([target]) => {
    const page = target.ownerDocument;
    for (let stops = 0; !target.contains(page.activeElement); stops += 1) {
      if (stops === MAX_STOPS) throw new Error(`Tab never reached ${target.outerHTML}`);
      // Past the page's last stop lie Cypress's own.
      if (!page.hasFocus()) page.defaultView.focus();
      await pressKey('Tab');
    }
  });
}
