import { LoadFailure, useSay } from '@agent-panel/ui/core';
import { CloseOutlined, FileTextOutlined } from '@ant-design/icons';
import { Alert, Button, Select, Skeleton } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAddedPlacesQuery, useProjectsQuery, useTeamQuery } from '../bulk-upload-api';
import styles from '../bulk-upload.module.css';
import { ListItem } from '../list-item';
import { useOpenedFile } from '../reading/use-opened-file';
import { useFileSize } from '../use-file-size';
import { FileReview } from './file-review';
import type { ImportUpload } from './use-import-upload';

interface Props {
  file: File;
  upload: ImportUpload;
  onClear(): void;
}

export function ChosenFile({ file, upload, onClear }: Props): ReactNode {
  const { t } = useTranslation();
  const say = useSay();
  const fileSize = useFileSize();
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
      <ul className={styles.list}>
        <ListItem picture={<FileTextOutlined />} title={file.name} detail={fileSize(file.size)}>
          {opened && opened.sheets.length > 1 && (
            <Select
              aria-label={t('Sheet')}
              prefix={t('Sheet')}
              value={opened.sheet}
              options={opened.sheets.map((value) => ({ value }))}
              popupMatchSelectWidth={false}
              disabled={isSending}
              onChange={(name: string) => setSheet(name)}
            />
          )}
          <Button icon={<CloseOutlined aria-hidden />} disabled={isSending} onClick={onClear}>
            {t('Remove File')}
          </Button>
        </ListItem>
      </ul>
      {body()}
    </>
  );
}
