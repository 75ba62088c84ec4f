import type { SlotName } from '@agent-panel/remote-kit';
import type { Release } from '@agent-panel/validation/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RemotePart } from '../remotes/remote-part';
import { useSite } from '../remotes/site';
import styles from './overview.module.css';

const SLOT: SlotName = 'today';

const lowest = (orders: number[]): number => Math.min(Number.MAX_VALUE, ...orders);

const barRank = ({ sections }: Release): number =>
  lowest(sections.flatMap(({ bar }) => bar?.order ?? []));

const menuRank = ({ sections }: Release): number =>
  lowest(sections.filter(({ group }) => group === 'daily').map(({ order }) => order));

/** Panels follow a phone's bottom bar, so that leads come first, and then the menu's daily work. */
const byUrgency = (a: Release, b: Release): number =>
  barRank(a) - barRank(b) || menuRank(a) - menuRank(b);

/** The panels of every remote that provides the slot, each remote inside its own boundary. */
export function Today(): ReactNode {
  const { t } = useTranslation();
  const providers = useSite().site?.releases.filter(({ slots }) => slots.includes(SLOT)) ?? [];
  if (providers.length === 0) return null;

  return (
    <>
      <h2 className={styles.today}>{t('Today')}</h2>
      <div className={styles.panels}>
        {providers.toSorted(byUrgency).map((release) => (
          <RemotePart
            key={release.name}
            release={release}
            kind="slots"
            name={SLOT}
            failureTitle={t('Some panels are not available')}
          />
        ))}
      </div>
    </>
  );
}
