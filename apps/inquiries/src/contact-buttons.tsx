import { failureOf } from '@agent-panel/api-client';
import { callLink, emailLink, whatsAppLink } from '@agent-panel/domain/core';
import type { ContactKind } from '@agent-panel/domain/leads';
import type { Inquiry } from '@agent-panel/validation/leads';
import { MailOutlined, PhoneOutlined, WhatsAppOutlined } from '@ant-design/icons';
import { App, Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLogContactMutation } from './leads-api';
import { useWorksLeads } from './use-works-leads';

export function ContactButtons({
  inquiry,
  showText = false,
}: {
  inquiry: Inquiry;
  showText?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const { message } = App.useApp();
  const [logContact] = useLogContactMutation();
  const worksLeads = useWorksLeads();
  const { id, name, phone, email, propertyName: property, propertyPath } = inquiry;
  const greeting = property
    ? t('Hello {{name}}, thank you for asking about {{property}}.', { name, property })
    : t('Hello {{name}}, thank you for getting in touch.', { name });
  const link = propertyPath ? `\n${location.origin}${propertyPath}` : '';
  const ways = [
    { kind: 'called', text: t('Call'), Icon: PhoneOutlined, href: phone && callLink(phone) },
    {
      kind: 'messaged',
      text: t('WhatsApp'),
      Icon: WhatsAppOutlined,
      href: phone && whatsAppLink(phone, greeting + link),
      target: '_blank',
    },
    {
      kind: 'emailed',
      text: t('Email'),
      Icon: MailOutlined,
      href: email && emailLink(email, property),
    },
  ] as const;

  async function log(kind: ContactKind): Promise<void> {
    const { error } = await logContact({ id, kind });
    if (!error) return;
    const cause = t(failureOf(error).message);
    void message.error(t('This contact was not logged. {{cause}}', { cause }));
  }

  return ways
    .filter(({ href }) => href)
    .map(({ kind, text, Icon, ...address }) => (
      <Button
        key={text}
        {...address}
        rel="noreferrer"
        type={showText ? 'default' : 'text'}
        icon={<Icon aria-hidden />}
        title={text}
        aria-label={`${text} ${name}`}
        onClick={() => worksLeads && log(kind)}
      >
        {showText ? text : undefined}
      </Button>
    ));
}
