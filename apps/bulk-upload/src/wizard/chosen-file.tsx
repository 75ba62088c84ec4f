import { CloseOutlined, FileTextOutlined } from '@ant-design/icons';
import { Button, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../bulk-upload.module.css';
import { ListItem } from '../list-item';
import { useFileSize } from '../use-file-size';

interface Props {
  file: File;
  /** Undefined until the file has been read. */
  workbook?: { sheet?: string | null; sheets: string[] };
  isSending: boolean;
  onSheet(name: string): void;
  onClear(): void;
}

export function ChosenFile({ file, workbook, isSending, onSheet, onClear }: Props): ReactNode {
  const { t } = useTranslation();
  const fileSize = useFileSize();
  return (
    <ul className={styles.list}>
      <ListItem picture={<FileTextOutlined />} title={file.name} detail={fileSize(file.size)}>
        {workbook && workbook.sheets.length > 1 && (
          <Select
            aria-label={t('Sheet')}
            prefix={t('Sheet')}
            value={workbook.sheet}
            options={workbook.sheets.map((value) => ({ value }))}
            popupMatchSelectWidth={false}
            disabled={isSending}
            onChange={(name: string) => onSheet(name)}
          />
        )}
        <Button icon={<CloseOutlined aria-hidden />} disabled={isSending} onClick={onClear}>
          {t('Remove File')}
        </Button>
      </ListItem>
    </ul>
  );
}
