import { uploadRule, type UploadRule } from '@agent-panel/domain/core';
import { acceptedTypes, pictureFault } from '@agent-panel/picture-files';
import { Button, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormScope } from '../form-context';
import type { ImageSlot } from '../image-slots';
import { DropArea, FilePicker } from './drop-area';
import { UploadPreview } from './upload-preview';
import styles from './uploads.module.css';

const EDIT_RULE: UploadRule = {
  ...uploadRule('main'),
  types: ['image/jpeg', 'image/png', 'image/gif'],
  wrongType: 'Please upload only JPG, PNG, or GIF files',
};

interface Props {
  slot: ImageSlot;
  id?: string;
  value?: string | null;
  onChange?(url: string | null): void;
}

export function ImageInput({ slot, id, value, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const { mode, uploads } = useFormScope();
  const [fault, setFault] = useState<string | null>(null);
  const rule = mode === 'edit' ? EDIT_RULE : uploadRule(slot.kind);

  function putBack(problem: string): void {
    setFault(problem);
    onChange?.(value ?? null);
  }

  function pick([file]: File[]): void {
    if (!file) return;
    const problem = pictureFault(file, slot.kind, rule);
    setFault(problem);
    if (!problem) onChange?.(uploads.start(slot.kind, file, putBack));
  }

  const hint =
    mode === 'edit'
      ? t('JPG, PNG or GIF. Photos are scaled to fit 5MB')
      : t('JPG, PNG, GIF or WebP. Photos are scaled to fit 5MB');
  const converted =
    slot.kind === 'main'
      ? t('HEIC is converted')
      : t('HEIC and the first page of a PDF are converted');
  return (
    <div className={styles.tile} role="group" aria-label={slot.label}>
      {value && <UploadPreview url={value} alt={slot.label} />}
      <Flex gap="small" vertical={!value}>
        <FilePicker accept={acceptedTypes(slot.kind, rule)} onFiles={pick}>
          {value ? (
            <Button id={id} size="small" aria-label={t('Replace')}>
              {t('Replace')}
            </Button>
          ) : (
            <DropArea
              id={id}
              label={t('Choose or drop a picture')}
              hint={`${hint}. ${converted}`}
            />
          )}
        </FilePicker>
        {value && (
          <Button size="small" onClick={() => onChange?.(null)}>
            {t('Remove')}
          </Button>
        )}
      </Flex>
      {fault && (
        <p className={styles.fault} role="alert">
          {t(fault)}
        </p>
      )}
    </div>
  );
}
