import { fireEvent, screen, waitFor, within } from '@testing-library/react';

const isBusy = (element) => element.closest(':disabled, .ant-btn-loading') !== null;

/** Waits, as a user would, while the control is disabled or loading: it would ignore the click. */
export async function click(element) {
  if (isBusy(element)) await waitFor(() => expect(isBusy(element)).toBe(false));
  fireEvent.click(element);
}

/** Waits for the control with this role and name, and presses it. */
export async function press(name, { role = 'button', inside = document.body } = {}) {
  await click(await within(inside).findByRole(role, { name }));
}

/** Picks an option of the antd Select with this label. */
export async function choose(label, option) {
  fireEvent.mouseDown(await screen.findByRole('combobox', { name: label }));
  await click(await screen.findByText(option, { selector: '.ant-select-item-option-content' }));
}

export async function typeIn(label, value) {
  fireEvent.change(await screen.findByLabelText(label), { target: { value } });
}
