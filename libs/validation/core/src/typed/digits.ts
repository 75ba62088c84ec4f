export type DecimalMark = '.' | ',';

/** Digits with whatever marks stand between them. */
export const DIGITS = String.raw`[.,]?\d(?:[\d.,' ]*\d)?(?:e[+-]?\d+)?`;

const GROUPED = (marks: string): string =>
  String.raw`[1-9]\d{0,2}(?:[${marks}' ]\d{3})+|[1-9]\d?(?:[${marks}]\d\d)+[${marks}]\d{3}`;

/** Thousands are grouped by three, or by two above the first thousand as in South Asia. */
const FORMS = {
  '.': new RegExp(String.raw`^(?:${GROUPED(',')}|\d*)(?:\.\d+)?(?:e[+-]?\d+)?$`),
  ',': new RegExp(String.raw`^(?:${GROUPED('.')}|\d*)(?:,\d+)?(?:e[+-]?\d+)?$`),
};

/** The number that the digits are under one decimal mark, or null if they are none. */
export function readDigits(digits: string, mark: DecimalMark): number | null {
  if (/^\d+$/.test(digits)) return Number(digits);
  if (!FORMS[mark].test(digits)) return null;
  return Number(digits.replace(mark === '.' ? /[,' ]/g : /[.' ]/g, '').replace(',', '.'));
}

const FIRST_DIGITS = new RegExp(DIGITS);

/** The decimal mark that a cell proves: "1,250,000" and "6.4" do, "1,250" does not. */
export function provenMark(cell: string): DecimalMark | null {
  const digits = FIRST_DIGITS.exec(cell)?.[0] ?? '';
  const [point, comma] = [FORMS['.'].test(digits), FORMS[','].test(digits)];
  if (point === comma) return null;
  return point ? '.' : ',';
}
