import { useDownload } from '@agent-panel/ui/core';
import { projectTemplate, standaloneTemplate } from '@agent-panel/validation/import';
import { ApartmentOutlined, DownloadOutlined, HomeOutlined } from '@ant-design/icons';
import { App, Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLazyProjectsQuery } from './bulk-upload-api';
import styles from './bulk-upload.module.css';
import { ListItem } from './list-item';
import { SectionCard } from './section-card';

export function TemplateDownloads(): ReactNode {
  const { t } = useTranslation();
  const { modal } = App.useApp();
  const { pending, download } = useDownload();
  const [loadProjects] = useLazyProjectsQuery();

  async function withProjects(): Promise<string> {
    const csv = projectTemplate(await loadProjects(undefined).unwrap());
    if (!csv) throw new Error('There is no approved project yet. Use the standalone template.');
    return csv;
  }

  async function save(fileName: string, make: () => Promise<string>): Promise<void> {
    if (!(await download(fileName, make))) return;
    modal.success({
      title: t('Template Downloaded'),
      content: t('Replace the 3 sample rows in {{fileName}} with your own properties.', {
        fileName,
      }),
    });
  }

  const templates = [
    {
      title: t('Standalone Properties'),
      detail: t('For resales and rentals outside any project.'),
      picture: <HomeOutlined />,
      fileName: 'standalone-properties-template.csv',
      make: async () => standaloneTemplate(),
    },
    {
      title: t('Properties with Projects'),
      detail: t("For units in a developer's project, which gives them its address and dates."),
      picture: <ApartmentOutlined />,
      fileName: 'project-properties-template.csv',
      make: withProjects,
    },
  ];

  return (
    <SectionCard title={t('Download a Template')}>
      <ul className={styles.list}>
        {templates.map(({ fileName, make, ...item }) => (
          <ListItem key={fileName} {...item}>
            <Button
              icon={<DownloadOutlined aria-hidden />}
              aria-label={t('Download Template: {{title}}', { title: item.title })}
              loading={pending === fileName}
              onClick={() => save(fileName, make)}
            >
              {t('Download Template')}
            </Button>
          </ListItem>
        ))}
      </ul>
    </SectionCard>
  );
}
