import { failureOf } from '@agent-panel/api-client';
import { useHost, useSignedIn } from '@agent-panel/remote-kit';
import { EmptyState, LoadFailure } from '@agent-panel/ui/core';
import type { Listing } from '@agent-panel/validation/listings';
import { Alert, Flex, Skeleton } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDraftQuery, type FormDraft } from '../drafts/drafts-api';
import { blankValues, valuesOfCopy } from '../form/form-values';
import { useListingToCopyQuery } from '../listings-api';
import { useReadOnce } from '../use-read-once';
import { AddForm, type AddFormProps } from './add-form';
import { AddToProject } from './add-to-project';

type Props = Pick<AddFormProps, 'onAdded'>;

function Started(props: AddFormProps): ReactNode {
  const projectId = props.initialValues.projectIdOfThis;
  return projectId ? <AddToProject {...props} projectId={projectId} /> : <AddForm {...props} />;
}

function FromDraft({ id, onAdded }: Props & { id: string }): ReactNode {
  const { t } = useTranslation();
  const { data: draft, error, refetch } = useReadOnce<string, FormDraft>(useDraftQuery, id);
  if (error && failureOf(error).status === 404)
    return <EmptyState title={t('This draft has been sent for review or deleted.')} />;
  if (error)
    return (
      <LoadFailure title={t('This draft could not be opened')} error={error} onRetry={refetch} />
    );
  if (!draft) return <Skeleton active />;
  return <Started initialValues={draft.values} resumed={draft} onAdded={onAdded} />;
}

function FromCopy({ id, onAdded }: Props & { id: string }): ReactNode {
  const { t } = useTranslation();
  const agentId = useSignedIn().id;
  const { data: listing, error, refetch } = useReadOnce<string, Listing>(useListingToCopyQuery, id);
  if (error)
    return (
      <LoadFailure title={t('This property could not be opened')} error={error} onRetry={refetch} />
    );
  if (!listing) return <Skeleton active />;
  if (listing.agentId !== agentId)
    return <EmptyState title={t('This property belongs to another agent.')} />;
  return (
    <Flex vertical gap="middle">
      <Alert
        showIcon
        type="info"
        role="note"
        title={t('A copy of “{{name}}”', { name: listing.name })}
        description={t('The reference, permit and floor are left blank: each unit has its own.')}
      />
      <Started initialValues={valuesOfCopy(listing)} onAdded={onAdded} />
    </Flex>
  );
}

/** The form of a new property: blank, in a project, from the `draft`, or as a `copy` of a listing. */
export function FormStep({ projectId, onAdded }: Props & { projectId?: number }): ReactNode {
  // As they were on arrival: the form puts its own draft's id into the address, and must stay open.
  const [{ draft, copy }] = useState(useHost().navigation.params);
  if (draft) return <FromDraft id={draft} onAdded={onAdded} />;
  if (copy) return <FromCopy id={copy} onAdded={onAdded} />;
  if (projectId !== undefined) return <AddToProject projectId={projectId} onAdded={onAdded} />;
  return <AddForm initialValues={blankValues()} onAdded={onAdded} />;
}
