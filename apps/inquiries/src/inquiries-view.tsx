import { HostContext, useCan, useHost, useHostWith } from '@agent-panel/remote-kit';
import { lazyDialog } from '@agent-panel/ui/core';
import { useCallback, type ReactNode } from 'react';
import { inquiriesApi } from './inquiries-api';
import { InquiryDialog } from './inquiry-dialog';
import { InquiryList } from './inquiry-list';
import { AddLeadDialog } from './leads/add-lead-dialog';
import { useInquiryFilters } from './use-inquiry-filters';

const SharedDialog = lazyDialog(
  async () => (await import('./messages/shared-dialog')).SharedDialog,
);

export function InquiriesView(): ReactNode {
  const { params, setParams } = useHost().navigation;
  const { open: openId, add, shared, ...listParams } = params;
  const { listed } = inquiriesApi.endpoints.searchInquiries.useQueryState(
    useInquiryFilters().query,
    {
      selectFromResult: ({ data }) => ({
        listed: data?.content.find(({ id }) => String(id) === openId),
      }),
    },
  );
  const close = useCallback(() => setParams({ open: undefined }), [setParams]);
  const canAdd = useCan('sell');

  return (
    <>
      {/* So that the list does not render again as a dialog opens over it. */}
      <HostContext value={useHostWith(listParams)}>
        <InquiryList />
      </HostContext>
      {canAdd && add && <AddLeadDialog />}
      {canAdd && shared && (
        <SharedDialog onClose={() => setParams({ shared: undefined }, { replace: true })} />
      )}
      {openId && <InquiryDialog key={openId} id={openId} listed={listed} onClose={close} />}
    </>
  );
}
