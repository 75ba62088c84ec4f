import { callLink, emailLink, whatsAppLink } from '@agent-panel/domain/core';
import type { Agency } from '@agent-panel/validation/agents';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './invitations.module.css';

function link(value: string | null, hrefOf: (value: string) => string = String): ReactNode {
  if (!value) return null;
  const href = hrefOf(value);
  return (
    <a
      dir="ltr"
      href={href}
      target={href.startsWith('http') ? '_blank' : undefined}
      rel="noreferrer"
    >
      {value}
    </a>
  );
}

export function AgencyDetails({ agency }: { agency: Agency }): ReactNode {
  const { t } = useTranslation();
  const facts: [string, ReactNode][] = [
    [t('Email'), link(agency.email, emailLink)],
    [t('Business email'), link(agency.businessEmail, emailLink)],
    [t('Phone'), link(agency.contactNumber1, callLink)],
    [t('Second phone'), link(agency.contactNumber2, callLink)],
    [t('WhatsApp'), link(agency.whatsAppNumber, whatsAppLink)],
    [t('ORN'), agency.orn],
    [t('In business since'), agency.industryStartYear],
    [t('Service areas'), agency.serviceAreas.map(({ serviceArea }) => t(serviceArea)).join(', ')],
    [t('Website'), link(agency.webURL)],
    [t('Facebook'), link(agency.faceBookURL)],
    [t('Instagram'), link(agency.instagramURL)],
    [t('LinkedIn'), link(agency.linkedinURL)],
    [t('YouTube'), link(agency.youtubeURL)],
  ];
  return (
    <>
      {agency.description && (
        <p dir="auto" className={styles.about}>
          {agency.description}
        </p>
      )}
      <dl className={styles.details}>
        {facts
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label}>
              <dt className={styles.quiet}>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </>
  );
}
