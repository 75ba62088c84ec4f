import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './bulk-upload.module.css';

interface Props {
  keepLive: boolean;
  onChange(keepLive: boolean): void;
}

export function KeepLiveChoice({ keepLive, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <div>
      <Checkbox checked={keepLive} onChange={({ target }) => onChange(target.checked)}>
        {t('Keep public listings on the site during review')}
      </Checkbox>
      <p className={styles.hint}>
        {keepLive
          ? t('Buyers see the approved version until the changes are approved.')
          : t('A listing that goes back to review is off the public site until it is approved.')}
      </p>
    </div>
  );
}
