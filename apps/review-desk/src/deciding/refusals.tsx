import { Alert } from 'antd';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../desk.module.css';
import type { Decisions } from './use-decisions';

export function Refusals({
  refusals,
  dismiss,
}: Pick<Decisions<unknown>, 'refusals' | 'dismiss'>): ReactNode {
  const { t } = useTranslation();
  const list = useRef<HTMLUListElement>(null);
  // The button that was pressed may be a screen further down.
  useEffect(() => void list.current?.scrollIntoView?.({ block: 'center' }), [refusals]);

  if (refusals.length === 0) return null;
  return (
    <Alert
      showIcon
      type="warning"
      className={styles.notice}
      closable={{ onClose: dismiss, closeIcon: true, 'aria-label': t('Dismiss') }}
      title={refusals[0]?.title ?? t('Your decision was not applied')}
      description={
        <ul ref={list}>
          {refusals.map(({ name, message }, index) => (
            <li key={index}>
              <strong>
                <bdi>{name}</bdi>
              </strong>
              : {message}
            </li>
          ))}
        </ul>
      }
    />
  );
}
