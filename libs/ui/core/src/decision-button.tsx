import { Button, type ButtonProps } from 'antd';
import { useEffect, type ReactNode } from 'react';

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 16;

const repeats = new WeakSet<Event>();
let previous: MouseEvent | undefined;

/** `detail` counts a mouse's clicks, and is 0 for a key. Taps are told by their time and place. */
function noteClick(click: MouseEvent): void {
  if (click.detail === 0) return;
  const follows =
    previous &&
    click.timeStamp - previous.timeStamp < DOUBLE_CLICK_MS &&
    Math.hypot(click.clientX - previous.clientX, click.clientY - previous.clientY) <
      DOUBLE_CLICK_PIXELS;
  if (follows || click.detail > 1) repeats.add(click);
  previous = click;
}

/**
 * For a row of a queue. It does not take the second half of a double click, whose first half has
 * decided another row or closed a dialog, and so brought this one under the pointer.
 */
export function DecisionButton({ onClick, ...button }: ButtonProps): ReactNode {
  // One listener serves every row, and must outlast the row that the first click removes.
  useEffect(() => document.addEventListener('click', noteClick, true), []);
  return (
    <Button
      {...button}
      onClick={(event) => {
        if (!repeats.has(event.nativeEvent)) onClick?.(event);
      }}
    />
  );
}
