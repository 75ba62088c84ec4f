import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../fields/field';
import { FormCard } from '../fields/layout';
import { useFormScope } from '../form-context';
import { imageSlots } from '../image-slots';
import { GalleryInput } from '../uploads/gallery-input';
import { ImageInput } from '../uploads/image-input';
import styles from '../uploads/uploads.module.css';

export function ImagesAndMedia(): ReactNode {
  const { t } = useTranslation();
  const { required, isProject } = useFormScope();
  return (
    <FormCard title={t('Images and Media')}>
      <div className={styles.slots}>
        {imageSlots(t, isProject).map((slot) => (
          <Field key={slot.name} name={slot.name} label={slot.label} required={required[slot.name]}>
            <ImageInput slot={slot} />
          </Field>
        ))}
      </div>
      <Field name="propertyMedia" label={t('Media')}>
        <GalleryInput />
      </Field>
    </FormCard>
  );
}
