import { SearchSelect, SOLD_PROJECT_CHOICES } from '@agent-panel/ui/deals';
import { Form } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { inquiriesApi } from '../inquiries-api';

const { useProjectChoicesQuery } = inquiriesApi.injectEndpoints({
  endpoints: (build) => ({ projectChoices: build.query(SOLD_PROJECT_CHOICES) }),
});

/** For a lead about no listing. A firm that sells no project is not asked. */
export function ProjectField({ savedName }: { savedName?: string }): ReactNode {
  const { t } = useTranslation();
  const { data: projects = [] } = useProjectChoicesQuery('', { refetchOnMountOrArgChange: true });
  if (projects.length === 0 && !savedName) return null;
  return (
    <Form.Item name="aboutProjectId" label={t('Or an off-plan project')}>
      <SearchSelect allowClear savedName={savedName} useChoices={useProjectChoicesQuery} />
    </Form.Item>
  );
}
