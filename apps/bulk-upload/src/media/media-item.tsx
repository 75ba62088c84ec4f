import { failureOf } from '@agent-panel/api-client';
import { thumbnailUrl } from '@agent-panel/domain/core';
import { useFormat } from '@agent-panel/ui/core';
import type { UploadedFile } from '@agent-panel/validation/core';
import {
  CheckOutlined,
  CopyOutlined,
  DeleteOutlined,
  PictureOutlined,
  VideoCameraOutlined,
} from '@ant-design/icons';
import { App, Button } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRemoveMediaMutation } from '../bulk-upload-api';
import styles from '../bulk-upload.module.css';
import { ListItem } from '../list-item';
import { useFileSize } from '../use-file-size';

const COPIED_MS = 2000;

function Thumbnail({ file }: { file: UploadedFile }): ReactNode {
  const [isBroken, setIsBroken] = useState(false);
  if (!file.type.startsWith('image/')) return <VideoCameraOutlined />;
  if (isBroken) return <PictureOutlined />;
  return (
    <img
      className={styles.badge}
      src={thumbnailUrl(file.url)}
      alt=""
      onError={() => setIsBroken(true)}
    />
  );
}

export function MediaItem({ file }: { file: UploadedFile }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const fileSize = useFileSize();
  const { modal } = App.useApp();
  const [removeMedia, { isLoading }] = useRemoveMediaMutation();
  const [isCopied, setIsCopied] = useState(false);
  const { id, name, size, uploadedAt } = file;
  const url = new URL(file.url, location.origin).href;

  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setIsCopied(false), COPIED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setIsCopied(true);
      modal.success({ title: t('URL Copied!'), content: url });
    } catch {
      modal.error({
        title: t('Copy Failed'),
        content: t('Select the URL and copy it yourself: {{url}}', { url }),
      });
    }
  }

  async function remove(): Promise<void> {
    const { error } = await removeMedia(id);
    if (error) modal.error({ title: t('Unexpected Error'), content: t(failureOf(error).message) });
    else
      modal.success({
        title: t('File Removed'),
        content: t('{{name}} is off this list. Listings that use its URL still show it.', { name }),
      });
  }

  return (
    <ListItem
      picture={<Thumbnail file={file} />}
      title={name}
      detail={`${fileSize(size)} · ${format.dateTime(uploadedAt)}`}
    >
      <Button
        icon={isCopied ? <CheckOutlined aria-hidden /> : <CopyOutlined aria-hidden />}
        onClick={copy}
      >
        {isCopied ? t('Copied') : t('Copy URL')}
      </Button>
      <Button
        icon={<DeleteOutlined aria-hidden />}
        aria-label={t('Remove {{name}}', { name })}
        loading={isLoading}
        onClick={remove}
      >
        {t('Remove')}
      </Button>
    </ListItem>
  );
}
