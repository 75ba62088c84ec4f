import { renderWithHost } from '@agent-panel/remote-kit/testing';
import { listingFields } from '@agent-panel/validation/listings';
import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import fc from 'fast-check';
import { useState } from 'react';
import { DateInput } from './date-input';
import { NumberInput } from './number-input';

function renderField(Field, { initial = null, ...props }) {
  const held = { value: initial };
  function Holder() {
    const [value, setValue] = useState(initial);
    const change = (next) => setValue((held.value = next));
    return <Field aria-label="Field" {...props} value={value} onChange={change} />;
  }
  renderWithHost(<Holder />);
  return { held, field: screen.getByLabelText('Field') };
}

it('says how it reads the text, and shows the value once it is left', async () => {
  const { held, field } = renderField(NumberInput, { kind: 'area' });
  await userEvent.type(field, '120 sqm');
  expect(screen.getByText('Read as 1,291.67')).toBeVisible();
  await userEvent.tab();
  expect(field).toHaveValue('1,291.67');
  expect(held.value).toBe(1291.67);
});

it('leaves a cleared number empty', async () => {
  const { held, field } = renderField(NumberInput, { kind: 'bedrooms', initial: 3 });
  await userEvent.type(field, '{Backspace}{Tab}');
  expect(held.value).toBeNull();
});

it('keeps text that it cannot read in place of the old value, and says why', async () => {
  const { held, field } = renderField(DateInput, { initial: '2027-01-01' });
  await userEvent.clear(field);
  await userEvent.type(field, '31/02/2027{Tab}');
  expect(field).toHaveValue('31/02/2027');
  expect(field).toHaveAccessibleDescription('Expected a day that exists, such as 14 Mar 2026.');
  expect(held.value).toEqual({ unread: '31/02/2027' });
});

it('takes a day from the calendar in place of such text', async () => {
  const { held, field } = renderField(DateInput, {});
  await userEvent.type(field, 'soon');
  await userEvent.click(screen.getByRole('button', { name: 'Open the calendar' }));
  await userEvent.click(await screen.findByText('15'));
  expect(held.value).toMatch(/^\d{4}-\d\d-15$/);
  expect(field.value).toMatch(/^15 /);
});

it('refuses a number outside its range', async () => {
  const { held, field } = renderField(NumberInput, { kind: 'count', range: { min: 1, max: 90 } });
  await userEvent.type(field, '91{Tab}');
  expect(field).toHaveAccessibleDescription('Enter a number from 1 to 90.');
  expect(held.value).toEqual({ unread: '91' });
});

describe('whatever is typed, what a save stores is what the field shows, or it is refused', () => {
  const piece = fc.oneof(
    { weight: 4, arbitrary: fc.nat(2100).map(String) },
    { weight: 3, arbitrary: fc.constantFrom('.', ',', ' ', '/', '-', '000') },
    fc.constantFrom('k', 'M', 'Dhs ', '%', ' sqm', 'Sep', '٩٠', '٫', 'e', '$', '+'),
    fc.string({ maxLength: 2 }),
  );
  const day = fc.tuple(fc.nat(32), fc.nat(13), fc.constantFrom(27, 2027, 2028, 999));
  const texts = fc.oneof(
    fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join('')),
    day.map((parts) => parts.join('/')),
  );
  const numberShown = (text) => Number(text.replaceAll(',', ''));
  const dayShown = (text) => new Date(`${text} UTC`).toISOString().slice(0, 10);

  it.each([
    ['amount', NumberInput, { kind: 'money', initial: 7 }, numberShown],
    ['landArea', NumberInput, { kind: 'area', initial: 7 }, numberShown],
    ['roi', NumberInput, { kind: 'percent', initial: 7 }, numberShown],
    ['numOfBedrooms', NumberInput, { kind: 'bedrooms', initial: 7 }, numberShown],
    ['permitExpiry', DateInput, { initial: '2027-01-01' }, dayShown],
  ])('%s', (name, Field, props, shown) => {
    const { held, field } = renderField(Field, props);
    const outcomes = new Set();
    const property = fc.property(texts, (value) => {
      fireEvent.change(field, { target: { value } });
      fireEvent.blur(field);
      const { success, data } = listingFields[name].nullable().safeParse(held.value);
      outcomes.add(success);
      if (success) expect(data).toBe(field.value === '' ? null : shown(field.value));
      if (field.value === '') expect(value.trim()).toBe('');
    });
    fc.assert(property, { seed: 12, numRuns: 120 });
    expect(outcomes).toEqual(new Set([true, false]));
  });
});
