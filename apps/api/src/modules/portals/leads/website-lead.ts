import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import { textAt, toLead, type IncomingLead } from './read-leads';

/** What forms call each field, in lower case and without separators, likeliest first. */
const FIELD_NAMES = {
  id: ['id'],
  name: ['name', 'fullname', 'yourname', 'firstname'],
  lastName: ['lastname', 'surname'],
  phone: ['phone', 'mobile', 'phonenumber', 'mobilenumber', 'yourphone', 'telephone', 'tel'],
  email: ['email', 'emailaddress', 'youremail'],
  message: ['message', 'yourmessage', 'comments', 'comment', 'enquiry', 'inquiry'],
  reference: ['reference', 'ref'],
};

/** These differ between two tries of one form, and are nothing that the client wrote. */
const FORMS_OWN = /^_|^key$|captcha|turnstile|token|nonce|password/i;

const AGENT_FIELD = /^(agent|broker)[\W_]?(e-?mail|name|phone|mobile|brn)?$/i;
const LANGUAGE_FIELD = /^(preferred[\W_]?)?(lang|language|locale)$/i;

const SOURCE_FIELD = /^(utm|lead)?[\W_]?source$/i;
const CAMPAIGN_FIELD = /^(utm[\W_]?)?campaign([\W_]?name)?$/i;

const asText = (value: unknown): string | null =>
  textAt({ text: /^(string|number)$/.test(typeof value) ? value : JSON.stringify(value) }, 'text');

/** A form's answers by their names. Any that is no field of a lead joins the message. */
export function readAnswers(answers: [name: string, text: string][]): {
  id: string | null;
  content: Record<'name' | 'phone' | 'email' | 'reference' | 'message', string | null>;
  hints: Pick<IncomingLead, 'agentNames' | 'language' | 'source' | 'campaign'>;
} {
  const unread = new Map(answers);
  function take(field: keyof typeof FIELD_NAMES): string | null {
    const [found] = FIELD_NAMES[field].flatMap((wanted) =>
      [...unread].filter(([name]) => name.toLowerCase().replace(/[\W_]/g, '') === wanted),
    );
    if (found) unread.delete(found[0]);
    return found?.[1] ?? null;
  }

  const id = take('id');
  const name = [take('name'), take('lastName')].filter(Boolean).join(' ') || null;
  const known = { name, phone: take('phone'), email: take('email'), reference: take('reference') };
  // These stay in the message too, since they may name nobody who is known here.
  const said = (name: RegExp): string[] =>
    [...unread].filter(([field]) => name.test(field)).map(([, value]) => value);
  const hints = {
    agentNames: said(AGENT_FIELD),
    language: said(LANGUAGE_FIELD)[0],
    // Some forms put their page's address there.
    source: said(SOURCE_FIELD).find(
      (text) => !text.includes('/') && text.length <= LEAD_LIMITS.source,
    ),
    campaign: said(CAMPAIGN_FIELD)[0]?.slice(0, LEAD_LIMITS.campaign),
  };
  const lines = [take('message'), ...[...unread].map((field) => field.join(': '))];
  const message = lines.filter(Boolean).join('\n').replaceAll('\0', '') || null;
  return { id, content: { ...known, message }, hints };
}

/**
 * A repeat has the same content as well as the same id, since some forms send their own id with
 * every lead. Without an id, the same content twice in a day is one lead.
 */
export function websiteLead(form: object, requestKey: string | null): IncomingLead {
  const { id, content, hints } = readAnswers(
    Object.entries(form).flatMap(([name, value]): [string, string][] => {
      const text = FORMS_OWN.test(name) ? null : asText(value);
      return text ? [[name, text]] : [];
    }),
  );
  const occasion = id ?? requestKey ?? new Date().toISOString().slice(0, 10);
  return {
    ...toLead(null, [occasion, content], { ...content, id: null, channel: null, time: null }),
    ...hints,
  };
}
