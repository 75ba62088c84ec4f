import { positionOf, readAddress } from '@agent-panel/domain/core';
import { MapPickerDialog, type PickedLocation } from '@agent-panel/map-picker';
import type { ProfileInput } from '@agent-panel/validation/agents';
import { EnvironmentOutlined } from '@ant-design/icons';
import { Button, Flex, Form, Input, type InputProps } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function AddressInput({
  onPick,
  ...control
}: InputProps & { onPick(changed: ProfileInput): void }): ReactNode {
  const { t } = useTranslation();
  const form = Form.useFormInstance<ProfileInput>();
  const [isPicking, setIsPicking] = useState(false);
  const address = String(control.value ?? '');
  const [pin, setPin] = useState<PickedLocation | null>(null);

  function fillFrom(location: PickedLocation): void {
    const { place, latitude, longitude, isUnknown } = location;
    const unnamed = (isUnknown && address) || `${latitude.toFixed(5)}, ${longitude.toFixed(5)}`;
    const changed = {
      address: place?.address ?? unnamed,
      ...(place?.emirate && { city: t(place.emirate) }),
    };
    form.setFieldsValue(changed);
    onPick(changed);
    setPin(location);
    setIsPicking(false);
  }

  return (
    <Flex wrap gap="small">
      <Input {...control} dir="auto" style={{ flex: '1 1 240px' }} />
      <Button icon={<EnvironmentOutlined aria-hidden />} onClick={() => setIsPicking(true)}>
        {t('Pick on Map')}
      </Button>
      {isPicking && (
        <MapPickerDialog
          initial={pin}
          near={positionOf(readAddress(address).area ?? {})}
          onSelect={fillFrom}
          onClose={() => setIsPicking(false)}
        />
      )}
    </Flex>
  );
}
