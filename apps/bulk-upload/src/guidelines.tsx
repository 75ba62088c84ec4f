import { useFormat } from '@agent-panel/ui/core';
import { IMPORT_LIMITS, OPTIONAL_COLUMNS, PRIVATE_COLUMNS } from '@agent-panel/validation/import';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './bulk-upload.module.css';
import { SectionCard } from './section-card';

export function Guidelines(): ReactNode {
  const { t } = useTranslation();
  const rows = useFormat().number(IMPORT_LIMITS.rows);
  const topics = [
    [t('Required fields'), t('name, amount, landArea and address.')],
    [
      t('Optional fields'),
      t(
        'All the others. Leave projectIdOfThis empty for a standalone property. deletedAt, rejectedOrBlockReason, deletedReason and viewCount are ignored.',
      ),
    ],
    [
      t('Extra columns'),
      t('You may add any of these: {{names}}.', { names: OPTIONAL_COLUMNS.join(', ') }),
    ],
    [
      t('Private details'),
      t('Only the agent and the managers see these, and no export has them: {{names}}.', {
        names: PRIVATE_COLUMNS.join(', '),
      }),
    ],
    [
      t('Updating'),
      t(
        'A row with the reference of one of your listings updates it. A column that the file lacks stays as it is; a blank cell clears its field.',
      ),
    ],
    [
      t('Workbooks'),
      t(
        'Cells are read as they are shown, with their currency, unit and period. Hidden rows are left out. To edit your listings, export as Excel: it keeps the zeros of permit numbers.',
      ),
    ],
    [
      t('XML feeds'),
      t(
        'A Property Finder, Bayut, PropSpace or Goyzer feed needs no matching. A listing that Bayut marks as deleted is withdrawn, and never added.',
      ),
    ],
    [t('Dates'), t('M/D/YYYY, as in 3/14/2026. Day-first dates and 14 Mar 2026 are read too.')],
    [t('Booleans'), t('TRUE or FALSE. Yes, no, 1 and 0 are read too.')],
    [
      t('Numbers'),
      t('As you would type them: AED 1,250,000, 1.2M, 1,012 sqft, 94 sqm, 6.4%, Studio.'),
    ],
    [t('Lists'), t('An id or a name, such as Rent, Villa or JVC.')],
    [
      t('Media tips'),
      t(
        'Upload a picture with the media tool, then paste its URL into mainImageURL, floorPlanImageURL or layoutImageURL. Images: JPEG, PNG, GIF, WebP. Videos: MP4, AVI, MOV, WMV, WebM, MKV. Up to 10MB each.',
      ),
    ],
    [
      t('Files'),
      t(
        'CSV UTF-8 or .xlsx, up to 10MB and {{rows}} rows. Sending a file twice adds nothing twice.',
        { rows },
      ),
    ],
  ];

  return (
    <SectionCard title={t('Upload Guidelines')}>
      <dl className={styles.guidelines}>
        {topics.map(([topic, advice]) => (
          <Fragment key={topic}>
            <dt>{topic}</dt>
            <dd>{advice}</dd>
          </Fragment>
        ))}
      </dl>
    </SectionCard>
  );
}
