import { LISTING_STATUS } from '@agent-panel/domain/listings';
import { useHost, useSignedIn, type Navigation } from '@agent-panel/remote-kit';
import { EmptyState, LoadFailure, PageHeader, toast } from '@agent-panel/ui/core';
import { PendingChanges } from '@agent-panel/ui/listings';
import type { Listing, ListingContent } from '@agent-panel/validation/listings';
import { ArrowLeftOutlined } from '@ant-design/icons';
import { Button, Flex, Skeleton } from 'antd';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { valuesOf, type FormValues } from '../form/form-values';
import { PropertyForm } from '../form/lazy-property-form';
import { isSameListing } from '../form/same-listing';
import type { SaveOptions } from '../form/use-property-form';
import { useListingQuery } from '../listings-api';
import { REVIEW_SECTIONS } from '../lists/tab-filter';
import { useReadOnce } from '../use-read-once';
import { EditBanners } from './edit-banners';
import { useListingUpdate } from './use-listing-update';
import { WithdrawChanges } from './withdraw-changes';

/** `back` in the address is the query string of the screen that sent the agent here. Says whether there was one. */
function goBack({ params, hasSection, openSection }: Navigation): boolean {
  const { section, ...rest } = Object.fromEntries(new URLSearchParams(params['back']));
  if (!section || !hasSection(section)) return false;
  openSection(section, rest);
  return true;
}

function EditForm({ listing, onCancel }: { listing: Listing; onCancel(): void }): ReactNode {
  const { t } = useTranslation();
  const { navigation, events, renderSlot } = useHost();
  const update = useListingUpdate();
  const { id, version, project } = listing;

  const stored = useRef(listing);
  const initialValues = valuesOf(listing);

  async function confirm(values: FormValues): Promise<boolean> {
    if (listing.isPublic && isSameListing(values, initialValues)) {
      toast.info(t('Nothing has changed, so the property stays on the public site.'));
      return false;
    }
    return update.confirm(listing);
  }

  async function save(changes: ListingContent, { overwrite }: SaveOptions): Promise<void> {
    stored.current = await update.send(listing, changes, overwrite ? undefined : version);
  }

  function finish(): void {
    events.emit('listings.changed');
    if (stored.current.listingStatus.id === LISTING_STATUS.public) {
      toast.success(
        stored.current.pendingEdit
          ? t('Changes sent for review. The approved version stays until then.')
          : t('Property updated successfully!'),
      );
      if (!goBack(navigation))
        navigation.openSection(REVIEW_SECTIONS.admin, { tab: 'approved', sort: 'changed' });
      return;
    }
    toast.success(
      project
        ? t('Property updated successfully! Developer approval status has been reset to PENDING.')
        : t('Property updated successfully!'),
    );
    if (goBack(navigation)) return;
    navigation.openSection(REVIEW_SECTIONS[project ? 'developer' : 'admin'], {
      tab: 'pending',
      sort: 'changed',
    });
  }

  return (
    <Flex vertical gap="middle">
      {project && renderSlot('project-summary', { projectId: project.id })}
      <EditBanners listing={listing} />
      <PendingChanges listing={listing}>
        <WithdrawChanges listingId={id} onWithdrawn={onCancel} />
      </PendingChanges>
      <PropertyForm
        mode="edit"
        listingId={id}
        initialValues={initialValues}
        confirm={confirm}
        save={save}
        onSaved={finish}
        // Or it would wait in front of the list, with values that go out of date.
        onLeftIdle={() =>
          navigation.setParams({ edit: undefined, back: undefined }, { replace: true })
        }
        onCancel={onCancel}
      />
    </Flex>
  );
}

export function EditProperty({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const { navigation } = useHost();
  const agentId = useSignedIn().id;
  const { data: listing, error, refetch } = useReadOnce<string, Listing>(useListingQuery, id);
  // Beside the listing, not after it.
  useEffect(() => PropertyForm.preload(), []);

  function backToList(): void {
    if (!goBack(navigation)) navigation.setParams({ edit: undefined });
  }

  function content(): ReactNode {
    if (error)
      return (
        <LoadFailure
          title={t('This property could not be opened')}
          error={error}
          onRetry={refetch}
        />
      );
    if (!listing) return <Skeleton active />;
    // Only a colleague who may change a listing is told whose firm it is.
    if (listing.agentId !== agentId && !listing.firmId)
      return <EmptyState title={t('This property belongs to another agent.')} />;
    return <EditForm listing={listing} onCancel={backToList} />;
  }

  return (
    <>
      <PageHeader title={t('Edit Property')} description={listing?.name}>
        <Button icon={<ArrowLeftOutlined aria-hidden />} onClick={backToList}>
          {t('Back to the list')}
        </Button>
      </PageHeader>
      {content()}
    </>
  );
}
