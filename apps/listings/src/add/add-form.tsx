import { useHost } from '@agent-panel/remote-kit';
import type { ListingContent } from '@agent-panel/validation/listings';
import type { ReactNode } from 'react';
import { useDeleteDraftMutation } from '../drafts/drafts-api';
import type { DraftKey } from '../drafts/use-draft-writer';
import type { FormValues } from '../form/form-values';
import { PropertyForm } from '../form/lazy-property-form';
import type { SaveOptions } from '../form/use-property-form';
import { useCreateListingMutation, useUpdateListingMutation } from '../listings-api';

export interface AddFormProps {
  initialValues: FormValues;
  /** The draft that the values came from. */
  resumed?: DraftKey;
  onAdded(inProject: boolean): void;
}

export function AddForm({ initialValues, resumed, onAdded }: AddFormProps): ReactNode {
  const { events } = useHost();
  const [createListing] = useCreateListingMutation();
  const [updateListing] = useUpdateListingMutation();
  const [deleteDraft] = useDeleteDraftMutation();

  async function save(listing: ListingContent, { draft, existingId }: SaveOptions): Promise<void> {
    if (existingId === undefined) {
      await createListing({ ...listing, ...draft }).unwrap();
      return;
    }
    await updateListing({ ...listing, id: existingId }).unwrap();
    // There is one only if the form saved itself again after it was first sent.
    if (draft) await deleteDraft(draft.draftId);
  }

  function finish(): void {
    events.emit('listings.changed');
    onAdded(Boolean(initialValues.projectIdOfThis));
  }

  return (
    <PropertyForm
      mode="add"
      initialValues={initialValues}
      draft={{ resumed }}
      save={save}
      onSaved={finish}
    />
  );
}
