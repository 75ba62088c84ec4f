import { fireEvent, screen, within } from '@testing-library/react';

/** Waits for the control with this role and name, and presses it. */
export async function press(name, { role = 'button', inside = document.body } = {}) {
  fireEvent.click(await within(inside).findByRole(role, { name }));
}

/** Picks an option of the antd Select with this label. */
export async function choose(label, option) {
  fireEvent.mouseDown(await screen.findByRole('combobox', { name: label }));
  fireEvent.click(await screen.findByText(option, { selector: '.ant-select-item-option-content' }));
}

export async function typeIn(label, value) {
  fireEvent.change(await screen.findByLabelText(label), { target: { value } });
}
