import { differingPart } from './differing-part';

const TEXT = Array.from({ length: 30 }, (_, index) => `w${index}`).join(' ');

it.each([
  ['a short text whole', 'Sea view', 'Park view', 'Sea view'],
  [
    'the words around a change',
    TEXT,
    TEXT.replace('w12', 'x'),
    '… w10 w11 w12 w13 w14 w15 w16 w17 …',
  ],
  ['the start of a new text', TEXT, '', 'w0 w1 w2 w3 w4 w5 w6 w7 …'],
  ['the end of a text that was added to', TEXT, `${TEXT} more`, '… w28 w29'],
])('shows %s', (_case, text, other, part) => expect(differingPart(text, other)).toBe(part));
