import type { InquiryStatus } from './inquiry-status';

export const LEAD_SOURCES = ['call', 'whatsapp', 'portal', 'walk-in', 'website', 'other'] as const;

export type BuiltInSource = (typeof LEAD_SOURCES)[number];

/** A built-in one, or a firm's own by its name. */
export type LeadSource = string;

/** What a list can be narrowed to: pending inquiries with a follow-up due by tonight, a viewing from today on, or nobody reached yet. */
export const NEXT_STEPS = ['follow-up', 'viewing', 'unreached'] as const;

export const CONTACT_KINDS = ['called', 'messaged', 'emailed'] as const;

export type ContactKind = (typeof CONTACT_KINDS)[number];

export const TIMELINE_KINDS = [
  'note',
  'status',
  'follow-up',
  'viewing-booked',
  'viewing-moved',
  'viewing-cancelled',
  'corrected',
  'assigned',
  'missed',
  ...CONTACT_KINDS,
] as const;

export type TimelineKind = (typeof TIMELINE_KINDS)[number];

export const LEAD_LIMITS = {
  name: 120,
  message: 2000,
  pasted: 10_000,
  source: 40,
  sources: 100,
  campaign: 200,
  place: 300,
  taskTitle: 200,
  shortestViewing: 5,
  longestViewing: 480,
  viewings: 50,
  /** How many are shown; older ones stay stored. */
  timelineEntries: 200,
  sameContact: 5,
  todayItems: 4,
  /** Of each kind, in the day's own lists. */
  dayItems: 10,
  viewingsInARow: 10,
  templates: 20,
  chatBytes: 20 * 2 ** 20,
  chatMessages: 20_000,
  weeks: 8,
};

export const USUAL_VIEWING_MINUTES = 30;

export const VIEWING_OUTCOMES = ['interested', 'undecided', 'not-interested', 'no-show'] as const;

export type ViewingOutcome = (typeof VIEWING_OUTCOMES)[number];

/** The agent has already spoken to a caller or a visitor. Anyone else still waits for an answer. */
export function firstStatusOf(source: LeadSource): InquiryStatus {
  return source === 'call' || source === 'walk-in' ? 'IN_PROGRESS' : 'NEW';
}

/** Whether moving a new inquiry to this status means that it was answered. Spam is closed unanswered. */
export function isResponse(status: InquiryStatus): boolean {
  return status === 'IN_PROGRESS' || status === 'RESOLVED';
}

/** A lead has at most one open follow-up, which is its `followUpAt`. */
export const TASK_KINDS = ['task', 'follow-up'] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

export const CONTACT_OUTCOMES = ['no-answer', 'spoke', 'not-interested', 'wrong-number'] as const;
export type ContactOutcome = (typeof CONTACT_OUTCOMES)[number];

export const LEAD_HEATS = ['hot', 'warm', 'nurture'] as const;
export type LeadHeat = (typeof LEAD_HEATS)[number];

/** How far a lead has come. Nobody sets it: it follows from what happened. */
export const LEAD_PROGRESS = ['contacted', 'viewing', 'offer', 'won'] as const;
export type LeadProgress = (typeof LEAD_PROGRESS)[number];
