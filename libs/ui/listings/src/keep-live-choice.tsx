import { Radio } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props {
  /** Left out, the choice holds its own state, and starts at keeping the listing live. */
  value?: boolean;
  onChange?(keepLive: boolean): void;
}

/** What becomes of an approved listing while a change to it is reviewed. */
export function KeepLiveChoice({ value, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <Radio.Group
      vertical
      aria-label={t('Until the change is approved')}
      defaultValue
      value={value}
      options={[
        { value: true, label: t('Keep the approved version live until the change is approved.') },
        {
          value: false,
          label: t('Replace it now. It leaves the public site until it is approved again.'),
        },
      ]}
      onChange={({ target }) => onChange?.(target.value === true)}
    />
  );
}
