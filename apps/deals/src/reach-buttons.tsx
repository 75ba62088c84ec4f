import { callLink, emailLink, whatsAppLink } from '@agent-panel/domain/core';
import { MailOutlined, PhoneOutlined, WhatsAppOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './deals.module.css';

interface Props {
  name: string;
  phone: string | null;
  email?: string | null;
  greeting?: string;
}

export function ReachButtons({ name, phone, email, greeting }: Props): ReactNode {
  const { t } = useTranslation();
  const ways = [
    { way: t('Call'), icon: <PhoneOutlined aria-hidden />, href: phone && callLink(phone) },
    {
      way: t('WhatsApp'),
      icon: <WhatsAppOutlined aria-hidden />,
      href: phone && whatsAppLink(phone, greeting),
      target: '_blank',
    },
    { way: t('Email'), icon: <MailOutlined aria-hidden />, href: email && emailLink(email) },
  ];
  return (
    <span className={styles.actions}>
      {ways.map(
        ({ way, href, ...link }) =>
          href && (
            <Button
              key={way}
              {...link}
              href={href}
              rel="noreferrer"
              title={way}
              aria-label={`${way} ${name}`}
            />
          ),
      )}
    </span>
  );
}
