import { positionOf, type Coordinates } from '@agent-panel/domain/core';
import type { Place } from '@agent-panel/validation/core';
import { EnvironmentOutlined } from '@ant-design/icons';
import { Button, Flex, Modal } from 'antd';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CoordinateInputs, type TypedCoordinates } from './coordinate-inputs';
import { MapView } from './map-view';
import { PlaceSearch } from './place-search';
import { usePlaceLookup } from './use-place-lookup';
import { DUBAI, ZOOM } from './views';

export interface PickedLocation extends Coordinates {
  /** What is known to be at or near the pin. */
  place: Place | null;
  /** The look-up failed, so a null `place` says nothing about the pin. */
  isUnknown: boolean;
}

interface Props {
  initial: Coordinates | null;
  /** Where to start without a pin, such as the centre of the community. */
  near?: Coordinates | null;
  onSelect(location: PickedLocation): void;
  onClose(): void;
}

/** Open while it is rendered. */
export function PickerDialog({ initial, near, onSelect, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const [centre, setCentre] = useState(initial ?? near ?? DUBAI);
  const [typed, setTyped] = useState<TypedCoordinates>(centre);
  const [searched, setSearched] = useState<Place | null>(null);

  const pin = useMemo(() => positionOf(typed), [typed]);
  const markers = useMemo(() => (pin ? [{ position: pin, draggable: true }] : []), [pin]);
  const {
    answer,
    failed = false,
    isLoading,
    retry,
  } = usePlaceLookup<{ place: Place | null }>('reverse', pin && !searched ? { ...pin } : null);
  const place = searched ?? answer?.place ?? null;

  function movePin(to: TypedCoordinates, found: Place | null = null): void {
    setTyped(to);
    setSearched(found);
  }

  function movePinAndMap(to: TypedCoordinates, found?: Place): void {
    movePin(to, found);
    setCentre(positionOf(to) ?? centre);
  }

  function placeInWords(): string {
    if (isLoading) return t('Looking up this place...');
    if (failed) return t('This place could not be looked up. You can still select the pin.');
    return place?.address ?? t('No named place is near the pin.');
  }

  return (
    <Modal
      open
      centered
      width={880}
      title={t('Select Location')}
      okText={t('Select This Location')}
      okButtonProps={{ disabled: !pin || isLoading }}
      cancelText={t('Cancel')}
      onOk={() => pin && onSelect({ ...pin, place, isUnknown: failed })}
      onCancel={onClose}
    >
      <Flex vertical gap="small">
        <PlaceSearch onChoose={(found) => movePinAndMap(found, found)} />
        <MapView centre={centre} zoom={ZOOM.city} markers={markers} onPick={movePin} />
        <span role="status">
          <EnvironmentOutlined aria-hidden /> {placeInWords()}{' '}
          {failed && (
            <Button size="small" onClick={retry}>
              {t('Retry')}
            </Button>
          )}
        </span>
        <CoordinateInputs value={typed} onChange={movePinAndMap} />
      </Flex>
    </Modal>
  );
}
