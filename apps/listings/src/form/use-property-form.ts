import { failureOf } from '@agent-panel/api-client';
import { clearFieldErrors, showFieldErrors } from '@agent-panel/ui/core';
import type { ListingContent } from '@agent-panel/validation/listings';
import { Form, type FormInstance } from 'antd';
import { useRef, useState, type RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '../describe-failure';
import type { DraftHandle } from '../drafts/draft-saver';
import type { DraftKey } from '../drafts/use-draft-writer';
import type { DraftIds } from '../listings-api';
import { applicableValues, type FormValues } from './form-values';
import type { FormMode } from './image-slots';
import { checkValues, FormRefusal, withUploads } from './prepare-listing';
import { requiredFields, type RequiredFields } from './required-fields';
import type { ChangesHandle } from './unsaved-changes';
import { useUploads, type Uploads } from './uploads/use-uploads';
import { usePriceQuestion } from './use-price-question';

export interface SaveOptions {
  /** The agent was told of a newer version and chose to save over it. */
  overwrite: boolean;
  /** The draft that the property replaces. */
  draft?: DraftIds;
}

export interface SaveChoice {
  overwrite?: boolean;
  /** The property that this draft had already become, which the agent chose to update. */
  existingId?: number;
}

export interface PropertyFormOptions {
  mode: FormMode;
  initialValues: FormValues;
  isProject?: boolean;
  /** Given for a form that saves itself as a draft. */
  draft?: { resumed?: DraftKey };
  /** Asked once the form is valid. Nothing is saved unless it resolves to true. */
  confirm?(values: FormValues, existingId?: number): Promise<boolean>;
  save(listing: ListingContent, options: SaveOptions): Promise<unknown>;
  onSaved(): void;
  /** Its section was hidden with nothing to save. */
  onLeftIdle?(): void;
}

export interface Problem {
  message: string;
  /** Someone has saved a newer version. */
  isStale?: boolean;
  /** The property that this draft has already become. */
  existingId?: number;
}

interface PropertyFormState {
  form: FormInstance<FormValues>;
  required: RequiredFields;
  uploads: Uploads;
  draftSaver: RefObject<DraftHandle | null>;
  trackChanges(handle: ChangesHandle): void;
  isSaving: boolean;
  problem: Problem | null;
  noteChange(changed: object): void;
  submit(choice?: SaveChoice): Promise<void>;
}

export function usePropertyForm({
  mode,
  initialValues,
  isProject = false,
  confirm,
  save,
  onSaved,
}: PropertyFormOptions): PropertyFormState {
  const { t } = useTranslation();
  const [form] = Form.useForm<FormValues>();
  const uploads = useUploads();
  const changes = useRef<ChangesHandle>(undefined);
  const [isSaving, setIsSaving] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  const draftSaver = useRef<DraftHandle>(null);
  const required = requiredFields(mode, initialValues);
  const confirmPrice = usePriceQuestion(mode === 'edit' ? initialValues : undefined);
  // State would be a render too late for the second click of a double click.
  const isSubmitting = useRef(false);

  function report(error: unknown): void {
    if (error instanceof FormRefusal) {
      showFieldErrors(form, error.errors, t);
      return setProblem({ message: error.message });
    }
    const failure = failureOf(error);
    const failed = mode === 'add' ? t('Failed to submit property') : t('Failed to update property');
    showFieldErrors(form, failure.errors, t);
    setProblem({
      message: `${isProject ? t('Failed to save project') : failed}. ${describeFailure(failure, t)}`,
      isStale:
        failure.status === 409 && mode === 'edit' && failure.errors[0]?.field !== 'reference',
      existingId: failure.errors[0]?.existingId,
    });
  }

  async function submit({ overwrite = false, existingId }: SaveChoice = {}): Promise<void> {
    if (isSubmitting.current) return;
    isSubmitting.current = true;
    setProblem(null);
    try {
      const values = applicableValues(form.getFieldsValue(true) as FormValues, isProject);
      checkValues(values, { mode, isProject, required }, t);
      if (!(await confirmPrice(values))) return;
      if (confirm && !overwrite && !(await confirm(values, existingId))) return;
      setIsSaving(true);
      await save(await withUploads(values, uploads, t), {
        overwrite,
        draft: await draftSaver.current?.settle(),
      });
      draftSaver.current?.close();
      changes.current?.forget();
      onSaved();
    } catch (error) {
      report(error);
    } finally {
      isSubmitting.current = false;
      setIsSaving(false);
    }
  }

  function noteChange(changed: object): void {
    changes.current?.note();
    clearFieldErrors(form, changed);
  }

  const trackChanges = (handle: ChangesHandle): void => void (changes.current = handle);

  return {
    form,
    required,
    uploads,
    draftSaver,
    trackChanges,
    isSaving,
    problem,
    noteChange,
    submit,
  };
}
