import { DEAL_KINDS } from '@agent-panel/domain/deals';
import { useCan, useHost } from '@agent-panel/remote-kit';
import { lazyComponent, lazyDialog, PageHeader, SearchBox } from '@agent-panel/ui/core';
import { useIdParam, recordStyles as styles } from '@agent-panel/ui/deals';
import { PlusOutlined } from '@ant-design/icons';
import { Button, Segmented, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOptions } from '../use-options';
import { Board } from './board';
import board from './board.module.css';
import { KIND_LABELS } from './stage-labels';

const Commission = lazyComponent(async () => (await import('../commission/commission')).Commission);
const Compliance = lazyComponent(
  async () => (await import('../compliance/office/compliance')).Compliance,
);
const Money = lazyComponent(async () => (await import('../money/money')).Money);
const Projects = lazyComponent(async () => (await import('../projects/projects')).Projects);
const DealDialog = lazyDialog(async () => (await import('./deal-dialog')).DealDialog);
const NewDealDialog = lazyDialog(async () => (await import('./new-deal-dialog')).NewDealDialog);

export function DealsView(): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const [dealId, openDeal] = useIdParam('deal');
  const [isAdding, setIsAdding] = useState(false);
  const canWork = useCan('work-clients');
  const keepsCompliance = useCan('keep-compliance');
  const kinds = useOptions(KIND_LABELS);
  const kind = DEAL_KINDS.find((each) => each === params['kind']);
  const q = params['q'] ?? '';
  const tabs = [
    { value: 'board', label: t('Board') },
    ...(canWork ? [{ value: 'projects', label: t('Projects') }] : []),
    { value: 'money', label: t('Money') },
    { value: 'commission', label: t('Commission') },
    ...(keepsCompliance ? [{ value: 'compliance', label: t('Compliance') }] : []),
  ];
  const tab =
    tabs.find(({ value }) => value === params['tab'])?.value ?? (canWork ? 'board' : 'money');

  function openAdded(id: number): void {
    setIsAdding(false);
    openDeal(id);
  }

  return (
    <>
      <PageHeader title={t('Deals')} description={t('From the first offer to paid commission.')}>
        {canWork && (
          <Button
            type="primary"
            icon={<PlusOutlined aria-hidden />}
            onClick={() => setIsAdding(true)}
          >
            {t('New Deal')}
          </Button>
        )}
      </PageHeader>
      <div className={styles.stack}>
        <div className={styles.toolbar}>
          <Segmented
            className={board.tabs}
            aria-label={t('Show')}
            options={tabs}
            value={tab}
            onChange={(next) => setParams({ tab: next, q: undefined, page: undefined })}
          />
          {['board', 'projects'].includes(tab) && (
            <SearchBox
              className={styles.search}
              value={q}
              placeholder={
                tab === 'board' ? t('Property, reference or client') : t('Project or developer')
              }
              onSearch={(text) => setParams({ q: text, page: undefined }, { replace: true })}
            />
          )}
          {tab === 'board' && (
            <Select
              allowClear
              aria-label={t('Show one kind')}
              placeholder={t('All kinds')}
              style={{ inlineSize: 140 }}
              value={kind}
              options={kinds}
              onChange={(next) => setParams({ kind: next })}
            />
          )}
        </div>
        {tab === 'board' && <Board key={`${kind} ${q}`} q={q} kind={kind} onOpen={openDeal} />}
        {tab === 'projects' && <Projects q={q} />}
        {tab === 'compliance' && <Compliance />}
        {tab === 'money' && <Money />}
        {tab === 'commission' && <Commission />}
      </div>
      {isAdding && (
        <NewDealDialog about={{}} onAdded={openAdded} onClose={() => setIsAdding(false)} />
      )}
      {dealId && (
        <DealDialog
          key={dealId}
          id={dealId}
          onOpen={openDeal}
          onClose={() => setParams({ deal: undefined, part: undefined })}
        />
      )}
    </>
  );
}
