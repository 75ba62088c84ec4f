import { nameWords } from '@agent-panel/domain/core';
import { CLIENT_LIMITS } from '@agent-panel/domain/deals';
import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import { emailAddress, phoneNumber, readPhone, text } from '@agent-panel/validation/core';
import type { ZodType } from 'zod';
import { checked, flagIn, listIn, type LeadCells } from './lead-cells';
import type { LeadRow } from './lead-schemas';
import type { Spare } from './match-lead-columns';

export type FilledSpare = Spare & { text: string };

const NAME = text('Name', LEAD_LIMITS.name);
const EMAIL = emailAddress('Email');
const TAG = text('Tags', CLIENT_LIMITS.label);
const NATIONALITY = text('Nationality', CLIENT_LIMITS.label);
const LANGUAGE = text('Language', CLIENT_LIMITS.label);

interface Address {
  rule: ZodType<string>;
  read(cell: string): (string | null)[];
}

/** Meta writes `p:` before a number, and a spreadsheet `.0` after it. */
const onePhone = (part: string): string | null =>
  readPhone(part.replace(/^(p|tel):/i, '').replace(/^(\+?\d{7,})[.,]0+$/, '$1'));

function phonesIn(cell: string): (string | null)[] {
  // A slash or a comma may also stand inside one number.
  const whole = onePhone(cell);
  return whole ? [whole] : listIn(cell, /:::|[,;|/\n،]| or /).map(onePhone);
}

const ADDRESSES: Record<'phone' | 'email', Address> = {
  phone: { rule: phoneNumber('Phone'), read: phonesIn },
  email: {
    rule: EMAIL,
    read: (cell) =>
      listIn(cell, /:::|[,;|\n]| \/ /).map((part) => EMAIL.safeParse(part).data ?? null),
  },
};

/** The matched column's come first. A cell that is not all read is kept as a note. */
function addressesOf(row: LeadCells, column: 'phone' | 'email', spares: FilledSpare[]): string[] {
  const { rule, read } = ADDRESSES[column];
  function inCell(header: string, cell: string): string[] {
    const found = cell ? read(cell) : [];
    if (found.includes(null)) row.keep(header, cell);
    return found.filter((address) => address !== null);
  }
  const own = inCell(row.header(column), row.cell(column));
  if (own.length === 0) checked(row, column, rule);
  const more = spares.flatMap(({ holds, header, text }) =>
    holds === column ? inCell(header, text) : [],
  );
  return [...new Set([...own, ...more])];
}

/** The name's column may hold all of it, or only the first name. */
function nameOf({ cell }: LeadCells): string {
  const [name, first, middle, last] = [
    cell('name'),
    cell('firstName'),
    cell('middleName'),
    cell('lastName'),
  ];
  const isWhole = (): boolean =>
    first !== '' || nameWords(last).every((word) => nameWords(name).includes(word));
  if (name && (!last || isWhole())) return name;
  return [name || first, middle, last].filter(Boolean).join(' ');
}

export function readPerson(
  row: LeadCells,
  spares: FilledSpare[],
  isOptional: boolean,
): Pick<LeadRow, 'name' | 'phone' | 'email' | 'details'> {
  const said = nameOf(row);
  const isNamed =
    said !== '' || !isOptional || row.cell('phone') !== '' || row.cell('email') !== '';
  if (isNamed && !said) row.fault('name', NAME.safeParse('').error?.issues[0]?.message ?? '');
  const name = checked(row, 'name', NAME, said) ?? '';
  const [phone = null, ...phones] = addressesOf(row, 'phone', spares);
  const [email = null, ...emails] = addressesOf(row, 'email', spares);
  if (!isOptional && !phone && !email && !row.cell('phone') && !row.cell('email'))
    row.fault('phone', 'Give a phone number or an email address.');
  // Google's own groups begin with a star.
  const tags = listIn(row.cell('tags')).filter((tag) => !/^(\* |myContacts$)/.test(tag));
  if (tags.length > CLIENT_LIMITS.tags) row.keep(row.header('tags'), row.cell('tags'));
  return {
    ...{ name, phone, email },
    details: {
      phones,
      emails,
      tags: tags.flatMap((tag) => checked(row, 'tags', TAG, tag) ?? []),
      nationality: checked(row, 'nationality', NATIONALITY),
      language: checked(row, 'language', LANGUAGE),
      doNotContact: flagIn(row, 'doNotContact') ?? false,
    },
  };
}
