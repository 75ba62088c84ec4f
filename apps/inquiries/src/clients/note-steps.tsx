import type { TimelineStep } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { PersonNote } from '@agent-panel/validation/clients';
import { WhatsAppOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';

/** One timeline, newest first: the steps keep their order, and each note or message goes in at its time. */
export function withNotes(
  steps: TimelineStep[],
  notes: PersonNote[],
  actionOf?: (note: PersonNote) => ReactNode,
): TimelineStep[] {
  const stepOf = (note: PersonNote): TimelineStep => ({
    at: note.at,
    color: note.sender === null ? 'gray' : 'green',
    by: [note.sender ?? note.authorName],
    content: (
      <p dir="auto" className={styles.said}>
        {note.sender !== null && <WhatsAppOutlined aria-hidden />} {note.text} {actionOf?.(note)}
      </p>
    ),
  });
  const merged = [];
  let rest = notes;
  for (const step of steps) {
    const newer = rest.filter(({ at }) => at > (step.at ?? ''));
    merged.push(...newer.map(stepOf), step);
    rest = rest.slice(newer.length);
  }
  return [...merged, ...rest.map(stepOf)];
}
