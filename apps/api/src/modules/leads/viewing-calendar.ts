import type { Inquiry, Task } from '@agent-panel/validation/leads';
import dayjs from 'dayjs';
import {
  ICalAlarmType,
  ICalCalendar,
  ICalEventStatus,
  ICalEventTransparency,
} from 'ical-generator';
import type { ViewingRow } from './viewing-store';

const REMINDER_SECONDS = 3600;
const REFRESH_SECONDS = 15 * 60;
const TASK_MINUTES = 15;

/** The library escapes line breaks and separators. RFC 5545 has no way to write other controls. */
const printable = (text: string): string => text.replace(/(?![\r\n\t])\p{Cc}/gu, ' ');

const joined = (parts: string[], separator: string): string =>
  printable(parts.filter(Boolean).join(separator));

type Prospect = Pick<Inquiry, 'name' | 'phone' | 'email' | 'propertyName'>;

function addEvent(calendar: ICalCalendar, viewing: ViewingRow & Prospect): void {
  const summary = `Viewing: ${joined([viewing.name, viewing.listingName ?? viewing.propertyName], ', ')}`;
  calendar.createEvent({
    id: viewing.uid,
    sequence: viewing.revision,
    stamp: new Date(viewing.updatedAt),
    start: new Date(viewing.startsAt),
    end: dayjs(viewing.startsAt).add(viewing.minutes, 'minute').toDate(),
    summary,
    description: joined([viewing.name, viewing.phone, viewing.email], '\n'),
    location: viewing.place && printable(viewing.place),
    status: viewing.cancelledAt ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    alarms: viewing.cancelledAt
      ? []
      : [{ type: ICalAlarmType.display, trigger: REMINDER_SECONDS, description: summary }],
  });
}

function addTask(
  calendar: ICalCalendar,
  { id, title, clientName, listingName, dueAt }: Task,
): void {
  calendar.createEvent({
    id: `task-${id}@agent-panel`,
    start: new Date(dueAt),
    end: dayjs(dueAt).add(TASK_MINUTES, 'minute').toDate(),
    summary: joined([title, clientName ?? listingName ?? ''], ': '),
    transparency: ICalEventTransparency.TRANSPARENT,
  });
}

/** What a subscription has, and the file of one viewing does not. */
interface Feed {
  name: string;
  tasks: Task[];
}

/** An RFC 5545 file, in UTC. It leaves the notes out, as it may be sent on to the prospect. */
export function viewingCalendar(viewings: (ViewingRow & Prospect)[], feed?: Feed): string {
  const calendar = new ICalCalendar({ prodId: '//Agent Panel//Viewings//EN' });
  for (const viewing of viewings) addEvent(calendar, viewing);
  if (feed) calendar.name(printable(feed.name).replace(/[\r\n]/g, ' ')).ttl(REFRESH_SECONDS);
  for (const task of feed?.tasks ?? []) addTask(calendar, task);
  // The library leaves the last line unended.
  return `${calendar.toString()}\r\n`;
}
