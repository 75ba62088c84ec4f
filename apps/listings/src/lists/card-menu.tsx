import { useHost } from '@agent-panel/remote-kit';
import { toast } from '@agent-panel/ui/core';
import type { Listing } from '@agent-panel/validation/listings';
import {
  CopyOutlined,
  EyeOutlined,
  HistoryOutlined,
  LinkOutlined,
  MoreOutlined,
} from '@ant-design/icons';
import { App, Button, Dropdown } from 'antd';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HistoryDialog } from './history-dialog';

export function CardMenu({ listing }: { listing: Listing }): ReactNode {
  const { t } = useTranslation();
  const { modal } = App.useApp();
  const { openPath, openSection } = useHost().navigation;
  const [showsHistory, setShowsHistory] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const { id, name, project, isPublic } = listing;
  const path = `/property/${id}`;

  async function copyLink(): Promise<void> {
    const link = location.origin + path;
    try {
      await navigator.clipboard.writeText(link);
      toast.success(t('Link copied'));
    } catch {
      modal.info({
        title: t('This browser did not allow copying. Here is the link:'),
        content: link,
      });
    }
  }

  const actions = [
    isPublic && { label: t('View'), Icon: EyeOutlined, onClick: () => openPath(path) },
    isPublic && { label: t('Copy link'), Icon: LinkOutlined, onClick: copyLink },
    {
      label: t('Duplicate'),
      Icon: CopyOutlined,
      onClick: () => openSection('add-property', { step: 'form', project: project?.id, copy: id }),
    },
    { label: t('History'), Icon: HistoryOutlined, onClick: () => setShowsHistory(true) },
  ];
  const items = actions
    .filter((action) => action !== false)
    .map(({ Icon, ...action }) => ({ ...action, key: action.label, icon: <Icon aria-hidden /> }));

  return (
    <>
      <Dropdown
        autoFocus
        destroyOnHidden
        trigger={['click']}
        // A dialog gives the focus back to where it was, and by then the menu has gone.
        menu={{ items, onClick: () => button.current?.focus() }}
      >
        <Button
          ref={button}
          type="text"
          aria-label={t('More actions for {{name}}', { name })}
          icon={<MoreOutlined aria-hidden />}
        />
      </Dropdown>
      {showsHistory && <HistoryDialog listing={listing} onClose={() => setShowsHistory(false)} />}
    </>
  );
}
