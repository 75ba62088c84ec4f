import { DOCUMENT_KINDS, type DocumentKind } from '@agent-panel/domain/deals';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import { Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { uploadCall, type Holder } from './documents-api';
import { UploadButton } from './upload-button';

export const KIND_LABELS: Record<DocumentKind, string> = {
  'title-deed': 'Title deed',
  id: 'Identity document',
  form: 'Signed form',
  other: 'Other',
};

export function DocumentUpload({
  holder,
  onStored,
}: {
  holder: Holder;
  onStored(): void;
}): ReactNode {
  const { t } = useTranslation();
  const [kind, setKind] = useState<DocumentKind>('other');
  return (
    <div className={styles.actions}>
      <Select
        aria-label={t('Kind of document')}
        style={{ inlineSize: 170 }}
        value={kind}
        options={DOCUMENT_KINDS.map((value) => ({ value, label: t(KIND_LABELS[value]) }))}
        onChange={setKind}
      />
      <UploadButton
        label={t('Add a File')}
        success={t('Document stored')}
        callWith={(body) => uploadCall(holder, kind, body)}
        onStored={onStored}
      />
    </div>
  );
}
