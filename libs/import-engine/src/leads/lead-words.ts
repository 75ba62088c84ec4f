import { REFERENCE_LISTS } from '@agent-panel/domain/core';
import type { DealKind, DealStage, Requirement } from '@agent-panel/domain/deals';
import type { InquiryStatus, BuiltInSource } from '@agent-panel/domain/leads';
import { nameKey } from '../cell-text';
import type { LeadColumn } from './lead-schemas';

const keysOf = <Key extends string>(words: Record<Key, string>): [Key, string[]][] =>
  Object.entries<string>(words).map(([key, list]) => [key as Key, list.split(', ').map(nameKey)]);

/** What CRMs and portals call our columns, likeliest first. */
export const LEAD_HEADERS = new Map(
  keysOf<LeadColumn>({
    name: 'full name, name, client name, contact name, customer name, owner name, landlord name, buyer name, tenant name, lead name, client, customer, landlord, buyer, tenant, contact, الاسم, اسم العميل, اسم المالك',
    firstName: 'first name, given name, client first name, contact first name, الاسم الأول',
    middleName: 'middle name, additional name, second name',
    lastName: 'last name, surname, family name, client last name, contact last name, اسم العائلة',
    phone:
      'mobile, mobile number, mobile no, mobile phone, mobile phone number, cell, phone, phone number, phone no, phone 1 value, client mobile, client phone, owner mobile, owner phone, contact mobile, contact number, contact no, telephone, tel, whatsapp, work phone, الهاتف, الجوال, رقم الهاتف',
    email:
      'email, email address, email 1 value, client email, contact email, work email, personal email, mail, البريد الإلكتروني',
    reference:
      'listing reference, property reference, listing ref, listing ref no, property ref, property ref no, reference, ref, ref no, الرقم المرجعي',
    message:
      'message, enquiry, inquiry, requirement, requirements, notes, note, comments, comment, remarks, description, الرسالة, ملاحظات',
    source:
      'source, lead source, source of lead, original source, platform, channel, portal, المصدر',
    campaign: 'campaign, campaign name, campaign source, utm campaign, الحملة',
    status: 'lead status, status, stage, الحالة',
    addedOnDate:
      'received, date received, enquiry date, inquiry date, lead date, created, created at, created on, created date, create date, created time, date created, date added, date, التاريخ',
    agentEmail:
      'agent email, assigned to email, agent, agent name, agent 1, assigned to, lead owner, contact owner, deal owner, responsible, broker, بريد الوكيل, الوكيل',
    recordId: 'record id, lead id, contact id, deal id, lead ref, deal ref, id, uid',
    followUp:
      'next follow up, follow up, follow up date, next follow up date, next activity date, next action date, reminder, المتابعة',
    tags: 'tags, tag, labels, categories, group membership, الوسوم',
    nationality: 'nationality, الجنسية',
    language: 'language, preferred language, اللغة',
    doNotContact: 'do not contact, do not call, dnc, opt out, email opt out',
    purpose: 'purpose, buy or rent, sale or rent, looking to, lead type, type, الغرض',
    minBudget: 'min budget, budget from, min price, price from',
    budget: 'budget, max budget, budget to, what is your budget, max price, price to, الميزانية',
    beds: 'beds, bedrooms, bed, bedroom, no of bedrooms, br, غرف النوم',
    areas:
      'community, areas, preferred areas, preferred area, preferred location, location, area, المنطقة',
    type: 'property type, unit type, category, نوع العقار',
    building:
      'building, building name, tower, tower name, project, sub location, property, property name, المبنى, البرج',
    unit: 'unit number, unit no, unit, apartment no, flat no, villa no, رقم الوحدة',
    size: 'size, bua, built up area, unit size, المساحة',
    titleDeed: 'title deed number, title deed no, title deed, رقم سند الملكية',
    serviceCharge: 'service charge, service charges, رسوم الخدمات',
    dealKind: 'deal type, kind, transaction type, type, نوع الصفقة',
    stage: 'deal stage, stage, deal status, status, المرحلة',
    price: 'price, deal price, sale price, deal value, amount, value, rent, annual rent, السعر',
    fee: 'commission, gross commission, total commission, fee, العمولة',
    isPaid: 'commission paid, paid, payment status',
    closedOn:
      'won on, won date, closed on, close date, closing date, actual deal date, deal date, transfer date, تاريخ الإغلاق',
    tenancyStart: 'tenancy start, tenancy start date, lease start, contract start',
    tenancyEnd: 'tenancy end, tenancy end date, lease end, contract end',
  }),
);

/** By `nameKey`: any further column of a person's own phones, and of their emails. */
export const MORE_PHONES =
  /^(other|alternate|alternative|secondary|second|home|work|office)?(mobile|cell|phone|mobilephone|telephone|tel|whatsapp|contact)(number|no)?\d*(value)?$/;
export const MORE_EMAILS =
  /^(other|alternate|alternative|secondary|second|home|work|personal)?email(address)?\d*(value)?$/;
/** Google says of each address whether it is for home or for work. */
export const ADDRESS_LABEL = /^(phone|email)\d+(label|type)$/;

function wordFor<Key extends string>(words: [Key, string[]][]): (cell: string) => Key | undefined {
  const meanings = new Map(
    words.flatMap(([word, keys]) => keys.map((key) => [key, word] as const)),
  );
  return (cell) => meanings.get(nameKey(cell));
}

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
    NEW: 'new, new lead, not contacted, not yet contacted, raw lead, raw leads, unassigned, created, complete, جديد',
    IN_PROGRESS:
      'in progress, open, active, contacted, qualified, follow up, no answer, viewing, offer, negotiation, hot, warm, cold, attempted to contact, connected, open deal, bad timing, contact in future, pre-qualified, قيد المتابعة',
    RESOLVED: 'resolved, won, closed won, converted, successful, deal, تم الحل',
    CLOSED:
      'closed, lost, closed lost, unsuccessful, not interested, unqualified, not qualified, lost lead, junk, junk lead, spam, مغلق',
  }),
);

export const readDealStage = wordFor(
  keysOf<DealStage>({
    offer: 'offer, offer made, open, new, in progress, negotiation, negotiation/review, عرض',
    agreed: 'agreed, offer accepted, reserved, booked',
    contract: 'contract, contract signed, mou, mou signed, form f, عقد',
    won: 'won, closed won, completed, successful, transferred, sold, rented',
    lost: 'lost, closed lost, cancelled, canceled, unsuccessful',
  }),
);

export const readDealKind = wordFor(
  keysOf<DealKind>({
    resale: 'resale, sale, sales, secondary, بيع',
    'off-plan': 'off-plan, off-plan sale, primary',
    lease: 'lease, leasing, rent, rental, إيجار',
  }),
);

export const readPurpose = wordFor(
  keysOf<Requirement['purpose']>({
    buy: 'buy, buyer, buying, sale, for sale, purchase, invest, investor, investment, شراء',
    rent: 'rent, tenant, renting, rental, for rent, lease, إيجار',
  }),
);

export const readYesOrNo = wordFor(
  keysOf({
    yes: 'yes, y, true, 1, paid, received, نعم',
    no: 'no, n, false, 0, unpaid, not paid, pending, due, لا',
  }),
);

/** Gives the id of a property's category, as text. */
export const readCategory = wordFor(
  REFERENCE_LISTS.propertyCategories.map(({ id, name }): [string, string[]] => [
    String(id),
    [name, `${name}s`, ...(id === 1 ? ['flat', 'apt', 'شقة'] : [])].map(nameKey),
  ]),
);
