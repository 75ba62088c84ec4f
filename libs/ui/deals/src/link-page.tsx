import { failureOf } from '@agent-panel/api-client';
import { EmptyState, Loaded, useFormat } from '@agent-panel/ui/core';
import type { ShownShortlist } from '@agent-panel/validation/deals';
import { DisconnectOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './records.module.css';
import { ReachButtons } from './reach-buttons';

type Shown = Pick<ShownShortlist, 'agent' | 'expiresAt'>;

interface Props<Data> {
  title: string;
  query: { currentData?: Data; error?: unknown; refetch(): unknown };
  children(data: Data): ReactNode;
}

function AgentLine({ agent: { name, phone }, expiresAt }: Shown): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <div className={styles.box}>
      <div className={styles.actions}>
        <span className={styles.words}>
          <strong>{t('Your agent: {{name}}', { name })}</strong>
          <span className={styles.quiet}>
            {t('This private link works until {{day}}.', { day: format.date(expiresAt) })}
          </span>
        </span>
        <ReachButtons name={name} phone={phone} />
      </div>
    </div>
  );
}

/** The frame of a page that opens by its link alone. */
export function LinkPage<Data extends Shown>({ title, query, children }: Props<Data>): ReactNode {
  const { t } = useTranslation();
  const hasEnded = query.error !== undefined && failureOf(query.error).status === 404;
  return (
    <div className={styles.stack}>
      <title>{title}</title>
      <meta name="robots" content="noindex" />
      {hasEnded ? (
        <EmptyState
          icon={<DisconnectOutlined />}
          title={t('This link no longer works')}
          description={t('Ask your agent for a new one.')}
        />
      ) : (
        <Loaded query={query}>
          {(data) => (
            <>
              {children(data)}
              <AgentLine {...data} />
            </>
          )}
        </Loaded>
      )}
    </div>
  );
}
