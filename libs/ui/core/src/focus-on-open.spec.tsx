import { render, screen } from '@testing-library/react';
import { Input } from 'antd';
import { focusOnOpen } from './focus-on-open';

const nextFrame = () => new Promise(requestAnimationFrame);

const openOverAnother = () =>
  render(
    <>
      <div role="dialog">
        <input aria-label="Underneath" />
      </div>
      <div role="dialog">
        <Input aria-label="Name" ref={focusOnOpen} />
        <input aria-label="Phone" />
      </div>
    </>,
  );

it.each([
  ['Underneath', 'Name'],
  ['Phone', 'Phone'],
])('with the focus in %s before the first frame, leaves it in %s', async (before, after) => {
  openOverAnother();
  screen.getByRole('textbox', { name: before }).focus();
  await nextFrame();
  expect(screen.getByRole('textbox', { name: after })).toHaveFocus();
});
