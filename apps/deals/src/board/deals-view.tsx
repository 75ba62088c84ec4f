import { useHost } from '@agent-panel/remote-kit';
import { lazyComponent, lazyDialog, PageHeader, SearchBox } from '@agent-panel/ui/core';
import { useIdParam, recordStyles as styles } from '@agent-panel/ui/deals';
import { PlusOutlined } from '@ant-design/icons';
import { Button, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Board } from './board';

const Commission = lazyComponent(async () => (await import('../commission/commission')).Commission);
const DealDialog = lazyDialog(async () => (await import('./deal-dialog')).DealDialog);
const NewDealDialog = lazyDialog(async () => (await import('./new-deal-dialog')).NewDealDialog);

export function DealsView(): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const [dealId, openDeal] = useIdParam('deal');
  const [isAdding, setIsAdding] = useState(false);
  const tab = params['tab'] === 'commission' ? 'commission' : 'board';
  const q = params['q'] ?? '';
  const tabs = [
    { value: 'board', label: t('Board') },
    { value: 'commission', label: t('Commission') },
  ];

  function openAdded(id: number): void {
    setIsAdding(false);
    openDeal(id);
  }

  return (
    <>
      <PageHeader title={t('Deals')} description={t('From the first offer to paid commission.')}>
        <Button
          type="primary"
          icon={<PlusOutlined aria-hidden />}
          onClick={() => setIsAdding(true)}
        >
          {t('New Deal')}
        </Button>
      </PageHeader>
      <div className={styles.stack}>
        <div className={styles.toolbar}>
          <Segmented
            aria-label={t('Show')}
            options={tabs}
            value={tab}
            onChange={(next) => setParams({ tab: next })}
          />
          {tab === 'board' && (
            <SearchBox
              className={styles.search}
              value={q}
              placeholder={t('Property, reference or client')}
              onSearch={(text) => setParams({ q: text }, { replace: true })}
            />
          )}
        </div>
        {tab === 'board' ? <Board key={q} q={q} onOpen={openDeal} /> : <Commission />}
      </div>
      {isAdding && (
        <NewDealDialog about={{}} onAdded={openAdded} onClose={() => setIsAdding(false)} />
      )}
      {dealId && <DealDialog key={dealId} id={dealId} onClose={() => openDeal()} />}
    </>
  );
}
