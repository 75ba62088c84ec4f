import { uploadRule, ruleMessage } from '@agent-panel/domain/core';
import { acceptedTypes, pictureFault } from '@agent-panel/picture-files';
import {
  MAX_CAPTION_LENGTH,
  MAX_MEDIA_ITEMS,
  type MediaItem,
} from '@agent-panel/validation/listings';
import { ArrowLeftOutlined, ArrowRightOutlined, StarFilled, StarOutlined } from '@ant-design/icons';
import { Button, Flex, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormScope } from '../form-context';
import { DropArea, FilePicker } from './drop-area';
import { SortableTile, SortableTiles } from './sortable-tiles';
import { UploadPreview } from './upload-preview';
import styles from './uploads.module.css';
import { useReordering } from './use-reordering';

const RULE = uploadRule('media');

/** A gallery that is not empty always has a featured item. */
function withFeatured(
  items: MediaItem[],
  chosen = items.find(({ isFeatured }) => isFeatured) ?? items[0],
): MediaItem[] {
  return items.map((item) => ({ ...item, isFeatured: item === chosen }));
}

/** Not the position, so that a moved item keeps the focus. A gallery may have one URL twice. */
function keyOf(items: MediaItem[], index: number): string {
  const twins = items.slice(0, index + 1).filter(({ url }) => url === items[index]?.url);
  return `${twins.length} ${items[index]?.url}`;
}

interface Props {
  id?: string;
  value?: MediaItem[];
  onChange?(items: MediaItem[]): void;
}

export function GalleryInput({ id, value: items = [], onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const { uploads } = useFormScope();
  const [faults, setFaults] = useState<string[]>([]);
  const { move, announcement } = useReordering(items, (moved) => onChange?.(moved));

  function add(files: File[]): void {
    const next = [...items];
    const refused: string[] = [];
    for (const file of files) {
      const fault =
        next.length < MAX_MEDIA_ITEMS
          ? pictureFault(file, 'media', RULE)
          : ruleMessage('A property can have at most {{limit}} media items.', {
              limit: MAX_MEDIA_ITEMS,
            });
      if (fault) refused.push(`${file.name}: ${t(fault)}`);
      else
        next.push({
          url: uploads.start('media', file),
          type: file.type.startsWith('video/') ? 'video' : 'image',
          isFeatured: false,
          description: null,
        });
    }
    setFaults(refused);
    onChange?.(withFeatured(next));
  }

  return (
    <div className={styles.tile} role="group" aria-label={t('Media')}>
      <SortableTiles ids={items.map((_, index) => keyOf(items, index))} onMove={move}>
        {items.map((item, index) => (
          <SortableTile
            key={keyOf(items, index)}
            id={keyOf(items, index)}
            handle={
              <UploadPreview
                url={item.url}
                isVideo={item.type === 'video'}
                alt={t('Media item {{number}}', { number: index + 1 })}
              />
            }
          >
            <Input
              aria-label={t('Caption')}
              placeholder={t('Caption')}
              dir="auto"
              maxLength={MAX_CAPTION_LENGTH}
              value={item.description ?? ''}
              onChange={({ target }) =>
                onChange?.(items.with(index, { ...item, description: target.value }))
              }
            />
            <Flex wrap gap={4}>
              <Button
                size="small"
                type={item.isFeatured ? 'primary' : 'default'}
                aria-pressed={item.isFeatured}
                icon={item.isFeatured ? <StarFilled aria-hidden /> : <StarOutlined aria-hidden />}
                onClick={() => onChange?.(withFeatured(items, item))}
              >
                {t('Featured')}
              </Button>
              <Button
                size="small"
                onClick={() => onChange?.(withFeatured(items.toSpliced(index, 1)))}
              >
                {t('Remove')}
              </Button>
              <div className={styles.moves}>
                <Button
                  size="small"
                  icon={<ArrowLeftOutlined aria-hidden />}
                  aria-label={t('Move item {{number}} earlier', { number: index + 1 })}
                  aria-disabled={index === 0}
                  onClick={() => move(index, index - 1)}
                />
                <Button
                  size="small"
                  icon={<ArrowRightOutlined aria-hidden />}
                  aria-label={t('Move item {{number}} later', { number: index + 1 })}
                  aria-disabled={index === items.length - 1}
                  onClick={() => move(index, index + 1)}
                />
              </div>
            </Flex>
          </SortableTile>
        ))}
        <li>
          <FilePicker multiple accept={acceptedTypes('media', RULE)} onFiles={add}>
            <DropArea
              id={id}
              label={t('Add photos or videos')}
              hint={t('Many at once. Photos are scaled to fit 10MB')}
            />
          </FilePicker>
        </li>
      </SortableTiles>
      {items.length > 1 && (
        <p className={styles.note} aria-live="polite">
          {announcement || t('Drag a picture, or use its arrows, to change the order.')}
        </p>
      )}
      {faults.map((fault) => (
        <p key={fault} className={styles.fault} role="alert">
          {fault}
        </p>
      ))}
    </div>
  );
}
