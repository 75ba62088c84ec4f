import type * as z from 'zod';

/** What was typed, or an error that says what is wrong with it. */
export function checked<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const { data, error } = schema.safeParse(input);
  if (!error) return data;
  const faults = error.issues.map(({ path, message }) => [...path.slice(0, 1), message].join(': '));
  throw new Error(faults.join(' '));
}
