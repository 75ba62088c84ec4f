import { Tag, useAction, useFormat } from '@agent-panel/ui/core';
import { recordStyles as styles, TitledBox } from '@agent-panel/ui/deals';
import type { OwnedUnit } from '@agent-panel/validation/deals';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDeleteUnitMutation } from './clients-api';
import { EditUnitDialog, ListUnitDialog } from './unit-dialogs';

/** The homes that somebody owns, and that have no advert. */
export function OwnedUnits({ units = [] }: { units?: OwnedUnit[] }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const act = useAction();
  const [deleteUnit] = useDeleteUnitMutation();
  const [listed, setListed] = useState<OwnedUnit>();
  const [edited, setEdited] = useState<OwnedUnit>();
  const ask = { title: t('Delete this unit?'), okText: t('Delete'), isDanger: true };
  return (
    <>
      {units.length > 0 && (
        <TitledBox title={t('Units with no advert')}>
          <ul className={styles.rows}>
            {units.map((unit) => (
              <li key={unit.id}>
                <div className={styles.words}>
                  <strong>
                    <bdi>{[unit.building, unit.number].filter(Boolean).join(', ')}</bdi>
                  </strong>
                  <span className={styles.actions}>
                    {unit.beds !== null && (
                      <Tag>
                        {t('Bedrooms')}: {format.number(unit.beds)}
                      </Tag>
                    )}
                    {unit.size !== null && (
                      <Tag>
                        {t('Size (sqft)')}: {format.number(unit.size)}
                      </Tag>
                    )}
                  </span>
                  <bdi className={styles.quiet}>{unit.notes}</bdi>
                  <span className={styles.actions}>
                    <Button size="small" type="primary" onClick={() => setListed(unit)}>
                      {t('List This Unit')}
                    </Button>
                    <Button size="small" onClick={() => setEdited(unit)}>
                      {t('Edit Unit')}
                    </Button>
                    <Button size="small" onClick={() => act(() => deleteUnit(unit.id), { ask })}>
                      {t('Delete')}
                    </Button>
                  </span>
                </div>
              </li>
            ))}
          </ul>
        </TitledBox>
      )}
      {listed && <ListUnitDialog unit={listed} onClose={() => setListed(undefined)} />}
      {edited && <EditUnitDialog unit={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}
