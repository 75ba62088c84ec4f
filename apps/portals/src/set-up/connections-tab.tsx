import type { ReactNode } from 'react';
import { Answered } from '../answered';
import { KEPT_FRESH, useOverviewQuery } from '../portals-api';
import styles from '../portals.module.css';
import { ConnectionPanel } from './connection-panel';

export function ConnectionsTab(): ReactNode {
  const query = useOverviewQuery(undefined, KEPT_FRESH);
  return (
    <Answered query={query}>
      {({ connections }) => (
        <div className={styles.panels}>
          {connections.map((connection) => (
            <ConnectionPanel key={connection.kind} connection={connection} />
          ))}
        </div>
      )}
    </Answered>
  );
}
