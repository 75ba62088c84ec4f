import { LEAD_CHANNELS, LEAD_LIMITS, PORTALS, type Portal } from '@agent-panel/domain/leads';
import { emailAddress, phoneNumber } from '@agent-panel/validation/core';
import { digestOf } from '../../../platform/access/link-tokens';
import type { OutsideLead } from '../../leads';
import { readTime } from '../times';

// What a portal signs is kept, whatever its shape. So these readers refuse nothing, and a field
// that is missing or of another type is simply unknown.

export interface IncomingLead extends OutsideLead {
  /** The same however it arrives. */
  key: string;
  /** Property Finder's id for the advert. */
  remoteId?: string | null;
}

type Field = 'id' | 'name' | 'phone' | 'email' | 'message' | 'reference' | 'channel' | 'time';

const MAX_MESSAGE_LENGTH = 10_000;
const validEmail = emailAddress('Email');
const validPhone = phoneNumber('Phone');

export function valueAt(data: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce((found, name) => (found as Record<string, unknown> | null)?.[name], data);
}

/** The first text or number at any of the paths. */
export function textAt(data: unknown, ...paths: string[]): string | null {
  const texts = paths
    .map((path) => valueAt(data, path))
    .map((value) =>
      /^(string|number)$/.test(typeof value) ? String(value).replaceAll('\0', '').trim() : '',
    );
  return texts.find((text) => text !== '' && !/^(none|null)$/i.test(text)) ?? null;
}

/** Wherever a portal's lead may say whose it is. */
const AGENT_PATHS = ['agent', 'agent_details', 'publicProfile']
  .flatMap((holder) => ['email', 'phone', 'cell', 'name'].map((field) => `${holder}.${field}`))
  .concat('agent_email', 'agent_name', 'receiver_number');

/** A phone or an email that cannot be read stays in the message, as do the portal's links. */
export function toLead(
  portal: Portal | null,
  raw: unknown,
  given: Record<Field, string | null>,
  links: (string | null)[] = [],
): IncomingLead {
  const phone =
    validPhone.safeParse(given.phone).data ??
    // Bayut writes a foreign number without its plus.
    (portal && validPhone.safeParse(`+${given.phone}`).data) ??
    null;
  const email = validEmail.safeParse(given.email).data ?? null;
  const lines = [given.message, !phone && given.phone, !email && given.email, ...links];
  const named = given.channel?.toLowerCase().replace('phone', 'call');
  const channel = LEAD_CHANNELS.find((known) => known === named) ?? null;
  // Bayut's list writes an id as `channel|id`, and calls are numbered apart from messages.
  const id =
    portal === 'property-finder' ? given.id : given.id && [channel, given.id.split('|').at(-1)];
  return {
    key: digestOf(JSON.stringify([portal, id ?? raw])),
    portal,
    channel,
    name: given.name?.slice(0, LEAD_LIMITS.name) ?? null,
    phone,
    email,
    message:
      lines.flatMap((line) => (line ? line.slice(0, MAX_MESSAGE_LENGTH) : [])).join('\n') || null,
    quotedReference: given.reference?.slice(0, 200) ?? null,
    receivedAt: readTime(given.time),
    agentNames: AGENT_PATHS.flatMap((path) => textAt(raw, path) ?? []),
    language: textAt(raw, 'language', 'enquirer.language', 'sender.language'),
  };
}

/** An item of its list, or an event's payload with the event's id and time. `emails` are the agents', by profile. */
export function finderLead(
  emails: Map<string | null, string>,
  lead: unknown,
  id = textAt(lead, 'id'),
  time = textAt(lead, 'createdAt'),
): IncomingLead {
  const text = (path: string): string | null => textAt(lead, path);
  const contacts = [valueAt(lead, 'sender.contacts')].flat();
  const contact = (type: string): string | null =>
    textAt(
      contacts.find((each) => textAt(each, 'type') === type),
      'value',
    );
  const given = {
    ...{ id, time, name: text('sender.name'), phone: contact('phone'), email: contact('email') },
    ...{ message: text('message'), reference: text('listing.reference'), channel: text('channel') },
  };
  const userName = contact('whatsappUsername');
  const read = toLead('property-finder', lead, { ...given, name: given.name ?? userName }, [
    userName && `WhatsApp: ${userName}`,
    text('responseLink'),
    text('call.recordFile'),
  ]);
  const agent = emails.get(text('publicProfile.id'));
  return { ...read, remoteId: text('listing.id'), ...(agent && { agentNames: [agent] }) };
}

export function pushedBayutLead(portal: Portal, lead: unknown): IncomingLead {
  const text = (...paths: string[]): string | null => textAt(lead, ...paths);
  const pickedUp = new Date(Number(text('call_details.pickup_timestamp')) * 1000);
  const given = {
    id: text('id'),
    name: text('enquirer.name'),
    phone: text('enquirer.phone_number'),
    email: text('enquirer.email'),
    message: text('message'),
    reference: text('listing.reference', 'story.listing_reference'),
    channel: valueAt(lead, 'call_details') ? 'call' : 'whatsapp',
    time: text('received_at') ?? pickedUp.toJSON(),
  };
  return toLead(portal, lead, given, [text('enquirer.contact_link')]);
}

/** A row of Bayut's list, or of the older one that dubizzle has. */
export function pulledBayutLead(portal: Portal, channel: string, row: unknown): IncomingLead {
  const text = (...paths: string[]): string | null => textAt(row, ...paths);
  const given = {
    id: text('lead.id', 'lead_id', 'call_log_id'),
    name: text('inquirer_details.name'),
    phone: text('inquirer_details.cell', 'caller_number'),
    email: text('inquirer_details.email'),
    message: text('inquirer_details.message'),
    reference: text(
      'listing_details.reference',
      'listing_details.listing_reference',
      'listing_reference',
      'story.listing_reference',
    ),
    channel: text('lead.channel') ?? channel,
    time: text('lead.date_time', 'date_time') ?? `${text('date')} ${text('time')}`,
  };
  const source = PORTALS.find((known) => known === text('lead.source')?.toLowerCase());
  return toLead(source ?? portal, row, given, [
    text('call_details.recording_url', 'call_recordingurl'),
  ]);
}
