import { useHost } from '@agent-panel/remote-kit';
import { useFormat } from '@agent-panel/ui/core';
import { Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../desk.module.css';
import { useQueueSourcesQuery } from './queue-api';
import type { QueueSource } from './queue-rules';

const idIn = (param = ''): number | undefined =>
  /^\d{1,9}$/.test(param) ? Number(param) : undefined;

/** The agent and the import that the address asks for. */
export function useQueueSource(): QueueSource {
  const { params } = useHost().navigation;
  return { agentId: idIn(params['agent']), importId: idIn(params['import']) };
}

/** `search` is the tab's own filter. The choices are those that have something in it. */
export function SourceFilters({ search }: { search: string }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { setParams } = useHost().navigation;
  const { agentId, importId } = useQueueSource();
  const { data, isError, isFetching, refetch } = useQueueSourcesQuery(search);
  const { agents = [], imports = [] } = data ?? {};

  const shared = {
    allowClear: true,
    className: styles.source,
    showSearch: { optionFilterProp: 'label' },
    loading: isFetching,
    notFoundContent: isError ? t('The choices could not be loaded') : t('None in this tab'),
    onOpenChange: (isOpen: boolean) => void (isOpen && isError && refetch()),
  };

  return (
    <>
      <Select<number | undefined>
        {...shared}
        aria-label={t('Agent')}
        placeholder={t('All agents')}
        value={agentId}
        labelRender={({ label }) => <bdi>{label ?? t('account {{id}}', { id: agentId })}</bdi>}
        options={agents.map(({ id, name, count }) => ({
          value: id,
          label: `${name} (${format.number(count)})`,
        }))}
        onChange={(agent) => setParams({ agent, import: undefined, page: undefined })}
      />
      <Select<number | undefined>
        {...shared}
        aria-label={t('Import')}
        placeholder={t('All imports')}
        value={importId}
        labelRender={({ label }) => <bdi>{label ?? t('import {{id}}', { id: importId })}</bdi>}
        options={imports
          .filter((each) => agentId === undefined || each.agentId === agentId)
          .map(({ id, fileName, importedAt, count }) => ({
            value: id,
            label: `${fileName} (${format.number(count)}), ${format.date(importedAt)}`,
          }))}
        onChange={(chosen) => setParams({ import: chosen, page: undefined })}
      />
    </>
  );
}
