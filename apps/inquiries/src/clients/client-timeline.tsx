import { Timeline, useAction, type TimelineStep } from '@agent-panel/ui/core';
import {
  CONTACT_OUTCOME_LABELS,
  TitledBox,
  useAed,
  recordStyles as styles,
} from '@agent-panel/ui/deals';
import type { PersonNote, PersonPage } from '@agent-panel/validation/clients';
import type { ClientEvent } from '@agent-panel/validation/deals';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDeleteNoteMutation } from '../messages/messages-api';
import { NoteBox } from './note-box';
import { withNotes } from './note-steps';

const STEPS: Record<ClientEvent['kind'], { label: string } & Pick<TimelineStep, 'color'>> = {
  lead: { label: 'Got in touch' },
  note: { label: 'Note', color: 'gray' },
  called: { label: 'Called', color: 'gray' },
  messaged: { label: 'Messaged', color: 'gray' },
  emailed: { label: 'Emailed', color: 'gray' },
  instruction: { label: 'Instructed you as its owner' },
  shortlist: { label: 'Shortlist made', color: 'gray' },
  liked: { label: 'Liked', color: 'green' },
  disliked: { label: 'Did not like', color: 'red' },
  comment: { label: 'Commented' },
  'viewing-asked': { label: 'Asked for a viewing', color: 'green' },
  viewing: { label: 'Viewing' },
  interested: { label: 'Viewed it, and is interested', color: 'green' },
  undecided: { label: 'Viewed it, and is undecided' },
  'not-interested': { label: 'Viewed it, and is not interested', color: 'red' },
  'no-show': { label: 'Did not come to the viewing', color: 'red' },
  offer: { label: "Client's offer" },
  'counter-offer': { label: "Owner's counter-offer" },
  won: { label: 'Deal won', color: 'green' },
  lost: { label: 'Deal lost', color: 'red' },
  'price-agreed': { label: 'Agreed to a new price', color: 'green' },
};

function Step({
  event: { kind, listingName, text, amount, outcome },
}: {
  event: ClientEvent;
}): ReactNode {
  const { t } = useTranslation();

  const aed = useAed();
  return (
    <div className={styles.words}>
      <strong>
        {t(STEPS[kind].label)}
        {outcome && ` · ${t(CONTACT_OUTCOME_LABELS[outcome])}`}
        {amount !== null && ` · ${aed(amount)}`}
      </strong>
      {listingName && <bdi>{listingName}</bdi>}
      {text && <bdi className={styles.said}>{text}</bdi>}
    </div>
  );
}

export function ClientTimeline({
  page: { contact, timeline, work },
}: {
  page: PersonPage;
}): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [deleteNote] = useDeleteNoteMutation();
  const askToDelete = ({ id, text }: PersonNote): Promise<boolean> =>
    act(() => deleteNote(id), {
      ask: { title: t('Delete this note?'), content: text, okText: t('Delete'), isDanger: true },
    });
  const steps = withNotes(
    timeline.map((event) => ({
      color: STEPS[event.kind].color,
      at: event.at,
      content: <Step event={event} />,
    })),
    work.notes,
    (note) =>
      note.sender === null && (
        <Button type="link" size="small" onClick={() => askToDelete(note)}>
          {t('Delete')}
        </Button>
      ),
  );

  return (
    <TitledBox title={t('Timeline')}>
      <NoteBox contactId={contact.id} hasChat={work.notes.some(({ sender }) => sender !== null)} />
      {steps.length === 0 ? (
        <p className={styles.quiet}>{t('Nothing has happened yet.')}</p>
      ) : (
        <Timeline maxHeight={520} steps={steps} />
      )}
    </TitledBox>
  );
}
