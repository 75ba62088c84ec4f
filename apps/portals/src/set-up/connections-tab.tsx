import { Loaded } from '@agent-panel/ui/core';
import type { ReactNode } from 'react';
import { KEPT_FRESH, useOverviewQuery } from '../portals-api';
import styles from '../portals.module.css';
import { ConnectionPanel } from './connection-panel';

export function ConnectionsTab(): ReactNode {
  const query = useOverviewQuery(undefined, KEPT_FRESH);
  return (
    <Loaded query={query}>
      {({ connections }) => (
        <div className={styles.panels}>
          {connections.map((connection) => (
            <ConnectionPanel key={connection.kind} connection={connection} />
          ))}
        </div>
      )}
    </Loaded>
  );
}
