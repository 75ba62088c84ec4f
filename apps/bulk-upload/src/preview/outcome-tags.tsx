import { Tag } from '@agent-panel/ui/core';
import type { Caution, Outcome } from '@agent-panel/validation/import';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './preview.module.css';

/** What an upload does with a row, and why the agent may not want that. */
export function OutcomeTags({
  outcome,
  caution,
}: {
  outcome: Outcome;
  caution?: Caution;
}): ReactNode {
  const { t } = useTranslation();
  const outcomes = {
    new: t('New listing'),
    update: t('Updates a listing'),
    same: t('Already in'),
    faulty: t('Has problems'),
    'left-out': t('Left out'),
  };
  const cautions = {
    hidden: t('Hidden row'),
    outdated: t('Older than its listing'),
    deleted: t('Listing was deleted'),
    removed: t('Deleted in the feed'),
    'same-unit': t('Same unit'),
    'members-own': t("A member's own listing"),
    similar: t('Very like a listing'),
  };
  return (
    <span className={styles.tags}>
      <Tag data-outcome={outcome}>{outcomes[outcome]}</Tag>
      {caution && <Tag className={styles.caution}>{cautions[caution]}</Tag>}
    </span>
  );
}
