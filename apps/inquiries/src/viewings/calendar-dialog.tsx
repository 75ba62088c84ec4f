import { Loaded, useAction } from '@agent-panel/ui/core';
import {
  CopyField,
  EndLinkButton,
  RecordDialog,
  recordStyles as styles,
} from '@agent-panel/ui/deals';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  useCalendarAddressQuery,
  useEndAddressMutation,
  useRenewAddressMutation,
} from './viewings-api';

export function CalendarDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [renew, { isLoading }] = useRenewAddressMutation();
  const [end] = useEndAddressMutation();
  const query = useCalendarAddressQuery(undefined);

  return (
    <RecordDialog title={t('Viewings and Tasks in Your Calendar')} onClose={onClose}>
      <p className={styles.quiet}>
        {t(
          "Give this address to a calendar app as a subscription. Keep it to yourself: it shows your clients' names and phones. Some apps take hours to notice a change.",
        )}
      </p>
      <Loaded query={query}>
        {({ path }) => (
          <>
            {path && <CopyField address={location.origin + path} />}
            <div>
              {path ? (
                <EndLinkButton end={() => end(undefined)} />
              ) : (
                <Button
                  type="primary"
                  loading={isLoading}
                  onClick={() => act(() => renew(undefined), { success: t('Link made') })}
                >
                  {t('Make a Link')}
                </Button>
              )}
            </div>
          </>
        )}
      </Loaded>
    </RecordDialog>
  );
}
