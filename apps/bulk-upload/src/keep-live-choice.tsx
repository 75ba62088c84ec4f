import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from './choice';

interface Props {
  keepLive: boolean;
  onChange(keepLive: boolean): void;
}

export function KeepLiveChoice({ keepLive, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <Choice
      label={t('Keep public listings on the site during review')}
      hint={
        keepLive
          ? t('Buyers see the approved version until the changes are approved.')
          : t('A listing that goes back to review is off the public site until it is approved.')
      }
      checked={keepLive}
      onChange={onChange}
    />
  );
}
