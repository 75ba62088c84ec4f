import { LEAD_LIMITS, type LeadSource } from '@agent-panel/domain/leads';
import { emailAddress, readPhone } from '@agent-panel/validation/core';
import { findPhoneNumbersInText, parseIncompletePhoneNumber } from 'libphonenumber-js';
import { withoutCardMarkup } from './contact-card';
import { statedName } from './stated-name';

export interface MessageFacts {
  name: string | null;
  /** Each likeliest first. */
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
/** Other digits are a price or an id, though they could be a landline's. */
const WRITTEN_AS_PHONE = /^(?:\+|0|971|5\d{8}$)/;
/** The label before a number says whose it is. */
const MOBILE_LABEL = /(?:mob(?:ile)?|cell|whats ?app|\bm|الجوال|جوال|موبايل|واتساب)[^\n\d]{0,12}$/i;
const OFFICE_LABEL =
  /(?:office|fax|landline|toll.?free|hotline|support|المكتب|فاكس)[^\n\d]{0,12}$/i;
const UAE_LANDLINE = /^\+971[^5]/;
/** A sender that no person reads. */
const ROBOT = /^(?:no.?reply|do.?not.?reply|mailer-daemon|postmaster|notifications?|bounces?)\b/i;
/** Of a forwarded email. The client is at most its sender. */
const RECIPIENTS = /^[ >*]*(?:to|cc|bcc)[ *]*:.*$/gim;
const SENDER = /^[ >*]*from[ *]*:.*$/gim;
/** A country's code and a number, with no plus. */
const BARE_INTERNATIONAL = /(?<![\p{L}\p{N}+#/.,-]|\d )[1-9]\d{10,12}(?![\p{L}\p{N}/-]|[ .,]\d)/gu;
const ID_LABEL = /(?:\bid|permit|licen[cs]e|trakheesi|order|account|aed)[^\n\d]{0,12}$/i;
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

/** Likeliest first: one that is called a mobile, any other mobile, a landline, and last an office's. */
function phonesIn(written: string): string[] {
  const text = written.replace(BARE_INTERNATIONAL, (digits, at: number) =>
    readPhone(digits) && !ID_LABEL.test(written.slice(0, at)) ? `+${digits}` : digits,
  );
  return findPhoneNumbersInText(text, 'AE')
    .filter(({ startsAt, endsAt }) =>
      WRITTEN_AS_PHONE.test(parseIncompletePhoneNumber(text.slice(startsAt, endsAt))),
    )
    .map(({ number: { number }, startsAt }) => {
      const before = text.slice(Math.max(0, startsAt - 40), startsAt);
      const doubt =
        4 * Number(OFFICE_LABEL.test(before)) +
        2 * Number(!MOBILE_LABEL.test(before)) +
        Number(UAE_LANDLINE.test(number));
      return { number, doubt };
    })
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ number }) => number);
}

/** Those of the body, and then a forwarded email's sender. */
function emailsIn(text: string): string[] {
  const body = text.replace(RECIPIENTS, '');
  return [body.replace(SENDER, ''), ...(body.match(SENDER) ?? [])]
    .flatMap((part) => part.split(/[\s<>(),;:]+/))
    .flatMap((word) => (word.includes('@') && email.safeParse(word.replace(/\.$/, '')).data) || [])
    .filter((address) => !ROBOT.test(address));
}

/** What a pasted WhatsApp or portal message says. `own` is the agent, who is in such messages too. */
export function readFacts(pasted: string, own: { name: string }): MessageFacts {
  // A copied chat carries invisible direction marks.
  const text = withoutCardMarkup(pasted.replace(/\p{Cf}/gu, '').replace(/\r\n?/g, '\n'));
  const senders = [...text.matchAll(CHAT_LINE)].map(([, sender = '']) =>
    sender.replace(/^~ ?/, ''),
  );
  const message = text.replace(CHAT_LINE, '').trim();
  const words = message.replace(LINK, ' ');
  const codes = codesIn(words);

  const sender = senders.find((each) => each !== own.name && !readPhone(each));
  const name = statedName(words, own.name) ?? sender;
  const withoutReferences = words.replace(REFERENCE_LINE, (_line, rest: string) =>
    rest.replace(/^\S+/, ''),
  );
  const numbers = phonesIn(withoutReferences);
  const chatSource = senders.length > 0 ? 'whatsapp' : null;
  return {
    name: name?.trim().slice(0, LEAD_LIMITS.name) || null,
    phones: [...senders, ...numbers].flatMap((each) => readPhone(each) ?? []),
    emails: emailsIn(words),
    source: PORTAL.test(message) ? 'portal' : chatSource,
    links: message.match(LINK) ?? [],
    codes,
    message: message.slice(0, LEAD_LIMITS.message),
  };
}
