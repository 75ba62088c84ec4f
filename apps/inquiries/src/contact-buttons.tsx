import { useCan } from '@agent-panel/remote-kit';
import { ReachButtons } from '@agent-panel/ui/deals';
import type { ListedInquiry } from '@agent-panel/validation/leads';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function ContactButtons({
  inquiry,
  showText = false,
}: {
  inquiry: ListedInquiry;
  showText?: boolean;
}): ReactNode {
  const { t } = useTranslation();

  const worksLeads = useCan('change-leads');
  const { id, name, phone, email, propertyName: property, propertyPath } = inquiry;
  const greeting = property
    ? t('Hello {{name}}, thank you for asking about {{property}}.', { name, property })
    : t('Hello {{name}}, thank you for getting in touch.', { name });
  const link = propertyPath ? `\n${location.origin}${propertyPath}` : '';
  return (
    <ReachButtons
      name={name}
      phone={phone}
      email={email}
      greeting={greeting + link}
      subject={property}
      look={showText ? 'labelled' : 'plain'}
      doNotContact={inquiry.doNotContact}
      pending={worksLeads ? inquiry.pendingContact : null}
      inquiryId={worksLeads ? id : null}
    />
  );
}
