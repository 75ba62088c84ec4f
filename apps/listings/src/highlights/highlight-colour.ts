import type { Highlight } from '@agent-panel/validation/listings';
import type { GlobalToken } from 'antd';

/** Not purple or amber, which mark inherited and saved places. */
const TYPE_COLOURS = [
  'blue6',
  'red6',
  'green6',
  'magenta6',
  'lime7',
  'cyan6',
  'geekblue8',
  'volcano8',
  'cyan9',
  'magenta9',
] as const;

/** One that was added in this form has a negative id until it is saved. */
export const isNew = ({ id }: Highlight): boolean => id < 0;

export function highlightColour(highlight: Highlight, token: GlobalToken): string {
  if (highlight.isFromProject) return token.purple6;
  if (!isNew(highlight)) return token.gold6;
  return token[
    TYPE_COLOURS[(highlight.highlightsType.id - 1) % TYPE_COLOURS.length] ?? 'colorPrimary'
  ];
}
