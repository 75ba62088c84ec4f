import { callLink, emailLink, whatsAppLink } from '@agent-panel/domain/core';
import type { ContactKind } from '@agent-panel/domain/leads';
import { MailOutlined, PhoneOutlined, WhatsAppOutlined } from '@ant-design/icons';
import { App, Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLogContactMutation } from './deals-api';
import styles from './deals.module.css';

interface Props {
  name: string;
  phone: string | null;
  email?: string | null;
  greeting?: string;
  /** The lead on which a press is logged, as its first response if it is new. */
  inquiryId?: number | null;
}

export function ReachButtons({ name, phone, email, greeting, inquiryId }: Props): ReactNode {
  const { t } = useTranslation();
  const { message } = App.useApp();
  const [logContact] = useLogContactMutation();

  async function log(kind: ContactKind): Promise<void> {
    if (inquiryId && (await logContact({ id: inquiryId, kind })).error)
      void message.error(t('This contact could not be logged on the lead.'));
  }

  const ways = [
    {
      kind: 'called',
      way: t('Call'),
      icon: <PhoneOutlined aria-hidden />,
      href: phone && callLink(phone),
    },
    {
      kind: 'messaged',
      way: t('WhatsApp'),
      icon: <WhatsAppOutlined aria-hidden />,
      href: phone && whatsAppLink(phone, greeting),
      target: '_blank',
    },
    {
      kind: 'emailed',
      way: t('Email'),
      icon: <MailOutlined aria-hidden />,
      href: email && emailLink(email),
    },
  ] as const;
  return (
    <span className={styles.actions}>
      {ways.map(
        ({ kind, way, href, ...link }) =>
          href && (
            <Button
              key={way}
              {...link}
              href={href}
              rel="noreferrer"
              title={way}
              aria-label={`${way} ${name}`}
              onClick={() => log(kind)}
            />
          ),
      )}
    </span>
  );
}
