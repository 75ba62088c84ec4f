import { useHost } from '@agent-panel/remote-kit';
import { RecordDialog } from '@agent-panel/ui/deals';
import type { Invoice } from '@agent-panel/validation/deals';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import styles from './paper.module.css';

type Named = NonNullable<Invoice['recipient']>;

export function Party({ party: { name, address, trn } }: { party: Named }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.party}>
      <strong>
        <bdi>{name}</bdi>
      </strong>
      {address && <bdi>{address}</bdi>}
      {trn && (
        <span>
          {t('TRN')} <bdi>{trn}</bdi>
        </span>
      )}
    </div>
  );
}

interface Props {
  title: string;
  /** Left out, the paper has only the firm's brand. */
  from?: Named;
  /** Buttons beside Print. */
  actions?: ReactNode;
  /** Above the paper, and not printed. */
  controls?: ReactNode;
  children: ReactNode;
  onClose(): void;
}

/** A paper in the firm's brand. The browser prints a copy of it that stands outside the page. */
export function PaperDialog({
  title,
  from,
  actions,
  controls,
  children,
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation();
  const { config, firmId } = useHost();
  const brand = firmId === null ? undefined : config.brand;
  const paper = (
    <article className={styles.paper}>
      <div className={styles.letterhead}>
        {from ? (
          <Party party={from} />
        ) : (
          <strong>
            <bdi>{brand?.name}</bdi>
          </strong>
        )}
        {brand?.logoUrl && <img src={brand.logoUrl} alt="" />}
      </div>
      <h2>{title}</h2>
      {children}
    </article>
  );
  return (
    <RecordDialog
      title={title}
      footer={
        <>
          {actions}
          <Button type="primary" onClick={() => window.print()}>
            {t('Print')}
          </Button>
        </>
      }
      onClose={onClose}
    >
      {controls}
      {paper}
      {createPortal(<div className={styles.copy}>{paper}</div>, document.body)}
    </RecordDialog>
  );
}
