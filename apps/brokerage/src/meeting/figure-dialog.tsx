import { useHost } from '@agent-panel/remote-kit';
import { EmptyState, PagedList, RowList, useFormat } from '@agent-panel/ui/core';
import type { FigureItem, FigureQuery } from '@agent-panel/validation/firms';
import { Button, Modal } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFigureListQuery } from '../brokerage-api';
import styles from '../brokerage.module.css';

const PAGE_SIZE = 10;
const DAY_LENGTH = '2027-06-05'.length;

export interface OpenFigure {
  title: string;
  scope: Omit<FigureQuery, 'page' | 'size'>;
}

const PLACES = {
  lead: ({ id }: FigureItem) => ['inquiries', { open: id }] as const,
  deal: ({ id }: FigureItem) => ['deals', { deal: id }] as const,
  task: () => ['viewings', { show: 'tasks' }] as const,
};

export function FigureDialog({
  title,
  scope,
  onClose,
}: OpenFigure & { onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { hasSection, openSection } = useHost().navigation;
  const [page, setPage] = useState(0);
  const query = useFigureListQuery(
    { ...scope, page, size: PAGE_SIZE },
    { refetchOnMountOrArgChange: true },
  );
  const written = (value: number): string =>
    scope.figure === 'commission'
      ? format.money(value)
      : t('{{minutes}} min', { minutes: format.number(value) });

  function row(item: FigureItem, index: number): ReactNode {
    const [section, params] = PLACES[item.kind](item);
    const when = item.at.length === DAY_LENGTH ? format.date(item.at) : format.dateTime(item.at);
    return (
      <li key={index}>
        <div className={styles.words}>
          <strong>
            <bdi>{item.title}</bdi>
          </strong>
          <span className={styles.quiet}>
            <bdi>{item.agentName ?? t('Unassigned')}</bdi> · {when}
            {item.value !== null && ` · ${written(item.value)}`}
          </span>
        </div>
        {hasSection(section) && (
          <Button
            aria-label={t('Open {{name}}', { name: item.title })}
            onClick={() => {
              onClose();
              openSection(section, params);
            }}
          >
            {t('Open')}
          </Button>
        )}
      </li>
    );
  }

  return (
    <Modal open centered title={title} footer={null} onCancel={onClose}>
      <p role="status" className={styles.quiet}>
        {query.data &&
          t('In the list: {{total}}', { total: format.number(query.data.totalElements) })}
      </p>
      <PagedList
        simple
        query={query}
        onPage={setPage}
        empty={<EmptyState title={t('Nothing is counted here now')} />}
      >
        {(items) => <RowList>{items.map(row)}</RowList>}
      </PagedList>
    </Modal>
  );
}
