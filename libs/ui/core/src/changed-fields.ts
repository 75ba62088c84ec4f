/**
 * Only what a form has changed, so that saving it undoes nothing that someone else changed
 * meanwhile. A choice that was cleared is undefined in a form, and null for the server.
 */
export function changedFields<Values extends object>(
  values: Values,
  opened: { [Name in keyof Values]?: unknown },
): Partial<Values> {
  const changed = Object.entries(values)
    .map(([name, value]: [string, unknown]) => [name, value ?? null] as const)
    .filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(opened[name as keyof Values]),
    );
  return Object.fromEntries(changed) as Partial<Values>;
}
