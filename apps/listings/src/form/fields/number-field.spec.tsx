import { renderWithHost } from '@agent-panel/remote-kit/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Form } from 'antd';
import { NumberField } from './number-field';

async function valueAfter(keys, { initial, ...field } = {}) {
  let value = initial;
  renderWithHost(
    <Form initialValues={{ count: initial }} onValuesChange={({ count }) => (value = count)}>
      <NumberField name="count" label="Count" {...field} />
    </Form>,
  );
  await userEvent.type(screen.getByLabelText('Count'), `${keys}{Tab}`);
  return value;
}

it('reads a price as it is typed, with commas or its currency', async () => {
  expect(await valueAfter('AED 1,850,000')).toBe(1_850_000);
});

it.each([
  ['1.15M', 1_150_000],
  ['AED 850k', 850_000],
])('reads %s as a price', async (typed, amount) => {
  expect(await valueAfter(typed, { isMoney: true })).toBe(amount);
});

it('reads Arabic-Indic digits', async () => {
  expect(await valueAfter('١٢٥٠٫٥')).toBe(1250.5);
});

it('leaves a number that was never given empty', async () => {
  expect(await valueAfter('')).toBeUndefined();
});

it('turns a cleared number into 0', async () => {
  expect(await valueAfter('{Backspace}', { initial: 3 })).toBe(0);
});

it('leaves a cleared number empty where 0 is not allowed', async () => {
  expect(await valueAfter('{Backspace}', { initial: 3, zeroWhenCleared: false })).toBeNull();
});
