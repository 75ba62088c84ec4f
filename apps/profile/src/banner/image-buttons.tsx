import { uploadRule } from '@agent-panel/domain/core';
import { acceptedTypes } from '@agent-panel/picture-files';
import { toast } from '@agent-panel/ui/core';
import { CameraOutlined, DeleteOutlined } from '@ant-design/icons';
import { Button, Flex, Upload } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImageKind, PickedImages } from '../editor/use-picked-images';

interface Props {
  kind: ImageKind;
  images: Pick<PickedImages, 'fit' | 'fitting'>;
  hasImage: boolean;
  className?: string;
  onChoose(file: File): void;
  onRemove(): void;
}

export function ImageButtons({
  kind,
  images,
  hasImage,
  className,
  onChoose,
  onRemove,
}: Props): ReactNode {
  const { t } = useTranslation();
  const [change, remove] =
    kind === 'cover'
      ? [t('Change cover'), t('Remove cover')]
      : [t('Change picture'), t('Remove picture')];

  function take(file: File): string {
    images.fit(kind, file).then(onChoose, (fault: Error) => toast.error(t(fault.message)));
    return Upload.LIST_IGNORE;
  }

  return (
    <Flex gap={4} className={className}>
      <Upload
        name={kind}
        accept={acceptedTypes(kind, uploadRule(kind)).join(',')}
        showUploadList={false}
        beforeUpload={take}
      >
        <Button
          size="small"
          loading={images.fitting === kind}
          icon={<CameraOutlined aria-hidden />}
        >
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
