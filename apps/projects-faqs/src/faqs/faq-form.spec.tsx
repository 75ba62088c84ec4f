import { renderWithHost } from '@agent-panel/remote-kit/testing';
import { screen } from '@testing-library/react';
import { FaqForm } from './faq-form';

const show = (question, answer = '') =>
  renderWithHost(<FaqForm draft={{ question, answer }} submitLabel="Create FAQ" />);

it.each([
  [199, '51 characters remaining', 'secondary'],
  [200, '50 characters remaining', 'warning'],
  [224, '26 characters remaining', 'warning'],
  [225, '25 characters remaining', 'danger'],
  [249, '1 character remaining', 'danger'],
])('counts down a question of %i characters', (length, counter, tone) => {
  show('x'.repeat(length));
  expect(screen.getByText(counter)).toHaveClass(`ant-typography-${tone}`);
});

it.each([
  ['Pets?', ' ', true],
  [' ', 'Yes', true],
  ['Pets?', 'Yes', false],
])('with %j and %j, the button is disabled: %s', (question, answer, isDisabled) => {
  show(question, answer);
  expect(screen.getByRole('button', { name: 'Create FAQ' }).disabled).toBe(isDisabled);
});
