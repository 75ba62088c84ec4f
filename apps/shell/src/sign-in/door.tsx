import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Brand, useSiteName } from '../brand';
import { LanguageSwitch } from '../language/language-switch';
import styles from './sign-in-page.module.css';

const SKYLINE = { '--skyline': 'url(/static/skyline.svg)' } as CSSProperties;

interface Props {
  title: string;
  lead?: string;
  children: ReactNode;
}

/** The frame of each page on the way in. */
export function Door({ title, lead, children }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <main className={styles.page}>
      <title>{`${title} · ${useSiteName()}`}</title>
      <div className={styles.panel}>
        <div className={styles.top}>
          <Brand />
          <LanguageSwitch type="text" />
        </div>
        <h1 className={styles.title}>{title}</h1>
        <p className={styles.lead}>{lead}</p>
        {children}
      </div>
      <div className={styles.art} style={SKYLINE}>
        {t('Your listings, leads and reviews, in one place.')}
      </div>
    </main>
  );
}
