import { distanceKm, type Coordinates } from '@agent-panel/domain/core';
import { Tag, useFormat } from '@agent-panel/ui/core';
import type { Highlight } from '@agent-panel/validation/listings';
import { DeleteOutlined, EditOutlined } from '@ant-design/icons';
import { Button, theme, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { highlightColour, isNew } from './highlight-colour';
import styles from './highlights.module.css';

interface Props {
  highlights: Highlight[];
  property: Coordinates;
  onEdit?(highlight: Highlight): void;
  onRemove(highlight: Highlight): void;
}

export function HighlightList({ highlights, property, onEdit, onRemove }: Props): ReactNode {
  const { t } = useTranslation();
  const { token } = theme.useToken();
  const format = useFormat();

  function distanceTo(highlight: Highlight): string {
    const km = distanceKm(property, highlight);
    const metres = Math.round(km * 100) * 10;
    return metres < 1000
      ? t('{{metres}} m away', { metres })
      : t('{{km}} km away', { km: format.number(km, 1) });
  }

  return (
    <ul className={styles.list} aria-label={t('Added locations')}>
      {highlights.map((highlight) => (
        <li key={`${highlight.isFromProject} ${highlight.id}`} className={styles.item}>
          <span className={styles.dot} style={{ background: highlightColour(highlight, token) }} />
          <span className={styles.text}>
            <Typography.Text strong>
              <bdi>{highlight.label}</bdi>
            </Typography.Text>
            <Typography.Text type="secondary">
              {t(highlight.highlightsType.name)} · {distanceTo(highlight)}
            </Typography.Text>
          </span>
          {!highlight.isFromProject ? (
            <>
              {!isNew(highlight) && <Tag>{t('Saved')}</Tag>}
              {onEdit && (
                <Button
                  type="text"
                  icon={<EditOutlined />}
                  aria-label={t('Edit {{label}}', { label: highlight.label })}
                  onClick={() => onEdit(highlight)}
                />
              )}
              <Button
                type="text"
                icon={<DeleteOutlined />}
                aria-label={t('Remove {{label}}', { label: highlight.label })}
                onClick={() => onRemove(highlight)}
              />
            </>
          ) : (
            <Tag>{t('From project')}</Tag>
          )}
        </li>
      ))}
    </ul>
  );
}
