import { fireEvent, screen } from '@testing-library/react';
import { toast } from './toast';

const shown = () => screen.queryAllByRole('alert').map(({ textContent }) => textContent);

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('shows text as text, each toast for its own time', () => {
  toast.error('<b>Not saved</b>', 5);
  toast.success('Saved');
  jest.advanceTimersByTime(2999);
  expect(shown()).toEqual(['<b>Not saved</b>', 'Saved']);
  jest.advanceTimersByTime(1);
  expect(shown()).toEqual(['<b>Not saved</b>']);
  jest.advanceTimersByTime(2000);
  expect(shown()).toEqual([]);
});

it('stays while it is pointed at', () => {
  toast.info('A long sentence');
  fireEvent(screen.getByRole('alert'), new Event('pointerenter'));
  jest.advanceTimersByTime(60_000);
  fireEvent(screen.getByRole('alert'), new Event('pointerleave'));
  jest.advanceTimersByTime(3000);
  expect(shown()).toEqual([]);
});
