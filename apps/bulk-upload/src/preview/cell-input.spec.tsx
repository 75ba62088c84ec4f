import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { CellInput } from './cell-input';

it.each([
  ['Enter', '0{Enter}', [['50']]],
  ['leaving', '0{Tab}', [['50']]],
  ['Escape', '0{Escape}{Tab}', []],
])('settles a correction on %s', async (_how, keys, calls) => {
  const onCommit = jest.fn();
  render(<CellInput label="Price" text="5" onCommit={onCommit} />);
  await userEvent.type(screen.getByLabelText('Price'), keys);
  expect(onCommit.mock.calls).toEqual(calls);
});
