import { failureOf } from '@agent-panel/api-client';
import { useHost, type HostEvent } from '@agent-panel/remote-kit';
import { EmptyState, Tag, toast, useConfirm } from '@agent-panel/ui/core';
import { FileDoneOutlined, HistoryOutlined, UndoOutlined } from '@ant-design/icons';
import { App, Button } from 'antd';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ListItem } from '../list-item';
import { ShortList } from '../short-list';
import { SectionCard } from '../section-card';

export const HISTORY_PAGE_SIZE = 5;

interface ItemProps {
  fileName: string;
  detail: ReactNode;
  canUndo: boolean;
  /** What an undo will do. */
  warning: ReactNode;
  /** Shown in place of Undo, if there is more to say than that nothing is left. */
  outcome?: string;
  event: HostEvent;
  /** Resolves to what was done, in words. */
  onUndo(): Promise<string>;
}

export function HistoryItem(props: ItemProps): ReactNode {
  const { fileName, detail, canUndo, warning, outcome, event, onUndo } = props;
  const { t } = useTranslation();
  const { modal } = App.useApp();
  const { events } = useHost();
  const confirm = useConfirm();

  async function undo(): Promise<void> {
    try {
      toast.success(await onUndo());
    } catch (error) {
      modal.error({ title: t('Undo Failed'), content: t(failureOf(error).message) });
    }
    events.emit(event);
  }

  const question = {
    title: t('Undo this import?'),
    content: warning,
    okText: t('Undo Import'),
    isDanger: true,
  };

  return (
    <ListItem picture={<FileDoneOutlined />} title={fileName} detail={detail}>
      {canUndo ? (
        <Button
          icon={<UndoOutlined aria-hidden />}
          aria-label={t('Undo {{fileName}}', { fileName })}
          onClick={() => confirm(question, undo)}
        >
          {t('Undo')}
        </Button>
      ) : (
        <Tag>{outcome ?? t('Nothing left to undo')}</Tag>
      )}
    </ListItem>
  );
}

export function ImportHistory<Item>(
  list: Omit<ComponentProps<typeof ShortList<Item>>, 'failure' | 'empty'>,
): ReactNode {
  const { t } = useTranslation();
  return (
    <SectionCard title={t('Import History')}>
      <ShortList<Item>
        {...list}
        failure={t('Unable to load your imports')}
        empty={
          <EmptyState
            icon={<HistoryOutlined />}
            title={t('No imports yet')}
            description={t('Each file that you upload appears here, and can be undone.')}
          />
        }
      />
    </SectionCard>
  );
}
