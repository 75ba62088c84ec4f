import { Picture } from '@agent-panel/ui/core';
import type { PublicAgent } from '@agent-panel/validation/marketplace';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import shared from '../marketplace.module.css';
import { AgentCard } from './agent-card';
import styles from './agent.module.css';

export function AgentProfile({ agent }: { agent: PublicAgent }): ReactNode {
  const { t } = useTranslation();
  const links = Object.entries({
    Website: agent.webUrl,
    LinkedIn: agent.linkedinUrl,
    Instagram: agent.instagramUrl,
    Facebook: agent.facebookUrl,
    YouTube: agent.youtubeUrl,
    X: agent.xurl,
  }).flatMap(([label, url]) =>
    url ? (
      <a key={label} href={url} target="_blank" rel="noreferrer nofollow">
        {t(label)}
      </a>
    ) : (
      []
    ),
  );
  const facts = Object.entries({
    'In real estate since': agent.industryStartYear,
    Languages: agent.languages.map(({ language }) => t(language)).join(', '),
    'Service areas': agent.areas.map(({ serviceArea }) => t(serviceArea)).join(', '),
    Online: links.length > 0 && links,
  }).filter(([, value]) => value);

  return (
    <section className={`${shared.panel} ${styles.profile}`}>
      {agent.coverImageURL && (
        <Picture className={styles.cover} url={agent.coverImageURL} alt="" size="full" />
      )}
      <AgentCard
        agent={agent}
        avatarSize={88}
        name={
          <h1 className={shared.title}>
            <bdi>{agent.name}</bdi>
          </h1>
        }
      />
      {agent.description && (
        <p className={styles.about} dir="auto">
          {agent.description}
        </p>
      )}
      <dl className={styles.facts}>
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt className={shared.quiet}>{t(label)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
