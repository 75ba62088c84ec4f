import type { InquiryStatus, BuiltInSource } from '@agent-panel/domain/leads';
import { nameKey } from '../cell-text';
import type { LeadColumn } from './lead-schemas';

const keysOf = <Key extends string>(words: Record<Key, string>): [Key, string[]][] =>
  Object.entries<string>(words).map(([key, list]) => [key as Key, list.split(', ').map(nameKey)]);

/** What CRMs and portals call our columns, likeliest first. */
export const LEAD_HEADERS = keysOf<LeadColumn>({
  name: 'name, full name, client name, lead name, contact name, customer name, first name, client, customer, contact, الاسم, اسم العميل',
  lastName: 'last name, surname, family name, اسم العائلة',
  phone:
    'mobile, mobile number, mobile no, mobile phone, cell, phone, phone number, contact number, contact no, telephone, tel, whatsapp, الهاتف, الجوال, رقم الهاتف',
  email: 'email, email address, client email, mail, البريد الإلكتروني',
  reference:
    'reference, listing reference, property reference, listing ref, property ref, property ref no, ref, ref no, الرقم المرجعي',
  message:
    'message, enquiry, inquiry, requirement, requirements, notes, note, comments, remarks, الرسالة, ملاحظات',
  source: 'source, lead source, channel, portal, المصدر',
  status: 'status, lead status, stage, الحالة',
  addedOnDate:
    'received, date received, enquiry date, inquiry date, lead date, created, created at, created on, created date, date, التاريخ',
  agentEmail: 'agent email, assigned to email, owner email, بريد الوكيل',
});

/** Columns that are too useful to lose when another has their place. Their cells join the message. */
export const SPARE_HEADERS = keysOf({
  phone:
    'contact, phone 2, mobile 2, other phone, alternate phone, secondary phone, home phone, work phone',
  message: 'budget, الميزانية',
}).map(([column, keys]): [typeof column, string[]] => [
  column,
  // Our own export's "Note" is the agent's, and on the timeline.
  [...(new Map(LEAD_HEADERS).get(column) ?? []), ...keys].filter((key) => key !== 'note'),
]);

const wordFor =
  <Key extends string>(words: [Key, string[]][]) =>
  (cell: string): Key | undefined =>
    words.find(([, keys]) => keys.includes(nameKey(cell)))?.[0];

export const readLeadSource = wordFor(
  keysOf<BuiltInSource>({
    call: 'call, phone, phone call, incoming call, مكالمة',
    whatsapp: 'whatsapp, wa, واتساب',
    portal: 'portal, property finder, pf, bayut, dubizzle, بوابة',
    'walk-in': 'walk-in, walk in client',
    website: 'website, web, web form, الموقع',
    other: 'other, أخرى',
  }),
);

export const readLeadStatus = wordFor(
  keysOf<InquiryStatus>({
    NEW: 'new, new lead, not contacted, not yet contacted, جديد',
    IN_PROGRESS:
      'in progress, open, active, contacted, qualified, follow up, no answer, viewing, offer, negotiation, hot, warm, cold, قيد المتابعة',
    RESOLVED: 'resolved, won, closed won, converted, successful, deal, تم الحل',
    CLOSED:
      'closed, lost, closed lost, unsuccessful, not interested, unqualified, junk, spam, مغلق',
  }),
);
