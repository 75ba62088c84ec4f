import { renderWithHost } from '@agent-panel/remote-kit/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { PriceInput } from './price-input';

it.each([
  ['١٣٠٠٠٠', [[130_000]]],
  ['130k', [[130_000]]],
  ['cheap', []],
])('filters by %s as it is meant, or not at all', async (typed, calls) => {
  const onChange = jest.fn();
  renderWithHost(<PriceInput label="Max price" onChange={onChange} />);
  await userEvent.type(screen.getByLabelText('Max price'), `${typed}{Enter}`);
  expect(onChange.mock.calls).toEqual(calls);
  expect(screen.getByLabelText('Max price').getAttribute('aria-invalid')).toBe(
    calls.length ? null : 'true',
  );
});
