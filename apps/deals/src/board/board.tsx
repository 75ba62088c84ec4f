import { DEAL_STAGES, type DealKind, type DealStage } from '@agent-panel/domain/deals';
import { EmptyState, Loaded, PagedList, useFormat } from '@agent-panel/ui/core';
import { TrophyOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDealsQuery } from './board-api';
import styles from './board.module.css';
import { DealCard } from './deal-card';
import { stageLabels } from './stage-labels';

const CARDS_AT_ONCE = 8;

interface Props {
  q: string;
  kind?: DealKind;
  onOpen(id: number): void;
}

function Column({ stage, q, kind, onOpen }: Props & { stage: DealStage }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [page, setPage] = useState(0);
  const query = useDealsQuery({ stage, kind, q, page, size: CARDS_AT_ONCE });
  const title = t(stageLabels(kind)[stage]);
  return (
    <section className={styles.column} aria-label={title}>
      <h2 className={styles.title}>
        {title} {query.data && <span>{format.number(query.data.totalElements)}</span>}
      </h2>
      <PagedList query={query} simple onPage={setPage} empty={null}>
        {(deals) =>
          deals.map((deal) => <DealCard key={deal.id} deal={deal} onOpen={() => onOpen(deal.id)} />)
        }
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
  const query = useDealsQuery({ q, kind, size: 1 });
  return (
    <Loaded query={query}>
      {({ totalElements }) =>
        totalElements === 0 ? (
          noDeals
        ) : (
          <div className={styles.board}>
            {DEAL_STAGES.map((stage) => (
              <Column key={stage} stage={stage} q={q} kind={kind} onOpen={onOpen} />
            ))}
          </div>
        )
      }
    </Loaded>
  );
}
