import { isolate } from './translation';

/** A sentence that is not yet in any language. It is plain data, so it can pass between threads. */
export interface Phrase {
  /** English, and the key of its translation: `Row {{number}} has no price.` */
  template: string;
  /** A phrase is translated in its turn. Anything else is a user's text or a figure, and stays. */
  values: Record<string, Phrase | string | number | null | undefined>;
}

/** A sentence with nothing to fill in is its own key. */
export type Message = string | Phrase;

/** A message in English, with its parts if it has any. */
export interface Said {
  message: string;
  phrase?: Phrase;
}

export function phrase(message: Message, values: Phrase['values'] = {}): Phrase {
  return typeof message === 'string' ? { template: message, values } : message;
}

/** Several messages as one, each translated by itself. */
export function sentences(messages: (Message | false)[]): Phrase {
  const parts = messages.filter((message) => message !== false).map((message) => phrase(message));
  return phrase(
    parts.map((_, index) => `{{${index}}}`).join(' '),
    Object.fromEntries(parts.entries()),
  );
}

const ruleMessages = new Map<string, Phrase>();

/**
 * For a schema, which can hold only finished text: gives the English, and keeps its parts for
 * translating it. They are kept for good, so the values must be our own words, never a user's.
 */
export function ruleMessage(template: string, values: Record<string, string | number>): string {
  const words = Object.entries(values).map(([name, value]) => [name, phrase(String(value))]);
  const parts = phrase(template, Object.fromEntries(words));
  const english = inWords(parts);
  ruleMessages.set(english, parts);
  return english;
}

/** `lookUp` gives a text's translation, or the text itself. Without it, the words are English. */
export function inWords(message: Message, lookUp = (text: string): string => text): string {
  const { template, values } = phrase(message);
  const translated = lookUp(template);
  if (Object.keys(values).length === 0) {
    const rule = translated === template ? ruleMessages.get(template) : undefined;
    return rule ? inWords(rule, lookUp) : translated;
  }

  return translated.replace(/\{\{(\w+)\}\}/g, (_, name: string) => {
    const value = values[name] ?? '';
    const text = typeof value === 'object' ? inWords(value, lookUp) : String(value);
    return translated === template ? text : isolate(text);
  });
}

export function translatorOf(catalogue: Record<string, string>): (message: Message) => string {
  const texts = new Map(Object.entries(catalogue));
  return (message) => inWords(message, (text) => texts.get(text) ?? text);
}

export function said(message: Message): Said {
  return typeof message === 'string' ? { message } : { message: inWords(message), phrase: message };
}

export const messageOf = ({ message, phrase: parts }: Said): Message => parts ?? message;

/** An error whose message is meant for a user. */
export class PhrasedError extends Error implements Said {
  readonly phrase?: Phrase;

  constructor(message: Message) {
    super(inWords(message));
    if (typeof message !== 'string') this.phrase = message;
  }
}
