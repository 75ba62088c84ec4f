import { Button } from 'antd';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { lazyComponent, type LazyComponent } from './lazy-component';
import styles from './states.module.css';

function show(dialog: HTMLDialogElement | null): void {
  if (dialog && !dialog.open) dialog.showModal();
}

/** The browser's own dialog, since antd's may be part of what did not arrive. */
function FailureDialog({ children, onClose }: { children: ReactNode; onClose(): void }): ReactNode {
  const { t } = useTranslation();
  return (
    <dialog
      ref={show}
      className={styles.dialog}
      aria-label={t('This part could not be loaded')}
      onClose={onClose}
    >
      {children}
      <Button block type="text" onClick={onClose}>
        {t('Close')}
      </Button>
    </dialog>
  );
}

/** As `lazyComponent`, but a failure opens over the page as the dialog would, and can be closed. */
export function lazyDialog<Props extends { onClose(): void }>(
  load: () => Promise<ComponentType<Props>>,
): LazyComponent<Props> {
  return lazyComponent(load, null, (failure, { onClose }) => (
    <FailureDialog onClose={onClose}>{failure}</FailureDialog>
  ));
}
