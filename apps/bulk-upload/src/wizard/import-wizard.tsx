import { useOnHide } from '@agent-panel/remote-kit';
import { importFileFault } from '@agent-panel/validation/import';
import { CloudUploadOutlined } from '@ant-design/icons';
import { Alert } from 'antd';
import { useCallback, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DropZone } from '../drop-zone';
import { SectionCard } from '../section-card';

interface Props {
  hint: string;
  accept: string;
  /** Shown under the drop zone, until a file is chosen. */
  footer?: ReactNode;
  /** Another way to a file, shown above the drop zone. */
  source?(choose: (file: File) => void): ReactNode;
  onHideWithoutFile?(): void;
  review(file: File, clear: () => void): ReactNode;
}

/** The steps of every import: choose a file, then review it and send it. */
export function ImportWizard({
  hint,
  accept,
  footer,
  source,
  onHideWithoutFile,
  review,
}: Props): ReactNode {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState<File>();
  const clear = useCallback(() => setChosen(undefined), []);
  const fault = chosen && importFileFault(chosen, accept.includes('.vcf'));
  const file = fault ? undefined : chosen;
  useOnHide(() => {
    if (file) return;
    clear();
    onHideWithoutFile?.();
  });

  return (
    <SectionCard title={t('Upload a File')}>
      {file ? (
        review(file, clear)
      ) : (
        <>
          {source?.(setChosen)}
          <DropZone
            icon={<CloudUploadOutlined aria-hidden />}
            label={t('Drop a CSV or Excel file here, or choose one')}
            hint={hint}
            accept={accept}
            onFiles={([first]) => setChosen(first)}
          />
          {fault && <Alert type="error" showIcon title={t(fault)} />}
          {footer}
        </>
      )}
    </SectionCard>
  );
}
