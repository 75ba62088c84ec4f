import { renderWithHost } from '@agent-panel/remote-kit/testing';
import { createEvent, fireEvent, screen } from '@testing-library/react';
import { useState } from 'react';
import { DecisionButton } from './decision-button';

function Queue() {
  const [rows, setRows] = useState(['a', 'b', 'c']);
  return rows.map((row) => (
    <DecisionButton key={row} onClick={() => setRows(rows.filter((other) => other !== row))}>
      {row}
    </DecisionButton>
  ));
}

let now = 0;

function clickFirstRow(afterMs, fields) {
  const [button] = screen.getAllByRole('button');
  const click = createEvent.click(button, { detail: 1, ...fields });
  Object.defineProperty(click, 'timeStamp', { value: (now += afterMs) });
  fireEvent(button, click);
}

it.each([
  ['a double click', 250, { detail: 2 }, 2],
  ['a slow double click', 700, { detail: 2 }, 2],
  ['a double tap', 250, { clientX: 5 }, 2],
  ['two clicks', 600, {}, 1],
  ['quick clicks in two places', 250, { clientY: 80 }, 1],
  ['a click and a key', 250, { detail: 0 }, 1],
])('after %s', (_what, afterMs, second, rowsLeft) => {
  renderWithHost(<Queue />);
  clickFirstRow(5000, {});
  clickFirstRow(afterMs, second);
  expect(screen.getAllByRole('button')).toHaveLength(rowsLeft);
});
