import { LoadFailure, useSay } from '@agent-panel/ui/core';
import { Alert, Skeleton } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAddedPlacesQuery, useProjectsQuery, useTeamQuery } from '../bulk-upload-api';
import { useOpenedFile } from '../reading/use-opened-file';
import { ChosenFile } from '../wizard/chosen-file';
import { FileReview } from './file-review';
import type { ImportUpload } from './use-import-upload';

interface Props {
  file: File;
  upload: ImportUpload;
  onClear(): void;
}

export function ListingFile({ file, upload, onClear }: Props): ReactNode {
  const { t } = useTranslation();
  const say = useSay();
  const [sheet, setSheet] = useState<string>();
  const { opened, failure } = useOpenedFile(file, sheet);
  const { data: projects, error, refetch } = useProjectsQuery(undefined);
  const places = useAddedPlacesQuery(undefined);
  const team = useTeamQuery(undefined);
  const isSending = upload.percent !== undefined;

  function body(): ReactNode {
    if (failure) return <Alert type="error" showIcon title={say(failure)} />;
    if (opened && projects && places.data && team.data)
      return (
        <FileReview
          file={file}
          opened={opened}
          projects={projects}
          places={places.data}
          team={team.data.emails}
          upload={upload}
          onClear={onClear}
        />
      );
    if (error)
      return (
        <LoadFailure
          title={t('Unable to load the projects that a file can name')}
          error={error}
          onRetry={refetch}
        />
      );
    if (places.error)
      return (
        <LoadFailure
          title={t('Unable to load the communities')}
          error={places.error}
          onRetry={places.refetch}
        />
      );
    if (team.error)
      return (
        <LoadFailure
          title={t("Unable to load the firm's members")}
          error={team.error}
          onRetry={team.refetch}
        />
      );
    return <Skeleton active title={false} />;
  }

  return (
    <>
      <ChosenFile
        file={file}
        workbook={opened}
        isSending={isSending}
        onSheet={setSheet}
        onClear={onClear}
      />
      {body()}
    </>
  );
}
