import { Tag, useFormat } from '@agent-panel/ui/core';
import type { ReleaseRecord } from '@agent-panel/validation/core';
import { Button, Flex, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Action } from './releases-api';
import styles from './releases.module.css';
import { ACTION_LABELS, useChange } from './use-change';

const STATES: Record<ReleaseRecord['state'], { label: string; color?: string }> = {
  live: { label: 'Live', color: 'success' },
  trial: { label: 'On trial', color: 'processing' },
  offered: { label: 'Waiting', color: 'warning' },
  kept: { label: 'Earlier' },
  'rolled back': { label: 'Rolled back' },
  withdrawn: { label: 'Withdrawn', color: 'error' },
  dropped: { label: 'Never live' },
};

/** The first ten characters, and any mark of uncommitted changes. */
const shortCommit = (commit: string): string => commit.replace(/^([\da-f]{10})[\da-f]{30}/, '$1');

export function ReleaseRow({
  release,
  actions,
}: {
  release: ReleaseRecord;
  actions: Action[];
}): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const change = useChange();
  const { hash, state, source, publishedBy, commit, trialFor, changedBy, changedAt, failures } =
    release;
  const time = format.dateTime(release.createdAt);

  return (
    <li className={styles.row}>
      <div className={styles.words}>
        <Flex wrap align="center" gap="small">
          <Tag color={STATES[state].color}>{t(STATES[state].label)}</Tag>
          <code>{hash}</code>
        </Flex>
        <p>
          {source === 'bundled' && t('Came with the server, {{time}}', { time })}
          {source !== 'bundled' &&
            (publishedBy ? t('By {{name}}, {{time}}', { name: publishedBy, time }) : time)}
        </p>
        {commit && <p>{t('Commit {{commit}}', { commit: shortCommit(commit) })}</p>}
        {trialFor.length > 0 && (
          <p>{t('Only for {{accounts}}', { accounts: trialFor.join(', ') })}</p>
        )}
        {changedBy && changedAt && (
          <p>
            {t('Changed by {{name}}, {{time}}', {
              name: changedBy,
              time: format.dateTime(changedAt),
            })}
          </p>
        )}
        {failures && (
          <Typography.Text type="danger">
            {t('Failures: {{loads}} to load, {{renders}} to render. Last: {{time}}', {
              loads: failures.loads,
              renders: failures.renders,
              time: format.dateTime(failures.lastAt),
            })}
          </Typography.Text>
        )}
        {release.faults.map(({ stage, place, component, count }) => (
          <code key={[stage, place, component].join()} dir="ltr">
            {[`${count}×`, place, component && `<${component}>`].filter(Boolean).join(' ')}
          </code>
        ))}
      </div>
      <Flex wrap gap="small">
        {actions.map((action) => (
          <Button
            key={action}
            type={state === 'trial' && action === 'promote' ? 'primary' : 'default'}
            onClick={() => change({ action, release })}
          >
            {t(ACTION_LABELS[action])}
          </Button>
        ))}
      </Flex>
    </li>
  );
}
