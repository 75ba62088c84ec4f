import { FormDialog } from '@agent-panel/ui/core';
import type { Inquiry, LeadDetails } from '@agent-panel/validation/leads';
import { EditOutlined } from '@ant-design/icons';
import { Button, Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCorrectLeadMutation } from '../leads-api';
import { ContactFields } from './contact-fields';
import { ListingSelect } from './listing-select';

export function CorrectLead({ inquiry }: { inquiry: Inquiry }): ReactNode {
  const { t } = useTranslation();
  const [correctLead] = useCorrectLeadMutation();
  const [isOpen, setIsOpen] = useState(false);
  const { id, name, phone, email, propertyId, propertyName } = inquiry;

  return (
    <>
      <Button icon={<EditOutlined aria-hidden />} onClick={() => setIsOpen(true)}>
        {t('Edit Details')}
      </Button>
      {isOpen && (
        <FormDialog<LeadDetails>
          title={t('Edit Details')}
          description={t('The timeline keeps whatever you replace.')}
          submitLabel={t('Save Details')}
          success={t('Details updated')}
          initialValues={{ name, phone, email, propertyId }}
          send={(body) => correctLead({ id, body }).unwrap()}
          onClose={() => setIsOpen(false)}
        >
          <ContactFields />
          <Form.Item name="propertyId" label={t('Property')}>
            <ListingSelect savedName={propertyName} />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
