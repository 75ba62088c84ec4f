import type { DealKind, DealStage } from '@agent-panel/domain/deals';
import { useHost, type Slots } from '@agent-panel/remote-kit';
import { lazyDialog, PagedList, Tag } from '@agent-panel/ui/core';
import { TitledBox, useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDealsQuery } from './board-api';
import type { NewDealProps } from './new-deal-dialog';
import { stageLabels } from './stage-labels';

const DealDialog = lazyDialog(async () => (await import('./deal-dialog')).DealDialog);
const NewDealDialog = lazyDialog(async () => (await import('./new-deal-dialog')).NewDealDialog);

type Row = NonNullable<Slots['lead-deals']['deals']>[number] & { clientName?: string | null };

/** The deals of one listing, or of one lead. `known` are those that the page around it has read already. */
export function DealList({
  about,
  askedAbout,
  known,
}: Pick<NewDealProps, 'about' | 'askedAbout'> & { known?: Row[] }): ReactNode {
  const { t } = useTranslation();
  const aed = useAed();
  const [page, setPage] = useState(0);
  const [open, setOpen] = useState<number | 'new'>();
  const { events } = useHost();
  const query = useDealsQuery({ ...about, page, size: 5 }, { skip: known !== undefined });

  function close(): void {
    setOpen(undefined);
    if (known) events.emit('leads.changed');
  }

  const rows = (deals: Row[]): ReactNode => (
    <ul className={styles.rows}>
      {deals.map(({ id, listingName, clientName, price, kind, stage }) => (
        <li key={id}>
          <button type="button" className={styles.words} onClick={() => setOpen(id)}>
            <strong>{aed(price)}</strong>
            <bdi className={styles.quiet}>{about.listingId ? clientName : listingName}</bdi>
          </button>
          <Tag>{t(stageLabels(kind as DealKind)[stage as DealStage])}</Tag>
        </li>
      ))}
    </ul>
  );

  return (
    <TitledBox
      title={t('Deals')}
      action={
        <Button size="small" onClick={() => setOpen('new')}>
          {t('New Deal')}
        </Button>
      }
    >
      {known ? (
        rows(known)
      ) : (
        <PagedList query={query} simple onPage={setPage} empty={null}>
          {rows}
        </PagedList>
      )}
      {open === 'new' && (
        <NewDealDialog about={about} askedAbout={askedAbout} onAdded={setOpen} onClose={close} />
      )}
      {typeof open === 'number' && <DealDialog id={open} onOpen={setOpen} onClose={close} />}
    </TitledBox>
  );
}
