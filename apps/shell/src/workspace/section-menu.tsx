import type { Section } from '@agent-panel/validation/core';
import { DashboardOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { unsavedSections } from '../host/leave-guard';
import { OVERVIEW, queryString, type MenuSection } from '../host/sections';
import { prefetchRelease } from '../remotes/remote-loader';
import styles from './frame.module.css';
import { lastSearchOf, type Kept } from './use-kept-sections';

export function useSectionLabel(): (section: Section) => string {
  const { language } = useTranslation().i18n;
  return ({ label }) => label[language] ?? label.en;
}

export function SectionIcon({ icon }: Pick<Section, 'icon'>): ReactNode {
  return (
    <svg viewBox={icon.viewBox} width="1em" height="1em" fill="currentColor" aria-hidden>
      {icon.paths.map((outline) => (
        <path key={outline} d={outline} />
      ))}
    </svg>
  );
}

interface Props {
  sections: MenuSection[];
  kept: Kept[];
  shownId: string;
  hasOverview: boolean;
  onChoose(): void;
}

export function SectionMenu({ sections, kept, shownId, hasOverview, onChoose }: Props): ReactNode {
  const { t } = useTranslation();
  const labelOf = useSectionLabel();
  const unsaved = unsavedSections.use();
  const headings = {
    daily: t('Daily work'),
    properties: t('Properties'),
    firm: t('Firm'),
    account: t('Account'),
    site: t('Site'),
    more: t('More'),
  };
  const groupOf = ({ group = '' }: Section): string =>
    Object.hasOwn(headings, group) ? group : 'more';

  /** Another section opens as it was left. The one on show goes back to its start. */
  function link(id: string, content: ReactNode, onPointerEnter?: () => void): ReactNode {
    const isShown = id === shownId;
    return (
      <Link
        key={id}
        className={styles.item}
        to={{ search: isShown ? queryString({ section: id }) : lastSearchOf(id, kept) }}
        aria-current={isShown ? 'page' : undefined}
        onPointerEnter={onPointerEnter}
        onClick={onChoose}
      >
        {content}
        {!isShown && unsaved.includes(id) && (
          <span
            role="img"
            className={styles.unsaved}
            aria-label={t('Not saved yet')}
            title={t('Not saved yet')}
          />
        )}
      </Link>
    );
  }

  function linksOf(group: string): ReactNode[] {
    const overview = link(
      OVERVIEW,
      <>
        <DashboardOutlined aria-hidden />
        {t('Dashboard')}
      </>,
    );
    const links = sections
      .filter((section) => groupOf(section) === group)
      .map((section) =>
        link(
          section.id,
          <>
            <SectionIcon icon={section.icon} />
            {labelOf(section)}
          </>,
          () => void prefetchRelease(section.release),
        ),
      );
    return hasOverview && group === 'daily' ? [overview, ...links] : links;
  }

  return (
    <nav className={styles.menu} aria-label={t('Sections')}>
      {Object.entries(headings).map(([group, heading]) => {
        const links = linksOf(group);
        return (
          links.length > 0 && (
            <div key={group} role="group" aria-label={heading} className={styles.group}>
              <span aria-hidden className={styles.heading}>
                {heading}
              </span>
              {links}
            </div>
          )
        );
      })}
    </nav>
  );
}
