import { failureOf } from '@agent-panel/api-client';
import { useLeaveGuard } from '@agent-panel/remote-kit';
import { clearFieldErrors, showFieldErrors } from '@agent-panel/ui';
import type { ListingInput } from '@agent-panel/validation';
import { nanoid } from '@reduxjs/toolkit';
import { Form, type FormInstance } from 'antd';
import { useRef, useState, type RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '../describe-failure';
import type { DraftHandle } from '../drafts/draft-saver';
import type { DraftKey } from '../drafts/use-draft-writer';
import { applicableValues, type FormValues } from './form-values';
import type { FormMode } from './image-slots';
import { checkValues, FormRefusal, withUploads } from './prepare-listing';
import { useUploads, type Uploads } from './uploads/use-uploads';

export interface SaveOptions {
  /** The same until the agent changes something, so that a retry cannot add a second property. */
  requestKey: string;
  /** The agent was told of a newer version and chose to save over it. */
  overwrite: boolean;
  /** The draft that the property replaces. */
  draftId?: string;
}

export interface PropertyFormOptions {
  mode: FormMode;
  isProject?: boolean;
  /** Given for a form that saves itself as a draft. */
  draft?: { resumed?: DraftKey };
  /** Asked once the form is valid. Nothing is saved unless it resolves to true. */
  confirm?(): Promise<boolean>;
  save(listing: ListingInput, options: SaveOptions): Promise<unknown>;
  onSaved(): void;
}

interface Problem {
  message: string;
  isConflict: boolean;
}

interface PropertyFormState {
  form: FormInstance<FormValues>;
  uploads: Uploads;
  draftSaver: RefObject<DraftHandle | null>;
  isChanged: boolean;
  isSaving: boolean;
  problem: Problem | null;
  noteChange(changed: object): void;
  submit(overwrite?: boolean): Promise<void>;
}

export function usePropertyForm({
  mode,
  isProject,
  draft,
  confirm,
  save,
  onSaved,
}: PropertyFormOptions): PropertyFormState {
  const { t } = useTranslation();
  const [form] = Form.useForm<FormValues>();
  const uploads = useUploads();
  const [isChanged, setIsChanged] = useState(false);
  const [isSaving, setIsSaving] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  // A draft raises its own guard, and only while it is behind the form.
  const liftGuard = useLeaveGuard(isChanged && !draft);
  const draftSaver = useRef<DraftHandle>(null);
  const requestKey = useRef(nanoid());
  // State would be a render too late for the second click of a double click.
  const isSubmitting = useRef(false);

  function report(error: unknown): void {
    if (error instanceof FormRefusal) {
      showFieldErrors(form, error.errors, t);
      return setProblem({ message: error.message, isConflict: false });
    }
    const failure = failureOf(error);
    const failed = mode === 'add' ? t('Failed to submit property') : t('Failed to update property');
    showFieldErrors(form, failure.errors, t);
    setProblem({
      message: `${isProject ? t('Failed to save project') : failed}. ${describeFailure(failure, t)}`,
      isConflict: failure.status === 409 && failure.errors[0]?.field !== 'reference',
    });
  }

  async function submit(overwrite = false): Promise<void> {
    if (isSubmitting.current) return;
    isSubmitting.current = true;
    setProblem(null);
    try {
      const values = applicableValues(form.getFieldsValue(true) as FormValues);
      checkValues(values, { mode, isProject }, t);
      if (confirm && !overwrite && !(await confirm())) return;
      setIsSaving(true);
      await save(await withUploads(values, uploads, t), {
        requestKey: requestKey.current,
        overwrite,
        draftId: await draftSaver.current?.settle(),
      });
      draftSaver.current?.close();
      liftGuard();
      onSaved();
    } catch (error) {
      report(error);
    } finally {
      isSubmitting.current = false;
      setIsSaving(false);
    }
  }

  function noteChange(changed: object): void {
    requestKey.current = nanoid();
    setIsChanged(true);
    clearFieldErrors(form, changed);
  }

  return { form, uploads, draftSaver, isChanged, isSaving, problem, noteChange, submit };
}
