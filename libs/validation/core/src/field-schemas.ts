import { findReference, ruleMessage, type ReferenceListName } from '@agent-panel/domain/core';
import * as z from 'zod';

// zod otherwise probes for `eval`, which the Content Security Policy reports as a violation.
if ('document' in globalThis || 'importScripts' in globalThis) z.config({ jitless: true });

/** The largest value of a PostgreSQL `integer`. */
export const MAX_ID = 2_147_483_647;

const MAX_URL_LENGTH = 2000;

type Optional<Output> = z.ZodType<Output | null, Output | null | undefined>;

const formatted = (limit: number): string => limit.toLocaleString('en');

export const id = z.int().min(1).max(MAX_ID);

export const idParams = z.object({ id: z.coerce.number().pipe(id) });

const blankAsNull = (value: unknown): unknown =>
  typeof value === 'string' && value.trim() === '' ? null : value;

/** Null and blank become null, and left out stays left out. */
export function clearable<Output>(
  schema: z.ZodType<Output>,
): z.ZodOptional<z.ZodType<Output | null, Output | null>> {
  const nullable = z.preprocess(blankAsNull, schema.nullable());
  return (nullable as z.ZodType<Output | null, Output | null>).optional();
}

/** Left out, null and blank all become null. */
export function optional<Output>(schema: z.ZodType<Output>): Optional<Output> {
  return z.preprocess(blankAsNull, schema.nullable()).default(null) as Optional<Output>;
}

export function text(label: string, maxLength: number): z.ZodString {
  return (
    z
      .string({
        error: ({ input }) =>
          input == null
            ? ruleMessage('{{label}} is required.', { label })
            : ruleMessage('{{label}} must be text.', { label }),
      })
      .trim()
      .min(1, ruleMessage('{{label}} is required.', { label }))
      .max(
        maxLength,
        ruleMessage('{{label}} can have at most {{value}} characters.', {
          label,
          value: formatted(maxLength),
        }),
      )
      // PostgreSQL cannot store it.
      .refine(
        (value) => !value.includes('\0'),
        ruleMessage('{{label}} cannot contain a null character.', { label }),
      )
  );
}

export function decimal(label: string, min: number, max: number): z.ZodNumber {
  return z
    .number({
      error: ({ input }) =>
        input == null
          ? ruleMessage('{{label}} is required.', { label })
          : ruleMessage('{{label}} must be a number.', { label }),
    })
    .min(
      min,
      ruleMessage('{{label}} must be at least {{value}}.', { label, value: formatted(min) }),
    )
    .max(
      max,
      ruleMessage('{{label}} must be at most {{value}}.', { label, value: formatted(max) }),
    );
}

export function wholeNumber(label: string, min: number, max: number): z.ZodNumber {
  return decimal(label, min, max).int(ruleMessage('{{label}} must be a whole number.', { label }));
}

/** A day, which no time zone shifts. Of a full timestamp, the day as written is kept. */
export function calendarDate(label: string): z.ZodType<string> {
  const message = ruleMessage('{{label}} must be a date such as 2027-06-05.', { label });
  return z
    .string(message)
    .transform((value) => value.replace(/T\d\d:\d\d.*$/, ''))
    .pipe(z.iso.date(message));
}

const httpUrl = z.url({ protocol: /^https?$/ });

const isWebUrl = (value: string): boolean =>
  httpUrl.safeParse(value).success && /^https?:\/\//i.test(value);

export function webUrl(label: string): z.ZodString {
  return text(label, MAX_URL_LENGTH).refine(
    isWebUrl,
    ruleMessage('{{label}} must be a link that starts with http:// or https://.', { label }),
  );
}

/** One of our uploads, or a link to another site. */
export function mediaUrl(label: string): z.ZodString {
  return text(label, MAX_URL_LENGTH).refine(
    (value) => /^\/api\/media\/[\w-]+\.\w+$/.test(value) || isWebUrl(value),
    ruleMessage(
      '{{label}} must be an uploaded file or a link that starts with http:// or https://.',
      { label },
    ),
  );
}

export function referenceId(label: string, list: ReferenceListName): z.ZodNumber {
  const message = ruleMessage('{{label}} must be one from its list.', { label });
  return z.number(message).refine((value) => findReference(list, value) !== null, message);
}

export const latitude = decimal('Latitude', -90, 90);
export const longitude = decimal('Longitude', -180, 180);

export const referenceItem = z.object({
  id: z.int(),
  name: z.string(),
  description: z.string().nullish(),
  imageURL: z.string().nullish(),
});

export const messageAnswer = z.object({ message: z.string() });
