import { useHost, useSignedIn } from '@agent-panel/remote-kit';
import { EmptyState, LoadFailure, PageHeader } from '@agent-panel/ui/core';
import type { Listing, ListingContent } from '@agent-panel/validation/listings';
import { ArrowLeftOutlined } from '@ant-design/icons';
import { App, Button, Flex, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { valuesOf, type FormValues } from '../form/form-values';
import { PropertyForm } from '../form/lazy-property-form';
import { isSameListing } from '../form/same-listing';
import type { SaveOptions } from '../form/use-property-form';
import { useListingQuery, useUpdateListingMutation } from '../listings-api';
import { REVIEW_SECTIONS } from '../lists/tab-filter';
import { EditBanners } from './edit-banners';

function EditForm({ listing, onCancel }: { listing: Listing; onCancel(): void }): ReactNode {
  const { t } = useTranslation();
  const { message, modal } = App.useApp();
  const { navigation, events, renderSlot } = useHost();
  const [updateListing] = useUpdateListingMutation();
  const { id, version, project } = listing;

  const initialValues = valuesOf(listing);

  async function confirm(values: FormValues): Promise<boolean> {
    if (!listing.isPublic) return true;
    if (isSameListing(values, initialValues)) {
      void message.info(t('Nothing has changed, so the property stays on the public site.'));
      return false;
    }
    return modal.confirm({
      title: t('Send this property back for review?'),
      content: t('It leaves the public site until it is approved again.'),
      okText: t('Update and send for review'),
      cancelText: t('Keep editing'),
    });
  }

  function save(changes: ListingContent, { overwrite }: SaveOptions): Promise<Listing> {
    const kept = changes.locationHighlights.filter(({ isFromProject }) => !isFromProject);
    const removedHighlightIds = listing.locationHighlights
      .filter((saved) => !saved.isFromProject && !kept.some((each) => each.id === saved.id))
      .map((saved) => saved.id);
    return updateListing({
      ...changes,
      id,
      removedHighlightIds,
      version: overwrite ? undefined : version,
    }).unwrap();
  }

  function finish(): void {
    void message.success(
      project
        ? t('Property updated successfully! Developer approval status has been reset to PENDING.')
        : t('Property updated successfully!'),
    );
    events.emit('listings.changed');
    navigation.openSection(REVIEW_SECTIONS[project ? 'developer' : 'admin'], {
      tab: 'pending',
      sort: 'changed',
    });
  }

  return (
    <Flex vertical gap="middle">
      {project && renderSlot('project-summary', { projectId: project.id })}
      <EditBanners listing={listing} />
      <PropertyForm
        mode="edit"
        listingId={id}
        initialValues={initialValues}
        confirm={confirm}
        save={save}
        onSaved={finish}
        onCancel={onCancel}
      />
    </Flex>
  );
}

export function EditProperty({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const { setParams } = useHost().navigation;
  const agentId = useSignedIn().id;
  // A refetch would swap the version under the form, and hide that someone else had changed it.
  const { data: listing, error, refetch } = useListingQuery(id, { refetchOnFocus: false });
  const backToList = (): void => setParams({ edit: undefined });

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
    if (listing.agentId !== agentId)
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
