import { useHost } from '@agent-panel/remote-kit';
import { focusOnOpen, FormDialog } from '@agent-panel/ui/core';
import type { NewFirm } from '@agent-panel/validation/firms';
import { Button, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAddAgencyMutation } from './firms-api';

export function AddAgencyButton(): ReactNode {
  const { t } = useTranslation();
  const { events } = useHost();
  const [addAgency] = useAddAgencyMutation();
  const [isOpen, setIsOpen] = useState(false);

  async function send(firm: NewFirm): Promise<void> {
    await addAgency(firm).unwrap();
    // The admin is now its manager, which opens more sections.
    events.emit('profile.changed');
  }

  return (
    <>
      <Button type="primary" onClick={() => setIsOpen(true)}>
        {t('Add Firm')}
      </Button>
      {isOpen && (
        <FormDialog<NewFirm>
          title={t('Add Firm')}
          description={t(
            'The firm approves its own listings. You become its manager, unless you already manage another.',
          )}
          submitLabel={t('Save')}
          success={t('Saved')}
          send={send}
          onClose={() => setIsOpen(false)}
        >
          <Form.Item name="name" label={t("The firm's name")}>
            <Input ref={focusOnOpen} dir="auto" />
          </Form.Item>
          <Form.Item name="email" label={t('Email')}>
            <Input type="email" autoComplete="off" />
          </Form.Item>
          <Form.Item
            name="password"
            label={t('Password')}
            extra={t(
              "Optional: at least 10 characters, if someone is to sign in with the firm's own email.",
            )}
          >
            <Input.Password autoComplete="new-password" />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
