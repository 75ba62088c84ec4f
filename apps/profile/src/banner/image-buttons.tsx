import { fileFault, IMAGE_TYPES, uploadRule } from '@agent-panel/domain/core';
import { CameraOutlined, DeleteOutlined } from '@ant-design/icons';
import { App, Button, Flex, Upload } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImageKind } from '../editor/use-picked-images';

interface Props {
  kind: ImageKind;
  hasImage: boolean;
  className?: string;
  onChoose(file: File): void;
  onRemove(): void;
}

export function ImageButtons({ kind, hasImage, className, onChoose, onRemove }: Props): ReactNode {
  const { t } = useTranslation();
  const { message } = App.useApp();
  const [change, remove] =
    kind === 'cover'
      ? [t('Change cover'), t('Remove cover')]
      : [t('Change picture'), t('Remove picture')];

  function take(file: File): string {
    const fault = fileFault(file, uploadRule(kind));
    if (fault) void message.error(t(fault));
    else onChoose(file);
    return Upload.LIST_IGNORE;
  }

  return (
    <Flex gap={4} className={className}>
      <Upload name={kind} accept={IMAGE_TYPES.join(',')} showUploadList={false} beforeUpload={take}>
        <Button size="small" icon={<CameraOutlined aria-hidden />}>
          {change}
        </Button>
      </Upload>
      {hasImage && (
        <Button
          size="small"
          icon={<DeleteOutlined aria-hidden />}
          aria-label={remove}
          title={remove}
          onClick={onRemove}
        />
      )}
    </Flex>
  );
}
