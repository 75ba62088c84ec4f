import { foldForSearch, phrase } from '@agent-panel/domain/core';
import { MAX_ID } from '@agent-panel/validation/core';
import { isLogicNode, type ComparisonNode, type ExpressionNode } from '@rsql/ast';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { badFilter, parseFilter } from './parse-filter';

export type Condition = RawBuilder<SqlBool>;

/** A column's name, or an expression. */
type Column = string | RawBuilder<unknown>;

export interface FilterField {
  column: Column;
  /** `folded` is a column that holds `foldForSearch` text; only it takes `=like=`. */
  type: 'integer' | 'decimal' | 'text' | 'folded';
  /** Answers `=like=*text*` in place of the column. */
  contains?(text: string): Condition;
}

/** The selectors that a route allows, each with the column behind it. */
export type FilterFields = Record<string, FilterField>;

const SQL_OPERATORS = new Map([
  ['==', '='],
  ['!=', '<>'],
  ['<', '<'],
  ['<=', '<='],
  ['>', '>'],
  ['>=', '>='],
  ['=lt=', '<'],
  ['=le=', '<='],
  ['=gt=', '>'],
  ['=ge=', '>='],
]);

const escapeLike = (text: string): string => text.replace(/[!%_]/g, '!$&');

const operand = (column: Column): RawBuilder<unknown> =>
  typeof column === 'string' ? sql.ref(column) : column;

const like = (column: Column, pattern: string): Condition =>
  sql`${operand(column)} like ${pattern} escape '!'`;

/** Whether a folded column contains what the user typed. */
export function containsText(column: Column, text: string): Condition {
  return like(column, `%${escapeLike(foldForSearch(text))}%`);
}

function typedValue(selector: string, { type }: FilterField, value: string): string | number {
  if (type === 'text') return value;
  if (type === 'folded') return foldForSearch(value);
  if (type === 'decimal' && /^-?\d{1,15}(\.\d{1,20})?$/.test(value)) return Number(value);
  if (type === 'integer' && /^-?\d+$/.test(value) && Math.abs(Number(value)) <= MAX_ID)
    return Number(value);
  throw badFilter(
    `${selector} takes a ${type === 'integer' ? 'whole ' : ''}number, not "${value}".`,
  );
}

function comparison(
  { left: { selector }, operator, right: { value } }: ComparisonNode,
  fields: FilterFields,
): Condition {
  const field = Object.hasOwn(fields, selector) ? fields[selector] : undefined;
  if (!field)
    throw badFilter(
      phrase('Unknown filter field "{{selector}}". Use one of: {{value}}.', {
        selector,
        value: Object.keys(fields).join(', '),
      }),
    );
  const column = operand(field.column);

  if (operator === '=in=' || operator === '=out=') {
    const values = sql.join([value].flat().map((item) => typedValue(selector, field, item)));
    return operator === '=in='
      ? sql`${column} in (${values})`
      : sql`(${column} not in (${values}) or ${column} is null)`;
  }
  if (Array.isArray(value))
    throw badFilter(
      phrase('{{selector}}{{operator}} takes one value, not a list.', { selector, operator }),
    );
  if (operator === '=like=' && field.type === 'folded') {
    const [, text] = /^\*([^*]*)\*$/.exec(value) ?? [];
    if (field.contains && text !== undefined) return field.contains(text);
    return like(field.column, escapeLike(foldForSearch(value)).replace(/\*+/g, '%'));
  }

  const sqlOperator = SQL_OPERATORS.get(operator);
  if (!sqlOperator)
    throw badFilter(
      phrase('{{selector}} does not take the operator {{operator}}.', { selector, operator }),
    );
  const test = sql<SqlBool>`${column} ${sql.raw(sqlOperator)} ${typedValue(selector, field, value)}`;
  return operator === '!=' ? sql`(${test} or ${column} is null)` : test;
}

function expression(node: ExpressionNode, fields: FilterFields): Condition {
  if (!isLogicNode(node)) return comparison(node, fields);
  const joiner = sql.raw(node.operator === ';' || node.operator === 'and' ? 'and' : 'or');
  return sql`(${expression(node.left, fields)} ${joiner} ${expression(node.right, fields)})`;
}

/** One parenthesised condition: ANDed with a route's own rule, it can narrow that rule and never widen it. */
export function filterToSql(search: string | undefined, fields: FilterFields): Condition {
  return search?.trim() ? expression(parseFilter(search), fields) : sql`1 = 1`;
}
