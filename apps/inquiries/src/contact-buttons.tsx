import { callLink, emailLink, whatsAppLink } from '@agent-panel/domain/core';
import type { Inquiry } from '@agent-panel/validation/leads';
import { MailOutlined, PhoneOutlined, WhatsAppOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function ContactButtons({
  inquiry,
  showText = false,
}: {
  inquiry: Inquiry;
  showText?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const { name, phone, email, propertyName: property } = inquiry;
  const greeting = property
    ? t('Hello {{name}}, thank you for asking about {{property}}.', { name, property })
    : t('Hello {{name}}, thank you for getting in touch.', { name });
  const ways = [
    { text: t('Call'), Icon: PhoneOutlined, href: phone && callLink(phone) },
    {
      text: t('WhatsApp'),
      Icon: WhatsAppOutlined,
      href: phone && whatsAppLink(phone, greeting),
      target: '_blank',
    },
    { text: t('Email'), Icon: MailOutlined, href: email && emailLink(email, property) },
  ].filter(({ href }) => href);

  return ways.map(({ text, Icon, ...link }) => (
    <Button
      key={text}
      {...link}
      rel="noreferrer"
      type={showText ? 'default' : 'text'}
      icon={<Icon aria-hidden />}
      title={text}
      aria-label={`${text} ${name}`}
    >
      {showText ? text : undefined}
    </Button>
  ));
}
