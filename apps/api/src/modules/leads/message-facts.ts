import { LEAD_LIMITS, type LeadSource } from '@agent-panel/domain/leads';
import { emailAddress, readPhone } from '@agent-panel/validation/core';
import { findPhoneNumbersInText, parseIncompletePhoneNumber } from 'libphonenumber-js';

export interface MessageFacts {
  name: string | null;
  /** Each in the order of the text. */
  phones: string[];
  emails: string[];
  source: LeadSource | null;
  /** Of this site's pages, or of any other whose address looks the same. */
  links: string[];
  /** What may be a listing's reference, likeliest first. */
  codes: string[];
  message: string;
}

const LINK = /https?:\/\/\S+/gi;
const PORTAL = /property ?finder|bayut|dubizzle|بيوت|دوبيزل|بروبرتي فايندر/i;
/** How WhatsApp starts each message when several are copied, or a chat is exported. */
const CHAT_LINE =
  /^(?:\[[^\]\n]{0,30}\d:\d[^\]\n]{0,30}\]|\d[^\n-]{3,30}:\d\d[^\n-]{0,8} -) ([^:\n]{1,60}): /gm;
const NAME_LINE =
  /^[ *]*(?:(?:full|client|customer|lead|contact) )?(?:name|الاسم|اسم العميل)[ *]*[:：][ *]*([^\n*]+)/im;
/** Where a name ends and the sentence, or the line's next label, goes on. */
const AFTER_NAME =
  /[,|]| (?:I(?:'\w+)?|And|و?(?:[أا]ريد|[أا]بحث|[أا]بغى|[أا]نا|عندي|رقمي|مهتمة?)|و|من)(?: |$)| (?:[Pp]hone|[Mm]obile|[Tt]el|[Ee]-?mail|الهاتف|الجوال) ?[:：]/u;
/** Other digits are a price or an id, though they could be a landline's. */
const WRITTEN_AS_PHONE = /^(?:\+|0|971|5\d{8}$)/;
const INTRODUCTION = /(?:[Mm]y name is|اسمي) ((?:[\p{Lu}\p{Script=Arabic}][\p{L}'-]* ?){1,3})/u;
const REFERENCE_LINE =
  /(?:\bref(?:erence)?\b(?: ?(?:no|number|id))?|الرقم المرجعي|رقم المرجع)[.:#* ]*([^\n]{1,50})/giu;
const CODE = /[\p{L}\p{N}]+(?:[-_/.][\p{L}\p{N}]+)*/gu;
const MAX_CODES = 200;

const email = emailAddress('Email');

function codesIn(text: string): string[] {
  const labelled = [...text.matchAll(REFERENCE_LINE)].map(([, rest = '']) => rest.trim());
  const words = (part: string): string[] => part.match(CODE) ?? [];
  // A bare number is a price or a count of bedrooms, unless it is called a reference.
  const mixed = words(text).filter((word) => /\d/.test(word) && /\p{L}/u.test(word));
  return [...labelled.flatMap((rest) => [rest, ...words(rest).slice(0, 1)]), ...mixed].slice(
    0,
    MAX_CODES,
  );
}

/** What a pasted WhatsApp or portal message says. `own` is the agent, who is in such messages too. */
export function readFacts(pasted: string, own: { name: string }): MessageFacts {
  // A copied chat carries invisible direction marks.
  const text = pasted.replace(/\p{Cf}/gu, '').replace(/\r\n?/g, '\n');
  const senders = [...text.matchAll(CHAT_LINE)].map(([, sender = '']) =>
    sender.replace(/^~ ?/, ''),
  );
  const message = text.replace(CHAT_LINE, '').trim();
  const words = message.replace(LINK, ' ');
  const codes = codesIn(words);

  const sender = senders.find((each) => each !== own.name && !readPhone(each));
  const stated = NAME_LINE.exec(words)?.[1] ?? INTRODUCTION.exec(words)?.[1];
  const name = stated?.split(AFTER_NAME)[0] ?? sender;
  const withoutReferences = words.replace(REFERENCE_LINE, (_line, rest: string) =>
    rest.replace(/^\S+/, ''),
  );
  const numbers = findPhoneNumbersInText(withoutReferences, 'AE')
    .filter(({ startsAt, endsAt }) =>
      WRITTEN_AS_PHONE.test(parseIncompletePhoneNumber(withoutReferences.slice(startsAt, endsAt))),
    )
    .map(({ number }) => number.number);
  const chatSource = senders.length > 0 ? 'whatsapp' : null;
  return {
    name: name?.trim().slice(0, LEAD_LIMITS.name) || null,
    phones: [...senders, ...numbers].flatMap((each) => readPhone(each) ?? []),
    emails: words
      .split(/[\s<>(),;:]+/)
      .flatMap(
        (word) => (word.includes('@') && email.safeParse(word.replace(/\.$/, '')).data) || [],
      ),
    source: PORTAL.test(message) ? 'portal' : chatSource,
    links: message.match(LINK) ?? [],
    codes,
    message: message.slice(0, LEAD_LIMITS.message),
  };
}
