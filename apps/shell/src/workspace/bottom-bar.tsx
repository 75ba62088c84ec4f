import { DashboardOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { OVERVIEW, queryString, type MenuSection } from '../host/sections';
import styles from './frame.module.css';
import { SectionIcon } from './section-menu';
import { lastSearchOf, type Kept } from './use-kept-sections';

const MOST_TABS = 5;

interface Props {
  sections: MenuSection[];
  kept: Kept[];
  shownId: string;
  hasOverview: boolean;
}

/** A phone's tabs: Today, and the sections that ask for a place. The rest are in the menu. */
export function BottomBar({ sections, kept, shownId, hasOverview }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const today = {
    id: OVERVIEW,
    order: 0,
    label: t('Today'),
    icon: <DashboardOutlined aria-hidden />,
  };
  const asked = sections.flatMap(({ id, bar, icon }) =>
    bar
      ? {
          id,
          order: bar.order,
          label: bar.label[i18n.language] ?? bar.label.en,
          icon: <SectionIcon icon={icon} />,
        }
      : [],
  );
  const tabs = [...(hasOverview ? [today] : []), ...asked]
    .sort((a, b) => a.order - b.order)
    .slice(0, MOST_TABS);
  if (tabs.length < 2) return null;

  return (
    <nav className={styles.bottomBar} aria-label={t('Main sections')}>
      {tabs.map(({ id, label, icon }) => (
        <Link
          key={id}
          to={{ search: id === shownId ? queryString({ section: id }) : lastSearchOf(id, kept) }}
          aria-current={id === shownId ? 'page' : undefined}
        >
          {icon}
          {label}
        </Link>
      ))}
    </nav>
  );
}
