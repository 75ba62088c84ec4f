import { joinedName } from '@agent-panel/domain/core';
import NO_NAMES from './no-names.json' with { type: 'json' };

const labelled = (label: string): RegExp =>
  new RegExp(`^[ *]*(?:${label})[ *]*[:：][ *]*([^\\n*]+)`, 'im');

const NAME_LINE = labelled('(?:(?:full|client|customer|lead|contact) )?name|الاسم|اسم العميل');
const FIRST_NAME = labelled('(?:first|given)[ _]?name|الاسم الأول');
const LAST_NAME = labelled('(?:last|family)[ _]?name|surname|اسم العائلة');

/** Where a name ends and the sentence, or the line's next label, goes on. */
const AFTER_NAME =
  /[,|]| (?:I(?:'\w+)?|And|و?(?:[أا]ريد|[أا]بحث|[أا]بغى|[أا]نا|عندي|رقمي|مهتمة?)|و|من)(?: |$)| (?:[Pp]hone|[Mm]obile|[Tt]el|[Ee]-?mail|الهاتف|الجوال) ?[:：]/u;

const INTRODUCTION =
  /(?<!\p{L})(my name is|my name's|اسمي|i am|i['’]?m|this is) +((?:\p{L}[\p{L}'-]* ?){1,4})/giu;
const SAYS_NAME = /name|اسمي/i;

/** Words that can follow "I am" or a name, and are no part of one. */
const NO_NAME = new Set(NO_NAMES);

/** A participle or an adverb, but not Ahmed, Saeed, Ming or Emily. */
const IS_DOING = /^\w{3,}(?:ing|[^me]ed)$|^\w{4,}ly$/;

const isCapitalised = (word: string): boolean => !/^\p{Ll}/u.test(word);
const isNameWord = (word: string): boolean => !NO_NAME.has(word.toLowerCase());

function introduced(opening: string, rest: string): string {
  const words = (rest.split(AFTER_NAME)[0] ?? '').trim().split(' ');
  const [first = ''] = words;
  // Whoever capitalises their name has ended it at the first word that is not, and may be called Will.
  const isSure = SAYS_NAME.test(opening) && isCapitalised(first);
  const end = words.findIndex(
    (word) => (!isSure && !isNameWord(word)) || (isCapitalised(first) && !isCapitalised(word)),
  );
  const name = words.slice(0, end < 0 ? 3 : Math.min(end, 3));
  if (SAYS_NAME.test(opening) || isCapitalised(first)) return name.join(' ');
  // "I am moving", "I am married" and "this is expensive" introduce nobody.
  return /^this/i.test(opening) || IS_DOING.test(first) ? '' : name.join(' ');
}

const capitalised = (name: string): string =>
  name === name.toLowerCase()
    ? name.replace(/(?<![\p{L}'])\p{Ll}/gu, (letter) => letter.toUpperCase())
    : name;

/** The name that a message gives for its client. `own` is the agent's, who introduces themselves in chats too. */
export function statedName(text: string, own: string): string | undefined {
  const after = (label: RegExp): string =>
    label.exec(text)?.[1]?.split(AFTER_NAME)[0]?.trim() ?? '';
  const isOwn = (name: string): boolean =>
    [own, own.split(' ')[0] ?? ''].map(joinedName).includes(joinedName(name));
  const introductions = [...text.matchAll(INTRODUCTION)]
    .map(([, opening = '', rest = '']) => ({
      isSure: SAYS_NAME.test(opening),
      name: introduced(opening, rest),
    }))
    .sort((a, b) => Number(b.isSure) - Number(a.isSure))
    .map(({ name }) => name)
    .filter((name) => !isOwn(name));
  const inParts = [after(FIRST_NAME) || after(NAME_LINE), after(LAST_NAME)]
    .filter(Boolean)
    .join(' ');
  const name = [after(LAST_NAME) ? inParts : after(NAME_LINE), inParts, ...introductions].find(
    Boolean,
  );
  return name && capitalised(name);
}
