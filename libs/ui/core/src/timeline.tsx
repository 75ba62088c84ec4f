import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './timeline.module.css';
import { useFormat } from './use-format';

export interface TimelineStep {
  content: ReactNode;
  at: string | null;
  /** Who did it, or how. Those that are not given are left out. */
  by?: (string | false | null | undefined)[];
  color?: 'gray' | 'green' | 'red';
}

/** What happened to a record, in the order given. A long one scrolls by itself, past `maxHeight`. */
export function Timeline({
  steps,
  maxHeight,
}: {
  steps: TimelineStep[];
  maxHeight?: number;
}): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <ol
      className={styles.timeline}
      style={{ maxBlockSize: maxHeight }}
      tabIndex={maxHeight && 0}
      aria-label={t('Timeline')}
    >
      {steps.map(({ content, at, by = [], color }, index) => (
        <li key={index} data-color={color}>
          {content}
          <div className={styles.byline}>
            {at ? <time dateTime={at}>{format.dateTime(at)}</time> : t('Date not recorded')}
            {by.map((words) => words && <bdi key={words}>{words}</bdi>)}
          </div>
        </li>
      ))}
    </ol>
  );
}
