import { foldForSearch } from '@agent-panel/domain/core';

const NOT_ASCII = /[^ -~]/;

/** For text that holds a number, a date or a code: Western digits and marks, and single spaces. */
export function simplified(cell: string): string {
  if (!NOT_ASCII.test(cell)) return cell.toLowerCase().replace(/ {2,}/g, ' ');
  return foldForSearch(
    cell
      .replace(/\p{Cf}/gu, '')
      .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
      .replace(/٫/g, '.')
      .replace(/[٬،]/g, ',')
      .replace(/٪/g, '%')
      .replace(/[−–—]/g, '-'),
  );
}
