import { inquiryInput } from '@agent-panel/validation/leads';
import type { PublicListing } from '@agent-panel/validation/marketplace';
import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ContactFields } from '../contact-fields';
import { linkTags } from '../link-tags';
import { useSendInquiryMutation } from '../marketplace-api';
import { VisitorForm } from '../visitor-form';

const typedFields = inquiryInput.omit({ propertyId: true, utm_source: true, utm_campaign: true });

export function InquiryForm({ listing }: { listing: PublicListing }): ReactNode {
  const { t } = useTranslation();
  const [send] = useSendInquiryMutation();
  return (
    <VisitorForm
      schema={typedFields}
      initialValues={{ message: t('I am interested in this property. Please contact me.') }}
      submitLabel={t('Send inquiry')}
      thanks={{
        title: t('Your inquiry has been sent'),
        description: t('{{agent}} will contact you.', { agent: listing.agent.name }),
      }}
      send={(inquiry) => send({ ...inquiry, ...linkTags(), propertyId: listing.id })}
    >
      <ContactFields />
      <Form.Item name="message" label={t('Message')}>
        <Input.TextArea aria-required rows={3} dir="auto" />
      </Form.Item>
    </VisitorForm>
  );
}
