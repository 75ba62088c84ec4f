const SHORT_TEXT = 80;
const [WORDS_BEFORE, WORDS_SHOWN] = [2, 8];

/** Of a long text, the few words around the first in which it differs from the other. */
export function differingPart(text: string, other: string): string {
  if (text.length <= SHORT_TEXT) return text;
  const [words, otherWords] = [text.split(/\s+/), other.split(/\s+/)];
  const differing = words.findIndex((word, index) => word !== otherWords[index]);
  const start = Math.max(0, (differing === -1 ? words.length : differing) - WORDS_BEFORE);
  const end = start + WORDS_SHOWN;
  return `${start > 0 ? '… ' : ''}${words.slice(start, end).join(' ')}${end < words.length ? ' …' : ''}`;
}
