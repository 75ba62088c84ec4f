import { lazyDialog, PagedList } from '@agent-panel/ui/core';
import { TitledBox, useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import { Button, Tag } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDealsQuery } from './board-api';
import type { NewDealProps } from './new-deal-dialog';
import { stageLabels } from './stage-labels';

const DealDialog = lazyDialog(async () => (await import('./deal-dialog')).DealDialog);
const NewDealDialog = lazyDialog(async () => (await import('./new-deal-dialog')).NewDealDialog);

/** The deals of one listing, or of one lead. */
export function DealList({
  about,
  askedAbout,
}: Pick<NewDealProps, 'about' | 'askedAbout'>): ReactNode {
  const { t } = useTranslation();
  const aed = useAed();
  const [page, setPage] = useState(0);
  const [open, setOpen] = useState<number | 'new'>();
  const close = (): void => setOpen(undefined);
  const query = useDealsQuery({ ...about, page, size: 5 });

  return (
    <TitledBox
      title={t('Deals')}
      action={
        <Button size="small" onClick={() => setOpen('new')}>
          {t('New Deal')}
        </Button>
      }
    >
      <PagedList query={query} simple onPage={setPage} empty={null}>
        {(deals) => (
          <ul className={styles.rows}>
            {deals.map(({ id, listingName, clientName, price, stage, kind }) => (
              <li key={id}>
                <button type="button" className={styles.words} onClick={() => setOpen(id)}>
                  <strong>{aed(price)}</strong>
                  <bdi className={styles.quiet}>{about.listingId ? clientName : listingName}</bdi>
                </button>
                <Tag>{t(stageLabels(kind)[stage])}</Tag>
              </li>
            ))}
          </ul>
        )}
      </PagedList>
      {open === 'new' && (
        <NewDealDialog about={about} askedAbout={askedAbout} onAdded={setOpen} onClose={close} />
      )}
      {typeof open === 'number' && <DealDialog id={open} onOpen={setOpen} onClose={close} />}
    </TitledBox>
  );
}
