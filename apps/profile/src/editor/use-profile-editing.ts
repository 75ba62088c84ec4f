import { failureOf, isExplained } from '@agent-panel/api-client';
import { useHost, useLeaveGuard } from '@agent-panel/remote-kit';
import { clearFieldErrors, showFieldErrors, toast } from '@agent-panel/ui/core';
import type { FieldError } from '@agent-panel/validation/core';
import type { Profile, ProfileInput } from '@agent-panel/validation/agents';
import { Form, type FormInstance } from 'antd';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useDispatch } from 'react-redux';
import { profileApi, useSaveProfileMutation } from '../profile-api';
import { changedValues, formValuesOf } from './form-values';
import { usePickedImages, type PickedImages } from './use-picked-images';

export interface ProfileEditing {
  form: FormInstance<ProfileInput>;
  images: PickedImages;
  isEditing: boolean;
  isSaving: boolean;
  /** Why the last save failed. It stays until the next try. */
  failure: string | null;
  start(): void;
  noteChange(changed: ProfileInput): void;
  cancel(): void;
  save(values: ProfileInput): Promise<void>;
}

export function useProfileEditing(
  profile: Profile,
  reveal: (errors: FieldError[]) => void,
): ProfileEditing {
  const { t } = useTranslation();
  const { events } = useHost();
  const dispatch = useDispatch();
  const [form] = Form.useForm<ProfileInput>();
  const images = usePickedImages();
  const [saveProfile] = useSaveProfileMutation();
  const [before, setBefore] = useState<ProfileInput | null>(null);
  const [isTouched, setIsTouched] = useState(false);
  const [isSaving, setIsSaving] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  useLeaveGuard(isTouched || Object.keys(images.picked).length > 0);

  function stop(): void {
    setBefore(null);
    setIsTouched(false);
    setFailure(null);
    images.discard();
  }

  function explain(error: unknown): void {
    const failed = failureOf(error);
    const { status, errors, message: cause } = failed;
    // A field can take the focus only once it is enabled and its tab is showing.
    flushSync(() => {
      setIsSaving(false);
      reveal(errors);
    });
    showFieldErrors(
      form,
      errors.map((fault) => ({ ...fault, field: fault.field.replace(/\..*/, '') })),
      t,
    );
    if (errors.length > 0) setFailure(errors.map((fault) => t(fault.message)).join(' '));
    else if (status)
      setFailure(
        isExplained(failed) ? t(cause) : t('Failed to update profile: {{status}}', { status }),
      );
    else setFailure(error instanceof Error ? cause : t('An error occurred while saving changes'));
  }

  return {
    form,
    images,
    isEditing: before !== null,
    isSaving,
    failure,
    cancel: stop,
    start() {
      const values = formValuesOf(profile);
      form.setFieldsValue(values);
      setBefore(values);
    },
    noteChange(changed) {
      setIsTouched(true);
      clearFieldErrors(form, changed);
    },
    async save(values) {
      if (!before) return;
      setIsSaving(true);
      setFailure(null);
      try {
        const value = await saveProfile({
          ...changedValues(before, values),
          ...(await images.upload()),
        }).unwrap();
        dispatch(
          profileApi.util.upsertQueryEntries([{ endpointName: 'profile', arg: undefined, value }]),
        );
        setIsSaving(false);
        stop();
        events.emit('profile.changed');
        toast.success(t('Profile updated successfully'));
      } catch (error) {
        explain(error);
      }
    },
  };
}
