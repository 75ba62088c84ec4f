import { whatsAppLink } from '@agent-panel/domain/core';
import { useFormat } from '@agent-panel/ui/core';
import { WhatsAppOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './records.module.css';
import { CopyField } from './copy-field';
import { EndLinkButton, type EndLink } from './end-link-button';

interface Props {
  link: { path: string; expiresAt: string };
  /** Of whoever it is for. Without one, WhatsApp asks whom to send it to. */
  phone: string | null;
  greeting: string;
  end?: EndLink;
}

export function ShareLink({ link, phone, greeting, end }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const address = location.origin + link.path;
  return (
    <>
      <CopyField address={address} />
      <div className={styles.actions}>
        <Button
          size="small"
          icon={<WhatsAppOutlined aria-hidden />}
          href={whatsAppLink(phone ?? '', `${greeting} ${address}`)}
          target="_blank"
          rel="noreferrer"
        >
          {t('Send by WhatsApp')}
        </Button>
        {end && <EndLinkButton end={end} />}
        <span className={styles.quiet}>
          {t('Works until {{day}}', { day: format.date(link.expiresAt) })}
        </span>
      </div>
    </>
  );
}
