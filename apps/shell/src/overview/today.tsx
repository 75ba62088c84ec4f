import type { SlotName } from '@agent-panel/remote-kit';
import type { Release } from '@agent-panel/validation/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RemotePart } from '../remotes/remote-part';
import { useSite } from '../remotes/site';
import styles from './overview.module.css';

const SLOT: SlotName = 'today';

/** Panels follow the menu: those of the daily work first, in its order. */
const rankOf = ({ sections }: Release): number =>
  Math.min(
    Number.MAX_VALUE,
    ...sections.filter(({ group }) => group === 'daily').map(({ order }) => order),
  );

/** The panels of every remote that provides the slot, each remote inside its own boundary. */
export function Today(): ReactNode {
  const { t } = useTranslation();
  const providers = useSite().site?.releases.filter(({ slots }) => slots.includes(SLOT)) ?? [];
  if (providers.length === 0) return null;

  return (
    <>
      <h2 className={styles.today}>{t('Today')}</h2>
      <div className={styles.panels}>
        {providers
          .toSorted((a, b) => rankOf(a) - rankOf(b))
          .map((release) => (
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
