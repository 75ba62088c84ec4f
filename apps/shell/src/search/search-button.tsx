import { lazyDialog } from '@agent-panel/ui/core';
import { SearchOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import type { MenuSection } from '../host/sections';
import type { Kept } from '../workspace/use-kept-sections';
import styles from './search.module.css';

const SearchDialog = lazyDialog(async () => (await import('./search-dialog')).SearchDialog);

const SHORTCUT = /Mac|iP/.test(navigator.platform) ? '⌘K' : 'Ctrl+K';

export function SearchButton(props: { sections: MenuSection[]; kept: Kept[] }): ReactNode {
  const { t } = useTranslation();
  const { key } = useLocation();
  const navigationType = useNavigationType();
  const [isOpen, setIsOpen] = useState(false);
  const [lastKey, setLastKey] = useState(key);
  // Going somewhere closes it, so a provider needs only to open a section. A section that
  // replaces its own address, as a form does to name its draft, has gone nowhere.
  if (key !== lastKey) {
    setLastKey(key);
    if (navigationType !== NavigationType.Replace) setIsOpen(false);
  }

  useEffect(() => {
    function open(event: KeyboardEvent): void {
      // By the key's place too, which an Arabic layout keeps.
      const isK = event.key === 'k' || (event.code === 'KeyK' && !/^[a-z]$/i.test(event.key));
      if (!isK || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
      event.preventDefault();
      setIsOpen(true);
    }
    addEventListener('keydown', open);
    return () => removeEventListener('keydown', open);
  }, []);

  return (
    <>
      <Button
        type="text"
        className={styles.button}
        icon={<SearchOutlined aria-hidden />}
        aria-label={t('Search everything')}
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setIsOpen(true)}
      >
        <span className={styles.wide} data-shortcut={SHORTCUT}>
          {t('Search everything')}
        </span>
      </Button>
      {isOpen && <SearchDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}
