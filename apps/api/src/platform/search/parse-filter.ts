import { phrase, type Message } from '@agent-panel/domain/core';
import type { ExpressionNode } from '@rsql/ast';
import { parse } from '@rsql/parser';
import { badField, type HttpError } from '../http/http-error';

const MAX_DEPTH = 8;

const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/gs;

// `name=like=*sea view*` is not RSQL, but clients send it: its asterisks delimit the value.
const QUOTED_OR_BARE_LIKE = new RegExp(`${QUOTED.source}|=like=(\\*[^*]*\\*)(?=$|[\\s;,)])`, 'gs');

export function badFilter(message: Message): HttpError {
  return badField('search', message);
}

function quoteBareLikes(filter: string): string {
  return filter.replace(QUOTED_OR_BARE_LIKE, (whole, bare?: string) =>
    bare === undefined ? whole : `=like="${bare.replace(/["\\]/g, '\\$&')}"`,
  );
}

function refuseDeepNesting(filter: string): void {
  let depth = 0;
  for (const character of filter.replace(QUOTED, '')) {
    if (character === '(') depth += 1;
    if (character === ')') depth -= 1;
    if (depth > MAX_DEPTH)
      throw badFilter(
        phrase('A filter can be nested at most {{limit}} levels deep.', { limit: MAX_DEPTH }),
      );
  }
}

export function parseFilter(search: string): ExpressionNode {
  if (search.includes('\0')) throw badFilter('A filter cannot contain a null character.');
  const filter = quoteBareLikes(search);
  refuseDeepNesting(filter);
  try {
    return parse(filter);
  } catch (error) {
    throw badFilter(
      phrase('The filter is malformed. {{message}}', { message: (error as Error).message }),
    );
  }
}
