import { Upload } from 'antd';
import type { ReactNode } from 'react';
import styles from './bulk-upload.module.css';

interface Props {
  icon: ReactNode;
  label: string;
  hint: string;
  accept: string;
  multiple?: boolean;
  /** The chooser then picks a folder. A drop can hold both files and folders. */
  directory?: boolean;
  onFiles(files: File[]): void;
}

/** Takes dropped and chosen files of any type. The caller checks them, and says why it refuses one. */
export function DropZone({
  icon,
  label,
  hint,
  accept,
  multiple,
  directory,
  onFiles,
}: Props): ReactNode {
  return (
    <Upload
      className={styles.picker}
      accept={{ format: accept, filter: () => true }}
      multiple={multiple}
      directory={directory}
      showUploadList={false}
      beforeUpload={(file, files) => {
        if (file === files[0]) onFiles(files);
        return Upload.LIST_IGNORE;
      }}
    >
      <button type="button" className={styles.drop}>
        {icon}
        {label}
        <small>{hint}</small>
      </button>
    </Upload>
  );
}
