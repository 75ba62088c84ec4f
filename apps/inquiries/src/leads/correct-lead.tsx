import { changedFields, FormDialog, RowButton } from '@agent-panel/ui/core';
import type { Inquiry, LeadDetails } from '@agent-panel/validation/leads';
import { EditOutlined } from '@ant-design/icons';
import { Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCorrectLeadMutation } from '../leads-api';
import { ContactFields } from './contact-fields';
import { ListingSelect } from './listing-select';
import { ProjectField } from './project-field';

export function CorrectLead({ inquiry }: { inquiry: Inquiry }): ReactNode {
  const { t } = useTranslation();
  const [correctLead] = useCorrectLeadMutation();
  const [opened, setOpened] = useState<Inquiry>();

  return (
    <>
      <RowButton onClick={() => setOpened(inquiry)}>
        <EditOutlined aria-hidden />
        {t('Edit Details')}
      </RowButton>
      {opened && (
        <FormDialog<LeadDetails>
          title={t('Edit Details')}
          description={t('The timeline keeps whatever you replace.')}
          submitLabel={t('Save Details')}
          success={t('Details updated')}
          initialValues={opened}
          send={(values) =>
            correctLead({ id: opened.id, body: changedFields(values, opened) }).unwrap()
          }
          onClose={() => setOpened(undefined)}
        >
          <ContactFields />
          <Form.Item name="propertyId" label={t('Property')}>
            <ListingSelect savedName={opened.propertyName} />
          </Form.Item>
          <ProjectField savedName={opened.aboutProjectId ? opened.propertyName : undefined} />
        </FormDialog>
      )}
    </>
  );
}
