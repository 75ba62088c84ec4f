import { FormDialog } from '@agent-panel/ui/core';
import { SearchSelect } from '@agent-panel/ui/deals';
import type { Contact } from '@agent-panel/validation/deals';
import { Form } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGE_SIZE } from '../inquiries-api';
import { useContactsQuery, useMergeMutation } from './clients-api';

export function MergeDialog({
  contact,
  onClose,
}: {
  contact: Contact;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const [merge] = useMergeMutation();

  /** Until something is typed, the likely duplicates come first. */
  function useOthers(q: string) {
    const query = useContactsQuery({ q, size: PAGE_SIZE });
    const found = [...(q ? [] : contact.duplicates), ...(query.data?.content ?? [])];
    const others = new Map(
      found.filter(({ id }) => id !== contact.id).map((other) => [other.id, other]),
    );
    const data = [...others.values()].map(({ id, name, phone, email }) => ({
      value: id,
      label: name,
      detail: phone ?? email ?? '',
    }));
    return { ...query, data };
  }

  return (
    <FormDialog<{ contactId: number }>
      title={t('Merge a Duplicate')}
      description={t(
        'Its leads and listings join this timeline. Each keeps its own name and phone, and can be parted again.',
      )}
      submitLabel={t('Merge')}
      success={t('Clients merged')}
      send={({ contactId }) => merge({ id: contact.id, contactId }).unwrap()}
      onClose={onClose}
    >
      <Form.Item required name="contactId" label={t('The same person as')}>
        <SearchSelect useChoices={useOthers} />
      </Form.Item>
    </FormDialog>
  );
}
