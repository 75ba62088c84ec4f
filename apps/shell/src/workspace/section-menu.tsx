import type { Section } from '@agent-panel/validation/core';
import { DashboardOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { queryString, type MenuSection } from '../host/sections';
import { prefetchRelease } from '../remotes/remote-loader';
import styles from './frame.module.css';

export function useSectionLabel(): (section: Section) => string {
  const { language } = useTranslation().i18n;
  return ({ label }) => label[language] ?? label.en;
}

interface Props {
  sections: MenuSection[];
  current: MenuSection | undefined;
  hasOverview: boolean;
  onChoose(): void;
}

export function SectionMenu({ sections, current, hasOverview, onChoose }: Props): ReactNode {
  const { t } = useTranslation();
  const labelOf = useSectionLabel();

  return (
    <nav className={styles.menu} aria-label={t('Sections')}>
      {hasOverview && (
        <Link
          className={styles.item}
          to={{ search: '' }}
          aria-current={current ? undefined : 'page'}
          onClick={onChoose}
        >
          <DashboardOutlined aria-hidden />
          {t('Dashboard')}
        </Link>
      )}
      {sections.map((section) => (
        <Link
          key={section.id}
          className={styles.item}
          to={{ search: queryString({ section: section.id }) }}
          aria-current={section === current ? 'page' : undefined}
          onPointerEnter={() => prefetchRelease(section.release)}
          onClick={onChoose}
        >
          <svg
            viewBox={section.icon.viewBox}
            width="1em"
            height="1em"
            fill="currentColor"
            aria-hidden
          >
            {section.icon.paths.map((outline) => (
              <path key={outline} d={outline} />
            ))}
          </svg>
          {labelOf(section)}
        </Link>
      ))}
    </nav>
  );
}
