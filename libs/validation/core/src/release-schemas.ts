import * as z from 'zod';
import { releaseHash, remoteName } from './site-schemas';

const MAX_TRIAL_ACCOUNTS = 50;

export const remoteParams = z.object({ remote: remoteName });

/** Who asks, for the record. An admin's own name is used instead. */
export const actorQuery = z.object({
  by: z
    .string()
    .regex(/^[^\p{C}]{1,100}$/u)
    .optional(),
});

export const publishQuery = actorQuery.extend({
  automatic: z
    .stringbool()
    .optional()
    .describe(
      'Skips a build that the site has, and only offers one to a remote that someone holds',
    ),
  commit: z
    .string()
    .regex(/^[\w.+-]{1,80}$/)
    .optional(),
  trial: z
    .string()
    .transform((list) =>
      list
        .toLowerCase()
        .split(/[\s,;]+/)
        .filter(Boolean),
    )
    .pipe(z.array(z.string()).min(1).max(MAX_TRIAL_ACCOUNTS))
    .optional()
    .describe('The emails of the only accounts that get it, with commas between them'),
});

export const changeQuery = actorQuery.extend({
  hash: releaseHash
    .optional()
    .describe('The build to promote, or the one that the caller believes is live or on trial'),
});

const failureStage = z.enum(['load', 'render']);

const releaseFault = z.object({
  stage: failureStage,
  place: z.string().nullable().describe('The source file and line that threw'),
  component: z.string().nullable().describe('The component that was rendering'),
  count: z.int(),
});

export const releaseRecord = z.object({
  id: z.int(),
  name: z.string(),
  hash: z.string(),
  state: z.enum(['live', 'trial', 'offered', 'kept', 'rolled back', 'withdrawn', 'dropped']),
  source: z.string().describe('`bundled` with the server, `published` by a team, or an address'),
  createdAt: z.string(),
  publishedBy: z.string().nullable(),
  commit: z.string().nullable(),
  trialFor: z.array(z.string()).describe("The emails of a trial's accounts"),
  changedBy: z.string().nullable().describe('Who last promoted, rolled back or withdrew it'),
  changedAt: z.string().nullable(),
  failures: z.object({ loads: z.int(), renders: z.int(), lastAt: z.string() }).nullable(),
  faults: z.array(releaseFault).describe('Where it failed for signed-in users, commonest first'),
});

/** The build that a call published, made live or took away. */
export const releaseOutcome = z.object({
  name: z.string(),
  hash: z.string(),
  heldBack: z.string().optional().describe('Why an automatic release did not go live'),
  reports: z.int().optional().describe("The failures that were reported of a roll-back's target"),
});

export const buildName = z.object({ name: remoteName, hash: releaseHash });

const MAX_FRAMES = 10;

/** Places in a build's own scripts, the innermost first. */
const frames = z
  .array(
    z.object({
      file: z.string().regex(/^[\w-]{1,100}(\.\w{1,40})?\.js$/),
      line: z.int32().positive(),
      column: z.int32().positive(),
    }),
  )
  .max(MAX_FRAMES);

/** It has no message or address, since those can hold what a user typed. */
export const failureReport = buildName.extend({
  stage: failureStage,
  stack: frames.optional().describe("The error's stack. Read only from a signed-in user"),
  components: frames.optional().describe("React's stack of components, likewise"),
});

export type PublishQuery = z.output<typeof publishQuery>;
export type ChangeQuery = z.output<typeof changeQuery>;
export type ReleaseRecord = z.output<typeof releaseRecord>;
export type ReleaseOutcome = z.output<typeof releaseOutcome>;
export type FailureReport = z.output<typeof failureReport>;
export type BuildName = z.output<typeof buildName>;
export type Frame = z.output<typeof frames>[number];
