import type { MatchReason, Requirement } from '@agent-panel/domain/deals';
import { Tag } from '@agent-panel/ui/core';
import { CheckOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './records.module.css';
import { useWishes } from './use-wishes';

/** Why a listing and a client fit: each wish that is met, in the client's terms. */
export function MatchReasons({
  wanted,
  reasons,
}: {
  wanted: Requirement;
  reasons: MatchReason[];
}): ReactNode {
  const { t } = useTranslation();
  const wishes = useWishes()(wanted);
  const purpose = wanted.purpose === 'buy' ? t('To buy') : t('To rent');
  const met = reasons.length > 0 ? reasons.map((reason) => wishes[reason]) : [purpose];
  return (
    <span className={styles.actions}>
      {met.map((wish) => (
        <Tag
          key={wish}
          color="success"
          icon={<CheckOutlined aria-hidden />}
          style={{ whiteSpace: 'normal' }}
        >
          {wish}
        </Tag>
      ))}
    </span>
  );
}
