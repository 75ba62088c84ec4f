import { createHash } from 'node:crypto';
import dayjs from 'dayjs';
import timezone from 'dayjs/plugin/timezone';
import utc from 'dayjs/plugin/utc';
import { parseDigits } from 'libphonenumber-js';

dayjs.extend(utc);
dayjs.extend(timezone);

export interface ChatMessage {
  sender: string;
  text: string;
  at: string;
  digest: string;
}

/** Android writes `05/06/2027, 4:30 pm - Name: text`, and an iPhone `[05/06/2027, 16:30:12] Name: text`. */
const START =
  /^\[?(\p{Nd}{1,4})[/.-](\p{Nd}{1,2})[/.-](\p{Nd}{2,4})[,،]?\s(\p{Nd}{1,2})[:.](\p{Nd}\p{Nd})(?:[:.](\p{Nd}\p{Nd}))?\s?([ap]\.?\s?m\.?|[صم])?(?:\]|\s-)\s(.*)$/iu;
const SAID = /^([^:]{1,100}): (.*)$/su;
/** An iPhone gives WhatsApp's own notices a sender, and starts them with this mark, as it does attachments. */
const NOTICE = /^\u200e?\[[^\]]*\][^:]*: \u200e(?!.*(?:omitted|<))/u;

interface Line {
  year: number;
  /** Day and month, in the order in which they are written. */
  parts: [number, number];
  isYearFirst: boolean;
  seconds: number;
  rest: string;
}

function readStart(line: string): Line | undefined {
  const found = START.exec(line.replace(/\p{Cf}/gu, ''));
  if (!found) return undefined;
  const [a = 0, b = 0, c = 0, hour = 0, minute = 0, second = 0] = found
    .slice(1, 7)
    .map((part = '') => Number(parseDigits(part)));
  const [half, rest = ''] = found.slice(7);
  const hours = half ? (hour % 12) + (/^[pم]/i.test(half) ? 12 : 0) : hour;
  const isYearFirst = a > 31;
  return {
    year: 2000 + ((isYearFirst ? a : c) % 100),
    parts: isYearFirst ? [b, c] : [a, b],
    isYearFirst,
    seconds: (hours * 60 + minute) * 60 + second,
    rest: NOTICE.test(line) ? '' : rest,
  };
}

/** As if the phone's clock were UTC. NaN for a day that does not exist. */
function clockOf(
  { year, parts: [first, second], isYearFirst, seconds }: Line,
  isDayFirst: boolean,
): number {
  const [day, month] = isDayFirst && !isYearFirst ? [first, second] : [second, first];
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 ? date.getTime() + seconds * 1000 : NaN;
}

/** The order in which every date exists, and fewest are out of sequence or still to come. Otherwise the UAE's. */
function isDayFirstIn(lines: Line[]): boolean {
  const tomorrow = dayjs().add(1, 'day').valueOf();
  function faults(isDayFirst: boolean): number {
    const times = lines.map((line) => clockOf(line, isDayFirst));
    if (times.some(Number.isNaN)) return Infinity;
    return times.filter((time, index) => time > tomorrow || time < (times[index - 1] ?? 0)).length;
  }
  return faults(true) <= faults(false);
}

/** The messages of WhatsApp's "Export chat", without its own notices. `timeZone` is the phone's. */
export function readChat(file: string, timeZone: string): ChatMessage[] {
  const lines: Line[] = [];
  for (const line of file.replaceAll('\0', '').split(/\r\n?|\n/)) {
    const [start, last] = [readStart(line), lines.at(-1)];
    if (start) lines.push(start);
    else if (last?.rest) last.rest += `\n${line.replace(/\p{Cf}/gu, '')}`;
  }
  const isDayFirst = isDayFirstIn(lines);
  const seen = new Map<string, number>();
  const offsets = new Map<string, number>();

  /** Looked up once for each day, since that is slow. */
  function inUtc(clock: number): string {
    const day = new Date(clock).toISOString().slice(0, 10);
    const minutes = offsets.get(day) ?? dayjs.tz(`${day} 12:00`, timeZone).utcOffset();
    offsets.set(day, minutes);
    return new Date(clock - minutes * 60_000).toISOString();
  }

  return lines.flatMap((line) => {
    const [, sender, said] = SAID.exec(line.rest) ?? [];
    const [text, clock] = [said?.trim(), clockOf(line, isDayFirst)];
    if (!sender || !text || Number.isNaN(clock)) return [];
    // Without what another export may write differently: the sender's name, the seconds, and the order of day and month.
    const key = JSON.stringify([
      line.year,
      line.parts.toSorted((a, b) => a - b),
      Math.floor(line.seconds / 60),
      text,
    ]);
    const repeat = seen.get(key) ?? 0;
    seen.set(key, repeat + 1);
    const digest = createHash('sha256').update(`${repeat}${key}`).digest('base64url');
    return { sender: sender.replace(/^~\s?/, ''), text, at: inUtc(clock), digest };
  });
}
