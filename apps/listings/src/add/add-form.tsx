import { useHost } from '@agent-panel/remote-kit';
import type { Listing, ListingContent } from '@agent-panel/validation/listings';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDeleteDraftMutation } from '../drafts/drafts-api';
import type { DraftKey } from '../drafts/use-draft-writer';
import { useListingUpdate } from '../edit/use-listing-update';
import type { FormValues } from '../form/form-values';
import { PropertyForm } from '../form/lazy-property-form';
import type { SaveOptions } from '../form/use-property-form';
import { useCreateListingMutation, useReadListingMutation } from '../listings-api';

export interface AddFormProps {
  initialValues: FormValues;
  /** The draft that the values came from. */
  resumed?: DraftKey;
  /** Gets the words for what was stored. */
  onAdded(success: string): void;
}

export function AddForm({ initialValues, resumed, onAdded }: AddFormProps): ReactNode {
  const { t } = useTranslation();
  const { events } = useHost();
  const [createListing] = useCreateListingMutation();
  const [readListing] = useReadListingMutation();
  const [deleteDraft] = useDeleteDraftMutation();
  const update = useListingUpdate();
  const existing = useRef<Listing>(undefined);
  const updated = useRef<Listing>(undefined);

  /** The property that this draft has already become may have been approved since. */
  async function confirm(_values: FormValues, existingId?: number): Promise<boolean> {
    existing.current =
      existingId === undefined ? undefined : await readListing(existingId).unwrap();
    return !existing.current || update.confirm(existing.current);
  }

  async function save(listing: ListingContent, { draft }: SaveOptions): Promise<void> {
    if (!existing.current) {
      await createListing({ ...listing, ...draft }).unwrap();
      return;
    }
    updated.current = await update.send(existing.current, listing);
    // There is one only if the form saved itself again after it was first sent.
    if (draft) await deleteDraft(draft.draftId);
  }

  function success(): string {
    if (updated.current?.pendingEdit)
      return t('Changes sent for review. The approved version stays until then.');
    if (updated.current) return t('Property updated successfully!');
    return initialValues.projectIdOfThis
      ? t('Property added to project successfully!')
      : t('Property added successfully!');
  }

  function finish(): void {
    events.emit('listings.changed');
    onAdded(success());
  }

  return (
    <PropertyForm
      mode="add"
      initialValues={initialValues}
      draft={{ resumed }}
      confirm={confirm}
      save={save}
      onSaved={finish}
    />
  );
}
