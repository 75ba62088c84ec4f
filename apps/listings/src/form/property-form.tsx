import { Button, Flex, Form } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DraftSaver } from '../drafts/draft-saver';
import { LocationHighlights } from '../highlights/location-highlights';
import { FormCard } from './fields/layout';
import { FormContext, type FormScope } from './form-context';
import { useLinkedField } from './go-to-field';
import styles from './property-form.module.css';
import { QualityChecklist } from './quality-checklist';
import { SaveProblem } from './save-problem';
import { DatesAndCompletion } from './sections/dates-and-completion';
import { ImagesAndMedia } from './sections/images-and-media';
import { LocationDetails } from './sections/location-details';
import { MoreForTheAdvert } from './sections/more-for-the-advert';
import { Offer } from './sections/offer';
import { Payment } from './sections/payment';
import { PropertyDetails } from './sections/property-details';
import { PropertyInformation } from './sections/property-information';
import { ReferenceAndPermit } from './sections/reference-and-permit';
import { Specifications } from './sections/specifications';
import { UnsavedChanges } from './unsaved-changes';
import { usePropertyForm, type PropertyFormOptions } from './use-property-form';

interface Props extends PropertyFormOptions {
  listingId?: number;
  onCancel?(): void;
}

/** The one form behind adding, adding to a project and editing, and behind a developer's project. */
export function PropertyForm({ listingId, onCancel, ...options }: Props): ReactNode {
  const { t } = useTranslation();
  const {
    form,
    required,
    uploads,
    draftSaver,
    trackChanges,
    isSaving,
    problem,
    noteChange,
    submit,
  } = usePropertyForm(options);
  useLinkedField();
  const { initialValues, isProject = false } = options;
  const inProject = Boolean(initialValues.projectIdOfThis);
  const addLabel = inProject ? t('Add Property to Project') : t('Save Property');
  const propertyLabel = options.mode === 'add' ? addLabel : t('Update Property');
  const saveLabel = isProject ? t('Send for Approval') : propertyLabel;

  const scope: FormScope = {
    mode: options.mode,
    inProject,
    isProject,
    listingId,
    required,
    uploads,
    setValues(values) {
      form.setFieldsValue(values);
      noteChange(values);
    },
  };

  function saveAsNew(): void {
    draftSaver.current?.detach();
    void submit();
  }

  return (
    <FormContext value={scope}>
      {/* There is no submit button: Enter in one of thirty fields must not send a half-filled property for review. */}
      <Form
        form={form}
        className={isProject ? styles.form : `${styles.form} ${styles.withChecklist}`}
        layout="vertical"
        initialValues={initialValues}
        onValuesChange={noteChange}
      >
        <div className={styles.cards}>
          <FormCard title={t('Basic Information')}>
            <Offer />
            <PropertyInformation />
            <LocationDetails />
            <DatesAndCompletion />
            <Specifications />
          </FormCard>
          <PropertyDetails />
          {!isProject && <ReferenceAndPermit />}
          <LocationHighlights />
          <ImagesAndMedia />
          <Payment />
          {!isProject && <MoreForTheAdvert />}
        </div>
        {!isProject && (
          <div className={styles.beside}>
            <QualityChecklist />
          </div>
        )}
        <div className={styles.footer}>
          {problem && <SaveProblem problem={problem} onSave={submit} onSaveAsNew={saveAsNew} />}
          <Flex gap="small" justify="end" align="center">
            <UnsavedChanges
              isDraft={Boolean(options.draft)}
              onReady={trackChanges}
              onLeftIdle={options.onLeftIdle}
            >
              {(isChanged) =>
                options.draft && (
                  <div className={styles.draft}>
                    <DraftSaver
                      ref={draftSaver}
                      resumed={options.draft.resumed}
                      isChanged={isChanged}
                      isSubmitting={isSaving}
                    />
                  </div>
                )
              }
            </UnsavedChanges>
            {onCancel && <Button onClick={onCancel}>{t('Cancel')}</Button>}
            <Button type="primary" loading={isSaving} onClick={() => submit()}>
              {isSaving ? t('Saving...') : saveLabel}
            </Button>
          </Flex>
        </div>
      </Form>
    </FormContext>
  );
}
