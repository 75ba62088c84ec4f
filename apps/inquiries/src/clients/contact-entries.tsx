import { useHost } from '@agent-panel/remote-kit';
import { DecisionButton, useAction } from '@agent-panel/ui/core';
import { TitledBox, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Contact, ContactEntry } from '@agent-panel/validation/deals';
import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSeparateMutation } from './clients-api';
import { MergeDialog } from './merge-dialog';

function EntryRow({ entry, isAlone }: { entry: ContactEntry; isAlone: boolean }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const { openSection } = useHost().navigation;
  const [separate] = useSeparateMutation();
  const { id, inquiryId, listingId, listingName, name, phone, email } = entry;
  const open = (): void =>
    inquiryId
      ? openSection('inquiries', { open: inquiryId })
      : openSection('clients', { tab: 'owners', listing: listingId ?? undefined });

  return (
    <li>
      <button type="button" className={styles.words} onClick={open}>
        <strong>
          {inquiryId ? t('Lead') : t('Owner')}
          {listingName && ' · '}
          <bdi>{listingName}</bdi>
        </strong>
        <span className={styles.quiet}>
          <bdi>{name}</bdi> · <bdi dir="ltr">{[phone, email].filter(Boolean).join(' · ')}</bdi>
        </span>
      </button>
      {!isAlone && (
        <DecisionButton
          size="small"
          onClick={() => act(() => separate(id), { success: t('It is now a client of its own') })}
        >
          {t('Not the Same Person')}
        </DecisionButton>
      )}
    </li>
  );
}

/** The records that a contact is made of, and the ways to join two contacts or part one. */
export function ContactEntries({ contact }: { contact: Contact }): ReactNode {
  const { t } = useTranslation();
  const [isMerging, setIsMerging] = useState(false);
  const { entries, duplicates } = contact;
  return (
    <TitledBox
      title={t('Leads and listings')}
      action={
        <Button size="small" onClick={() => setIsMerging(true)}>
          {t('Merge a Duplicate')}
        </Button>
      }
    >
      {duplicates.length > 0 && (
        <Alert
          showIcon
          type="info"
          title={t('Another client has the same name, phone or email.')}
        />
      )}
      {entries.length === 0 && (
        <p className={styles.quiet}>{t('A lead or an owner with their phone will show here.')}</p>
      )}
      <ul className={styles.rows}>
        {entries.map((entry) => (
          <EntryRow key={entry.id} entry={entry} isAlone={entries.length === 1} />
        ))}
      </ul>
      {isMerging && <MergeDialog contact={contact} onClose={() => setIsMerging(false)} />}
    </TitledBox>
  );
}
