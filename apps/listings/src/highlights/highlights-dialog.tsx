import { positionOf, type Coordinates } from '@agent-panel/domain/core';
import { MapView, ZOOM, type MapMarker } from '@agent-panel/map-picker';
import { useConfirm } from '@agent-panel/ui/core';
import type { Highlight } from '@agent-panel/validation/listings';
import { Button, Modal, theme } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormScope } from '../form/form-context';
import { highlightColour } from './highlight-colour';
import { BLANK_DRAFT, completed, HighlightEditor } from './highlight-editor';
import { HighlightList } from './highlight-list';
import styles from './highlights.module.css';

interface Props {
  isOpen: boolean;
  property: Coordinates;
  highlights: Highlight[];
  onChange(highlights: Highlight[]): void;
  onClose(): void;
}

export function HighlightsDialog({
  isOpen,
  property,
  highlights,
  onChange,
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation();
  const confirm = useConfirm();
  const { token } = theme.useToken();
  const { isProject } = useFormScope();
  const [draft, setDraft] = useState(BLANK_DRAFT);
  const draftPosition = positionOf(draft);
  const others = highlights.filter(({ id, isFromProject }) => isFromProject || id !== draft.id);

  const markers: MapMarker[] = [
    { position: property, label: isProject ? t('This project') : t('This property') },
    ...others.map((highlight) => ({
      position: highlight,
      label: highlight.label,
      colour: highlightColour(highlight, token),
    })),
    ...(draftPosition
      ? [{ position: draftPosition, label: draft.label, colour: token.colorText, draggable: true }]
      : []),
  ];

  function save(place: Omit<Highlight, 'id' | 'isFromProject'>): void {
    const unusedId = Math.min(0, ...highlights.map(({ id }) => id)) - 1;
    onChange([...others, { ...place, id: draft.id ?? unusedId, isFromProject: false }]);
    setDraft(BLANK_DRAFT);
  }

  /** A location that is filled in is added, and one that is half filled in is not dropped unasked. */
  async function finish(): Promise<void> {
    const place = completed(draft);
    if (place) save(place);
    else if (draft.label.trim() || draft.highlightsType || draftPosition) {
      const discards = await confirm({
        title: t('Discard the unfinished location?'),
        content: t('It needs a label, a type and a place on the map.'),
        okText: t('Discard'),
        cancelText: t('Keep editing'),
      });
      if (!discards) return;
      setDraft(BLANK_DRAFT);
    }
    onClose();
  }

  return (
    <Modal
      open={isOpen}
      centered
      destroyOnHidden
      width={1100}
      title={t('Manage Locations')}
      footer={<Button onClick={finish}>{t('Done')}</Button>}
      onCancel={finish}
    >
      <div className={styles.layout}>
        <HighlightEditor draft={draft} onChange={setDraft} onSave={save} />
        <div className={styles.map}>
          <MapView
            centre={property}
            zoom={ZOOM.street}
            markers={markers}
            onPick={(position) => setDraft({ ...draft, ...position })}
          />
        </div>
        <div>
          <HighlightList
            highlights={highlights}
            property={property}
            onEdit={setDraft}
            onRemove={(removed) => onChange(highlights.filter((kept) => kept !== removed))}
          />
        </div>
      </div>
    </Modal>
  );
}
