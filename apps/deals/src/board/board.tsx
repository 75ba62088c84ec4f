import type { DealKind } from '@agent-panel/domain/deals';
import { EmptyState, Loaded, PagedList, useFormat } from '@agent-panel/ui/core';
import type { DealBoard } from '@agent-panel/validation/deals';
import { TrophyOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBoardQuery, useDealsQuery } from './board-api';
import styles from './board.module.css';
import { DealCard } from './deal-card';
import { stageLabels } from './stage-labels';

const CARDS_AT_ONCE = 8;

interface Props {
  q: string;
  kind?: DealKind;
  onOpen(id: number): void;
}

function Column({ stage, deals: first, q, kind, onOpen }: Props & DealBoard[number]): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [page, setPage] = useState(0);
  const later = useDealsQuery({ stage, kind, q, page, size: CARDS_AT_ONCE }, { skip: page === 0 });
  const query = page === 0 ? { data: first, currentData: first, refetch: later.refetch } : later;
  const title = t(stageLabels(kind)[stage]);
  return (
    <section className={styles.column} aria-label={title}>
      <h2 className={styles.title}>
        {title} <span>{format.number(first.totalElements)}</span>
      </h2>
      <PagedList query={query} simple onPage={setPage} empty={null}>
        {(deals) => deals.map((deal) => <DealCard key={deal.id} deal={deal} onOpen={onOpen} />)}
      </PagedList>
    </section>
  );
}

export function Board({ q, kind, onOpen }: Props): ReactNode {
  const { t } = useTranslation();
  const noDeals =
    q || kind ? (
      <EmptyState title={t('Nothing found')} />
    ) : (
      <EmptyState
        icon={<TrophyOutlined />}
        title={t('No deals yet')}
        description={t('When a client makes an offer, choose New Deal here or on their lead.')}
      />
    );
  const query = useBoardQuery({ q, kind, size: CARDS_AT_ONCE });
  return (
    <Loaded query={query}>
      {(columns) =>
        columns.every(({ deals }) => deals.totalElements === 0) ? (
          noDeals
        ) : (
          <div className={styles.board}>
            {columns.map((column) => (
              <Column key={column.stage} {...column} q={q} kind={kind} onOpen={onOpen} />
            ))}
          </div>
        )
      }
    </Loaded>
  );
}
