import type { UploadKind } from '@agent-panel/domain/core';
import type { TFunction } from 'i18next';

export type FormMode = 'add' | 'edit';

export interface ImageSlot {
  name: 'mainImageURL' | 'floorPlanImageURL' | 'layoutImageURL';
  kind: UploadKind;
  label: string;
  missing: Record<FormMode, string>;
  uploadFailed: string;
}

export function imageSlots(t: TFunction, isProject = false): ImageSlot[] {
  const slots: ImageSlot[] = [
    {
      name: 'mainImageURL',
      kind: 'main',
      label: t('Main Image'),
      missing: { add: t('Main image is required.'), edit: t('Main Image is required.') },
      uploadFailed: t('Failed to upload main image'),
    },
    {
      name: 'floorPlanImageURL',
      kind: 'floor-plan',
      label: t('Floor Plan Image'),
      missing: {
        add: t('Floor plan image is required.'),
        edit: t('Floor Plan Image is required.'),
      },
      uploadFailed: t('Failed to upload floor plan image'),
    },
    {
      name: 'layoutImageURL',
      kind: 'layout',
      label: t('Layout Image'),
      missing: { add: t('Layout image is required.'), edit: t('Layout Image is required.') },
      uploadFailed: t('Failed to upload layout image'),
    },
  ];
  return slots.filter(({ kind }) => !isProject || kind === 'main');
}
