import { CloudUploadOutlined } from '@ant-design/icons';
import { Upload } from 'antd';
import type { ReactNode } from 'react';
import styles from './uploads.module.css';

interface PickerProps {
  accept: string[];
  multiple?: boolean;
  children: ReactNode;
  onFiles(files: File[]): void;
}

/** Makes its child open the file chooser and take dropped files. The caller checks and uploads them. */
export function FilePicker({
  accept,
  multiple = false,
  children,
  onFiles,
}: PickerProps): ReactNode {
  function takeAll(file: File, batch: File[]): string {
    if (file === batch[0]) onFiles(batch);
    return Upload.LIST_IGNORE;
  }

  return (
    // A dropped file of the wrong type must reach the caller too, to be refused aloud.
    <Upload
      className={styles.picker}
      accept={{ format: accept.join(), filter: () => true }}
      multiple={multiple}
      showUploadList={false}
      beforeUpload={takeAll}
    >
      {children}
    </Upload>
  );
}

export function DropArea({
  id,
  label,
  hint,
}: {
  id?: string;
  label: string;
  hint: string;
}): ReactNode {
  return (
    <button type="button" id={id} className={styles.drop}>
      <CloudUploadOutlined aria-hidden style={{ fontSize: 26 }} />
      {label}
      <small>{hint}</small>
    </button>
  );
}
