import { callLink, emailLink, whatsAppLink } from '@agent-panel/domain/core';
import { Stars } from '@agent-panel/ui/agents';
import { UserAvatar } from '@agent-panel/ui/core';
import type { PublicAgent } from '@agent-panel/validation/marketplace';
import { MailOutlined, PhoneOutlined, WhatsAppOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import shared from '../marketplace.module.css';
import styles from './agent.module.css';

interface Props {
  agent: PublicAgent;
  /** The agent's name, as the page's heading or as a link to that page. */
  name: ReactNode;
  avatarSize: number;
  /** What a WhatsApp message or an email starts with. */
  topic?: { subject: string; greeting: string };
}

export function AgentCard({ agent, name, avatarSize, topic }: Props): ReactNode {
  const { t } = useTranslation();
  const { agency, brn, orn, mobile, whatsappNumber, businessEmail, ratings } = agent;

  return (
    <div className={styles.card}>
      <div className={styles.identity}>
        <UserAvatar url={agent.profilePicture} size={avatarSize} />
        <div>
          {name}
          {agency && (
            <p className={shared.quiet}>
              <bdi>{agency.name}</bdi>
            </p>
          )}
          <p className={`${shared.quiet} ${styles.licences}`}>
            {brn && <span>{t('BRN {{brn}}', { brn })}</span>}{' '}
            {orn && <span>{t('ORN {{orn}}', { orn })}</span>}
          </p>
          {ratings.total > 0 && (
            <div className={`${styles.rating} ${shared.screenOnly}`}>
              <Stars rating={ratings.average} />
              {ratings.average.toFixed(1)} ·{' '}
              {t('{{count}} reviews', { count: ratings.total, defaultValue_one: '1 review' })}
            </div>
          )}
        </div>
      </div>
      <div className={`${styles.contacts} ${shared.screenOnly}`}>
        {mobile && (
          <Button href={callLink(mobile)} title={mobile} icon={<PhoneOutlined aria-hidden />}>
            {t('Call')}
          </Button>
        )}
        {whatsappNumber && (
          <Button
            href={whatsAppLink(whatsappNumber, topic?.greeting)}
            target="_blank"
            rel="noreferrer"
            icon={<WhatsAppOutlined aria-hidden />}
          >
            {t('WhatsApp')}
          </Button>
        )}
        {businessEmail && (
          <Button
            href={emailLink(businessEmail, topic?.subject)}
            icon={<MailOutlined aria-hidden />}
          >
            {t('Email')}
          </Button>
        )}
      </div>
      <p className={styles.printedContacts}>
        <bdi>{mobile ?? whatsappNumber}</bdi>
        <bdi>{businessEmail}</bdi>
        <bdi>{location.origin + location.pathname}</bdi>
      </p>
    </div>
  );
}
