export const TEMPLATE_FIELDS = ['client', 'agent', 'listing', 'link', 'time', 'place'] as const;
export type TemplateValues = Partial<Record<(typeof TEMPLATE_FIELDS)[number], string | null>>;

const FIELD = /\{(\w+)\}/g;

export const fieldsIn = (text: string): string[] =>
  [...text.matchAll(FIELD)].map(([, name = '']) => name);

/** A line with a field that has no value is left out. Null if that is the first: the template does not fit. */
export function fillTemplate(text: string, values: TemplateValues): string | null {
  const valueOf = (name: string): string => values[name as keyof TemplateValues] ?? '';
  const isFilled = (line: string): boolean => fieldsIn(line).every(valueOf);
  const lines = text.split('\n');
  if (!isFilled(lines[0] ?? '')) return null;
  return lines
    .filter(isFilled)
    .join('\n')
    .replace(FIELD, (_field, name: string) => valueOf(name));
}
