import { listingQuality, QUALITY } from '@agent-panel/domain/listings';
import { CheckCircleFilled, ExclamationCircleOutlined } from '@ant-design/icons';
import { Progress } from 'antd';
import { memo, useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormScope } from './form-context';
import { applicableValues } from './form-values';
import { goToField } from './go-to-field';
import styles from './quality-checklist.module.css';
import { useFormValue } from './use-form-value';
import { useSharedPermit } from './use-shared-permit';

interface PointProps {
  field: string;
  isMet: boolean;
  label: string;
  remedy: string;
}

// The list renders at every key.
const Bar = memo(Progress);
const Point = memo(function Point({ field, isMet, label, remedy }: PointProps): ReactNode {
  const { t } = useTranslation();
  return (
    <li>
      <button type="button" className={styles.point} onClick={() => goToField(field)}>
        {isMet ? (
          <CheckCircleFilled className={styles.met} aria-label={t('Met')} />
        ) : (
          <ExclamationCircleOutlined className={styles.unmet} aria-label={t('Not met')} />
        )}
        <span>{label}</span> {!isMet && <small>{remedy}</small>}
      </button>
    </li>
  );
});

/** Advice only: no point holds back a save. */
export function QualityChecklist(): ReactNode {
  const { t } = useTranslation();
  const titleId = useId();
  const { inProject } = useFormScope();
  const permitSharedWith = useSharedPermit();
  const { met, titleLength, descriptionLength, photoCount } = useFormValue((values) =>
    listingQuality({ ...applicableValues(values), permitSharedWith }, new Date()),
  );

  const points = [
    {
      field: 'name',
      isMet: met.title,
      label: t('A title of {{min}} to {{max}} characters', QUALITY.title),
      remedy:
        titleLength > QUALITY.title.max
          ? t('It has {{length}}. Shorten it, so that it is not cut off.', { length: titleLength })
          : t('It has {{length}}. Name the size, the place and what is best about it.', {
              length: titleLength,
            }),
    },
    {
      field: 'description',
      isMet: met.description,
      label: t('A description of {{min, number}} to {{max, number}} characters', {
        ...QUALITY.description,
      }),
      remedy:
        descriptionLength > QUALITY.description.max
          ? t('It has {{length, number}}. Cut what the other fields already say.', {
              length: descriptionLength,
            })
          : t('It has {{length, number}}. Describe the rooms, the view and what is nearby.', {
              length: descriptionLength,
            }),
    },
    {
      field: 'propertyMedia',
      isMet: met.photos,
      label: t('{{number}} photos or more', { number: QUALITY.photos }),
      remedy: t('It has {{number}}. Add one of each room and of the view.', { number: photoCount }),
    },
    {
      field: 'latitude',
      isMet: met.pin,
      label: t('A pin on the map'),
      remedy: inProject
        ? t('The pin comes from the project. Ask its developer to add one.')
        : t('Pick the building on the map, so that it shows in map searches.'),
    },
    {
      field: 'permitNumber',
      isMet: met.permit,
      label: t('A valid permit of its own'),
      remedy: t('Enter a current permit for this property, or mark it exempt.'),
    },
    {
      field: 'floorPlanImageURL',
      isMet: met.floorPlan,
      label: t('A floor plan'),
      remedy: t('Upload the plan of this unit.'),
    },
  ];
  const done = points.filter(({ isMet }) => isMet).length;

  return (
    <aside className={styles.checklist} aria-labelledby={titleId}>
      <div className={styles.header}>
        <h2 id={titleId}>{t('Listing quality')}</h2>
        <span>{t('{{done}} of {{total}}', { done, total: points.length })}</span>
      </div>
      <div aria-hidden>
        <Bar percent={(done / points.length) * 100} showInfo={false} size="small" />
      </div>
      <ul className={styles.points}>
        {points.map((point) => (
          <Point key={point.field} {...point} />
        ))}
      </ul>
    </aside>
  );
}
