import { focusOnOpen, FormDialog } from '@agent-panel/ui/core';
import { Button, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAddAgencyMutation, type NewAgency } from './firms-api';

export function AddAgencyButton(): ReactNode {
  const { t } = useTranslation();
  const [addAgency] = useAddAgencyMutation();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button type="primary" onClick={() => setIsOpen(true)}>
        {t('Add Firm')}
      </Button>
      {isOpen && (
        <FormDialog<NewAgency>
          title={t('Add Firm')}
          description={t("This makes the firm's own account, which is its first manager.")}
          submitLabel={t('Save')}
          success={t('Saved')}
          send={(agency) => addAgency(agency).unwrap()}
          onClose={() => setIsOpen(false)}
        >
          <Form.Item name="name" label={t("The firm's name")}>
            <Input ref={focusOnOpen} dir="auto" />
          </Form.Item>
          <Form.Item name="email" label={t('Email')}>
            <Input type="email" autoComplete="off" />
          </Form.Item>
          <Form.Item name="password" label={t('Password')} extra={t('At least 10 characters.')}>
            <Input.Password autoComplete="new-password" />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
