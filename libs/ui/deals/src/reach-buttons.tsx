import { callTo, failureOf, request } from '@agent-panel/api-client';
import { callLink, emailLink, whatsAppLink } from '@agent-panel/domain/core';
import type { ContactKind } from '@agent-panel/domain/leads';
import { useHost } from '@agent-panel/remote-kit';
import { MailOutlined, PhoneOutlined, WhatsAppOutlined } from '@ant-design/icons';
import { App, Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './records.module.css';

interface Props {
  name: string;
  phone: string | null;
  email?: string | null;
  greeting?: string;
  subject?: string;
  /** `plain` for a table's row, `labelled` where there is room for words. */
  look?: 'plain' | 'labelled';
  /** The lead on which a press is logged, as its first response if it is new. */
  inquiryId?: number | null;
}

export function ReachButtons({
  name,
  phone,
  email,
  greeting,
  subject,
  look,
  inquiryId,
}: Props): ReactNode {
  const { t } = useTranslation();
  const { message } = App.useApp();
  const { session, events } = useHost();

  async function log(kind: ContactKind): Promise<void> {
    if (!inquiryId) return;
    try {
      await request(
        session.credentials,
        callTo('POST /api/enquiries/{id}/contacts', { path: { id: inquiryId }, body: { kind } }),
      );
      events.emit('leads.changed');
    } catch (error) {
      void message.error(
        t('This contact was not logged. {{cause}}', { cause: t(failureOf(error).message) }),
      );
    }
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
      href: email && emailLink(email, subject),
    },
  ] as const;
  return (
    <span className={styles.actions} style={look && { display: 'contents' }}>
      {ways.map(
        ({ kind, way, href, ...link }) =>
          href && (
            <Button
              key={way}
              {...link}
              href={href}
              rel="noreferrer"
              type={look === 'plain' ? 'text' : 'default'}
              title={way}
              aria-label={`${way} ${name}`}
              onClick={() => log(kind)}
            >
              {look === 'labelled' ? way : undefined}
            </Button>
          ),
      )}
    </span>
  );
}
