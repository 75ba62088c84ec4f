import { positionOf } from '@agent-panel/domain/core';
import { EmptyState } from '@agent-panel/ui/core';
import type { Highlight } from '@agent-panel/validation/listings';
import { EnvironmentOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormCard } from '../form/fields/layout';
import { useFormScope } from '../form/form-context';
import { useFormValue } from '../form/use-form-value';
import { HighlightList } from './highlight-list';
import { HighlightsDialog } from './highlights-dialog';

/** Appears once the property has a pin, from which the distances are measured. */
export function LocationHighlights(): ReactNode {
  const { t } = useTranslation();
  const { setValues } = useFormScope();
  const [isManaging, setIsManaging] = useState(false);
  const highlights = useFormValue(({ locationHighlights }) => locationHighlights);
  const property = useFormValue(positionOf);
  if (!property) return null;

  const change = (locationHighlights: Highlight[]): void => setValues({ locationHighlights });
  const manage = (): void => setIsManaging(true);

  return (
    <FormCard title={t('Nearby Location Highlights')}>
      {highlights.length === 0 ? (
        <EmptyState
          icon={<EnvironmentOutlined />}
          title={t('No Location Highlights Added')}
          description={t('Point out the schools, stations and parks nearby.')}
        >
          <Button onClick={manage}>{t('Add Location Highlights')}</Button>
        </EmptyState>
      ) : (
        <>
          <HighlightList
            highlights={highlights}
            property={property}
            onRemove={(removed) => change(highlights.filter((kept) => kept !== removed))}
          />
          <Button
            icon={<EnvironmentOutlined aria-hidden />}
            style={{ marginBlockStart: 'var(--ant-margin)' }}
            onClick={manage}
          >
            {t('Manage Locations')}
          </Button>
        </>
      )}
      <HighlightsDialog
        isOpen={isManaging}
        property={property}
        highlights={highlights}
        onChange={change}
        onClose={() => setIsManaging(false)}
      />
    </FormCard>
  );
}
