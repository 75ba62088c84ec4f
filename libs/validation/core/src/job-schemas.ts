import * as z from 'zod';

export const unfinishedJob = z.object({
  id: z.int(),
  kind: z.string(),
  title: z.string(),
  attempts: z.int(),
  lastError: z.string().nullable(),
  nextTryAt: z.string().nullable().describe('Null once it has failed for good'),
  createdAt: z.string(),
});

export type UnfinishedJob = z.output<typeof unfinishedJob>;

export const backupState = z.object({
  schedule: z
    .object({ to: z.string(), times: z.array(z.string()).describe('In Dubai'), kept: z.int() })
    .nullable(),
  last: z.object({ at: z.string(), place: z.string() }).nullable().describe('The last good one'),
  failure: z.object({ at: z.string(), error: z.string() }).nullable().describe('Of the latest try'),
  isRunning: z.boolean(),
});

export const proxyReport = z.object({
  protocol: z.string(),
  host: z.string(),
  isForwarded: z.boolean().describe('Whether it had X-Forwarded-For'),
  isTrusted: z.boolean().describe('Whether that header was believed'),
});

export type BackupState = z.output<typeof backupState>;
