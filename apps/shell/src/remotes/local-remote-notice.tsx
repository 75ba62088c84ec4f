import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { localRemoteOrigin, stopUsingLocalRemote } from './local-remote';
import { useSite } from './site';

export function LocalRemoteNotice(): ReactNode {
  const { t } = useTranslation();
  const { site } = useSite();
  const origin = site && localRemoteOrigin(site);
  if (!origin) return null;

  const name = site.releases.find(({ entry }) => entry.startsWith(`${origin}/`))?.name;
  return (
    <Alert
      type="warning"
      style={{ marginBlockEnd: 'var(--ant-margin)' }}
      title={
        name
          ? t('This browser loads {{name}} from {{origin}}.', { name, origin })
          : t('{{origin}} does not answer, so the released remotes are shown.', { origin })
      }
      action={
        <Button size="small" onClick={stopUsingLocalRemote}>
          {t('Stop')}
        </Button>
      }
    />
  );
}
