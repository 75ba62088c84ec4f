import { Alert, Flex, Modal, Slider } from 'antd';
import { useCallback, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { startCropper, type CoverCropper } from './cover-cropper';
import styles from './crop-dialog.module.css';
import { MAX_ZOOM } from './crop-geometry';

const ARROW_STEPS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-10, 0],
  ArrowRight: [10, 0],
  ArrowUp: [0, -10],
  ArrowDown: [0, 10],
};

interface Props {
  url: string;
  onCrop(cover: File): void;
  onClose(): void;
}

export function CropDialog({ url, onCrop, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const [cropper, setCropper] = useState<CoverCropper>();
  const [zoom, setZoom] = useState(1);
  const [hasFailed, setHasFailed] = useState(false);

  const mount = useCallback(
    (container: HTMLDivElement) => {
      startCropper(container, url, setZoom).then(setCropper, () => setHasFailed(true));
      return () => container.replaceChildren();
    },
    [url],
  );

  function moveByKey(event: KeyboardEvent): void {
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    cropper?.moveBy(...step);
  }

  return (
    <Modal
      open
      centered
      width={748}
      title={t('Crop Cover Image')}
      okText={t('Apply Crop')}
      okButtonProps={{ disabled: !cropper }}
      cancelText={t('Cancel')}
      mask={{ closable: false }}
      onOk={() => cropper?.toFile().then(onCrop, () => setHasFailed(true))}
      onCancel={onClose}
    >
      {hasFailed ? (
        <Alert
          showIcon
          type="error"
          title={t('This image could not be read. Please choose another.')}
        />
      ) : (
        <>
          <p>{t('Drag the photo or use the arrow keys. The bright part becomes your cover.')}</p>
          <div
            ref={mount}
            dir="ltr"
            role="application"
            tabIndex={0}
            aria-label={t('Photo position')}
            className={styles.canvas}
            onKeyDown={moveByKey}
          />
          <Flex align="center" gap="middle">
            {t('Zoom')}
            <Slider
              className={styles.zoom}
              ariaLabelForHandle={t('Zoom')}
              min={1}
              max={MAX_ZOOM}
              step={0.05}
              value={zoom}
              tooltip={{ open: false }}
              onChange={(next) => cropper?.zoomTo(next)}
            />
          </Flex>
        </>
      )}
    </Modal>
  );
}
