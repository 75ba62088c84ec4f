import { Button, Skeleton } from 'antd';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LoadFailure } from './load-failure';
import styles from './today-panel.module.css';
import { useFormat } from './use-format';

export interface TodayItem {
  key: string | number;
  /** Users' text: a name, or a listing's title. */
  title: string;
  detail?: string | null;
  /** How soon or how late, in a few words. */
  when?: string;
  isUrgent?: boolean;
  /** A button below it. */
  action?: ReactNode;
  onOpen(): void;
}

interface Props {
  title: string;
  icon: ReactNode;
  /** The RTK Query result that the panel shows. */
  query: { data?: unknown; error?: unknown; refetch(): unknown };
  /** The first few things to do. */
  items?: TodayItem[];
  /** How many there are, listed or not. */
  total?: number;
  /** Shown when `items` is empty. */
  emptyText?: string;
  /** Opens the whole list. It is offered when `total` is more than is listed. */
  onShowAll?(): void;
  /** Shown once the data is there, for a panel that is not a list. */
  children?: ReactNode;
}

function Item({ item }: { item: TodayItem }): ReactNode {
  return (
    <li>
      <button type="button" className={styles.item} onClick={() => item.onOpen()}>
        <bdi className={styles.itemTitle}>{item.title}</bdi>{' '}
        {item.when && (
          <span className={item.isUrgent ? styles.urgent : styles.when}>{item.when}</span>
        )}{' '}
        {item.detail && <bdi className={styles.detail}>{item.detail}</bdi>}
      </button>
      {item.action && <div className={styles.action}>{item.action}</div>}
    </li>
  );
}

/** One panel of the overview's `today` slot, with its loading, empty and failed states. */
export function TodayPanel(props: Props): ReactNode {
  const { title, icon, query, items, total = 0, emptyText, onShowAll, children } = props;
  const { t } = useTranslation();
  const format = useFormat();
  const titleId = useId();

  function content(): ReactNode {
    if (query.error)
      return (
        <LoadFailure
          title={t('This panel could not be loaded')}
          error={query.error}
          onRetry={query.refetch}
        />
      );
    if (query.data === undefined) return <Skeleton active title={false} paragraph={{ rows: 4 }} />;
    if (!items) return children;
    if (items.length === 0) return <p className={styles.empty}>{emptyText}</p>;
    return (
      <>
        <ul className={styles.items}>
          {items.map((item) => (
            <Item key={item.key} item={item} />
          ))}
        </ul>
        {onShowAll && total > items.length && (
          <Button type="link" className={styles.showAll} onClick={() => onShowAll()}>
            {t('Show all {{total}}', { total: format.number(total) })}
          </Button>
        )}
      </>
    );
  }

  return (
    <section className={styles.panel} aria-labelledby={titleId}>
      <div className={styles.header}>
        <span className={styles.icon} aria-hidden>
          {icon}
        </span>
        <h3 id={titleId} className={styles.title}>
          {title}
        </h3>
        {total > 0 && !query.error && <span className={styles.total}>{format.number(total)}</span>}
      </div>
      {content()}
    </section>
  );
}
