type Value = string | number;

/** Quoted, so that whatever a user types stays one value. */
function literal(value: Value): string {
  return typeof value === 'number' ? String(value) : `"${value.replace(/["\\]/g, '\\$&')}"`;
}

export function equals(field: string, value: Value): string {
  return `${field}==${literal(value)}`;
}

export function atMost(field: string, value: Value): string {
  return `${field}<=${literal(value)}`;
}

export function oneOf(field: string, values: Value[]): string {
  return `${field}=in=(${values.map(literal).join(',')})`;
}

/** Asterisks are the filter's wildcard, so typed ones are dropped. Blank text filters nothing. */
export function contains(field: string, text: string): string | undefined {
  const term = text.replaceAll('*', '').trim();
  return term ? `${field}=like=${literal(`*${term}*`)}` : undefined;
}

export function allOf(...filters: (string | false | undefined)[]): string {
  return filters.filter(Boolean).join(';');
}

export function anyOf(...filters: string[]): string {
  return `(${filters.join(',')})`;
}
