import { useHost } from '@agent-panel/remote-kit';
import { FormDialog, toast } from '@agent-panel/ui/core';
import { RecordDialog, SearchSelect } from '@agent-panel/ui/deals';
import { Form } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useContactsQuery } from '../clients/clients-api';
import { PAGE_SIZE } from '../inquiries-api';
import { AddLeadDialog } from '../leads/add-lead-dialog';
import { useAddChatMutation } from './messages-api';
import { takeShared, type Shared } from './take-shared';

function useClientChoices(q: string) {
  const query = useContactsQuery({ q, size: PAGE_SIZE });
  return {
    ...query,
    data: query.data?.content.map(({ id, name, phone, email }) => ({
      value: id,
      label: name,
      detail: phone ?? email ?? '',
    })),
  };
}

function SharedChat({ file, onClose }: { file: File; onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const { openSection } = useHost().navigation;
  const [addChat] = useAddChatMutation();

  async function send({ contactId }: { contactId: number }): Promise<number> {
    const { added } = await addChat({ id: contactId, file }).unwrap();
    toast.success(t('Messages added: {{total}}', { total: added }));
    return contactId;
  }

  return (
    <FormDialog
      title={t('Add WhatsApp Chat')}
      description={file.name}
      submitLabel={t('Add to Timeline')}
      send={send}
      onSaved={(id) => {
        onClose();
        openSection('clients', { open: id });
      }}
      onClose={onClose}
    >
      <Form.Item
        name="contactId"
        label={t('Client')}
        rules={[{ required: true, message: t('Choose a client.') }]}
      >
        <SearchSelect useChoices={useClientChoices} />
      </Form.Item>
    </FormDialog>
  );
}

/** What another app shared with this one: a chat joins a client's timeline, and anything else starts a lead. */
export function SharedDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const [taking] = useState(takeShared);
  const [shared, setShared] = useState<Shared | null>();
  useEffect(() => void taking.then(setShared), [taking]);

  if (shared === undefined) return null;
  if (shared === null)
    return (
      <RecordDialog title={t('Nothing was shared')} onClose={onClose}>
        {t('Share the message, contact or chat again.')}
      </RecordDialog>
    );
  return 'chat' in shared ? (
    <SharedChat file={shared.chat} onClose={onClose} />
  ) : (
    <AddLeadDialog shared={shared.text} />
  );
}
