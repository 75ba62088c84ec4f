import { positionOf } from '@agent-panel/domain/core';
import { CoordinateInputs, type TypedCoordinates } from '@agent-panel/map-picker';
import { MAX_HIGHLIGHT_LABEL_LENGTH, type Highlight } from '@agent-panel/validation/listings';
import { Button, Flex, Form, Input, Select, Typography } from 'antd';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FallbackNotice } from '../form/fields/fallback-notice';
import { useReferenceList } from '../form/use-reference-list';
import styles from './highlights.module.css';

export interface HighlightDraft extends TypedCoordinates {
  /** Set while one from the list is edited. */
  id?: number;
  label: string;
  highlightsType?: Highlight['highlightsType'];
}

export const BLANK_DRAFT: HighlightDraft = { label: '', latitude: null, longitude: null };

type Place = Omit<Highlight, 'id' | 'isFromProject'>;

export function completed({ label, highlightsType, ...pin }: HighlightDraft): Place | null {
  const position = positionOf(pin);
  return label.trim() && highlightsType && position
    ? { label: label.trim(), highlightsType, ...position }
    : null;
}

interface Props {
  draft: HighlightDraft;
  onChange(draft: HighlightDraft): void;
  onSave(highlight: Place): void;
}

export function HighlightEditor({ draft, onChange, onSave }: Props): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const types = useReferenceList('highlightTypes');
  const { highlightsType } = draft;
  const label = draft.label.trim();
  const position = positionOf(draft);
  const complete = completed(draft);

  function nextStep(): string {
    if (!label) return t('Please provide a location label');
    if (!highlightsType) return t('Please select a location type');
    return position ? '' : t('Please click on the map to select a location');
  }

  return (
    <Flex vertical gap="small" className={styles.editor}>
      <FallbackNotice lists={[types]} />
      <Form.Item label={t('Label')} htmlFor={`${id}-label`} required>
        <Input
          id={`${id}-label`}
          dir="auto"
          maxLength={MAX_HIGHLIGHT_LABEL_LENGTH}
          value={draft.label}
          onChange={({ target }) => onChange({ ...draft, label: target.value })}
        />
      </Form.Item>
      <Form.Item label={t('Type')} htmlFor={`${id}-type`} required>
        <Select
          id={`${id}-type`}
          virtual={false}
          loading={types.isLoading}
          value={highlightsType?.id}
          options={types.items.map((type) => ({ value: type.id, label: t(type.name), type }))}
          onSelect={(_id, { type }) => onChange({ ...draft, highlightsType: type })}
        />
      </Form.Item>
      <CoordinateInputs value={draft} onChange={(typed) => onChange({ ...draft, ...typed })} />
      <Flex gap="small">
        <Button type="primary" disabled={!complete} onClick={() => complete && onSave(complete)}>
          {draft.id ? t('Update Location') : t('Add Location')}
        </Button>
        {draft.id && <Button onClick={() => onChange(BLANK_DRAFT)}>{t('Cancel')}</Button>}
      </Flex>
      <Typography.Text type="secondary" role="status">
        {nextStep()}
      </Typography.Text>
    </Flex>
  );
}
