import { isolate } from './translation';

const PLACEHOLDER = /\{\{(\w+)\}\}/g;
const MAX_DEPTH = 3;

interface Pattern {
  /** The fixed texts before, between and after the placeholders. */
  fixed: string[];
  names: string[];
  translation: string;
}

function patternOf([key, translation]: [string, string]): Pattern {
  const parts = key.split(PLACEHOLDER);
  return {
    fixed: parts.filter((_, index) => index % 2 === 0),
    names: parts.filter((_, index) => index % 2 === 1),
    translation,
  };
}

/** What stands for each placeholder, or null. One pass, since the message can quote a user's text. */
function valuesIn(message: string, { fixed }: Pattern): string[] | null {
  const [head = '', ...between] = fixed;
  const tail = between.pop() ?? '';
  if (!message.startsWith(head) || !message.endsWith(tail)) return null;

  let rest = message.slice(head.length, message.length - tail.length);
  const values = [];
  for (const text of between) {
    const at = rest.indexOf(text, 1);
    if (at < 0) return null;
    values.push(rest.slice(0, at));
    rest = rest.slice(at + text.length);
  }
  return rest === '' ? null : [...values, rest];
}

const weightOf = ({ fixed }: Pattern): number => fixed.join('').length;

/**
 * For callers of the first release. The product itself keeps a message's parts, in a `Phrase`.
 *
 * Translates finished English messages.
 * "Floors must be at least 1." is found under "{{label}} must be at least {{value}}.", and "Floors"
 * is then translated in turn. A value in quotes is a user's, and stays. So does an unknown message.
 */
export function createMessageTranslator(
  catalogue: Record<string, string>,
): (message: string) => string {
  const exact = new Map(Object.entries(catalogue));
  const patterns = [...exact]
    .map(patternOf)
    .filter(({ names, fixed }) => names.length > 0 && /[a-z]{2}/i.test(fixed.join('')))
    .sort((a, b) => weightOf(b) - weightOf(a));

  function byPattern(message: string, depth: number): string | undefined {
    for (const pattern of patterns) {
      const values = valuesIn(message, pattern);
      if (!values) continue;
      return pattern.translation.replace(PLACEHOLDER, (_, name: string) => {
        const index = pattern.names.indexOf(name);
        const value = values[index] ?? '';
        const isQuoted = /["“']$/.test(pattern.fixed[index] ?? '');
        return isolate(isQuoted ? value : translate(value, depth + 1));
      });
    }
    return undefined;
  }

  function translate(message: string, depth: number): string {
    const known = exact.get(message);
    if (known !== undefined || depth >= MAX_DEPTH) return known ?? message;
    return byPattern(message, depth) ?? message;
  }

  return (message) => translate(message, 0);
}
