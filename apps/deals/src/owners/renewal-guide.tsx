import { findArea } from '@agent-panel/domain/core';
import { allowedRise, lastNoticeDay } from '@agent-panel/domain/deals';
import { NumberInput, readValue, useAction, useFormat } from '@agent-panel/ui/core';
import { Facts, TitledBox, useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Unread } from '@agent-panel/validation/core';
import type { ListingFile } from '@agent-panel/validation/deals';
import { Button } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSaveFileMutation } from './owners-api';

function RiseCalculator({ file, rent }: { file: ListingFile; rent: number }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const aed = useAed();
  const inputId = useId();
  const [saveFile, { isLoading }] = useSaveFileMutation();
  const [typed, setTyped] = useState<number | Unread | null>(file.indexRent);
  const indexRent = readValue(typed);
  const rise = indexRent ? allowedRise(rent, indexRent) : null;

  return (
    <>
      <label htmlFor={inputId}>{t('Index rent a year')}</label>
      <div className={styles.pair}>
        <NumberInput id={inputId} kind="money" value={typed} onChange={setTyped} />
        {typed === indexRent && indexRent !== file.indexRent && (
          <Button
            loading={isLoading}
            onClick={() =>
              act(() => saveFile({ id: file.listingId, body: { indexRent } }), {
                success: t('Saved'),
              })
            }
          >
            {t('Save')}
          </Button>
        )}
      </div>
      <div aria-live="polite">
        {rise && (
          <Facts
            items={[
              [t('Rise allowed'), `${rise.percent}%`],
              [t('Highest new rent'), aed(rise.highestRent)],
            ]}
          />
        )}
      </div>
    </>
  );
}

/** Nothing for a home with no tenancy. */
export function RenewalGuide({ file }: { file: ListingFile }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { tenancyEnd, occupancy, currentRent, areaId } = file;
  if (tenancyEnd === null || occupancy === 'vacant') return null;
  const emirate = findArea(areaId)?.emirate;
  const noticeDay = lastNoticeDay(tenancyEnd, emirate);
  const isElsewhere = emirate !== undefined && emirate !== 'Dubai';

  return (
    <TitledBox title={t('Renewal')}>
      <Facts
        items={[[t('Last day for notice of new terms'), noticeDay && format.date(noticeDay)]]}
      />
      {isElsewhere ? (
        <p className={styles.quiet}>
          {noticeDay
            ? t('Abu Dhabi asks for two months. This is guidance: check the contract.')
            : t('This emirate has its own rules on notice and rent. Check the contract.')}
        </p>
      ) : (
        <>
          {currentRent === null ? (
            <p className={styles.said}>
              {t('Add the present rent to see the rise that is allowed.')}
            </p>
          ) : (
            <RiseCalculator file={file} rent={currentRent} />
          )}
          <p className={styles.quiet}>
            {t(
              "By Dubai's Decree 43 of 2013. This is guidance, taken from secondary sources: check the Land Department's rental index and the contract before you give notice.",
            )}
          </p>
        </>
      )}
    </TitledBox>
  );
}
