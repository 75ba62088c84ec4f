import { EMIRATES, positionOf, type Area } from '@agent-panel/domain/core';
import { MapPickerDialog } from '@agent-panel/map-picker';
import { focusOnOpen, FormDialog } from '@agent-panel/ui/core';
import type { AreaInput } from '@agent-panel/validation/core';
import { EnvironmentOutlined } from '@ant-design/icons';
import { Button, Form, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAddSpellingMutation, useSaveAreaMutation } from './places-api';

function CentreFields(): ReactNode {
  const { t } = useTranslation();
  const form = Form.useFormInstance<AreaInput>();
  const [isPicking, setIsPicking] = useState(false);
  return (
    <>
      <Form.Item required name="latitude" label={t('Latitude')}>
        <Input readOnly variant="filled" />
      </Form.Item>
      <Form.Item required name="longitude" label={t('Longitude')}>
        <Input readOnly variant="filled" />
      </Form.Item>
      <Button icon={<EnvironmentOutlined aria-hidden />} onClick={() => setIsPicking(true)}>
        {t('Pick Its Centre on the Map')}
      </Button>
      {isPicking && (
        <MapPickerDialog
          initial={positionOf(form.getFieldsValue())}
          onSelect={({ latitude, longitude }) => {
            form.setFieldsValue({ latitude, longitude });
            setIsPicking(false);
          }}
          onClose={() => setIsPicking(false)}
        />
      )}
    </>
  );
}

/** Adds a community, or changes `area`. */
export function CommunityDialog({ area, onClose }: { area?: Area; onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const [saveArea] = useSaveAreaMutation();
  return (
    <FormDialog<AreaInput>
      title={area ? t('Edit Community') : t('New Community')}
      description={t('A listing with no pin is shown at its centre.')}
      submitLabel={t('Save Community')}
      success={t('Community saved')}
      initialValues={area}
      send={(body) => saveArea({ id: area?.id, body }).unwrap()}
      onClose={onClose}
    >
      <Form.Item required name="name" label={t('Name')}>
        <Input ref={focusOnOpen} dir="auto" autoComplete="off" />
      </Form.Item>
      <Form.Item required name="emirate" label={t('Emirate')}>
        <Select virtual={false} options={EMIRATES.map((value) => ({ value, label: t(value) }))} />
      </Form.Item>
      <CentreFields />
    </FormDialog>
  );
}

export function SpellingDialog({ area, onClose }: { area: Area; onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const [addSpelling] = useAddSpellingMutation();
  return (
    <FormDialog<{ text: string }>
      title={t('New Spelling')}
      description={t('Imports and searches will read it as {{name}}.', { name: t(area.name) })}
      submitLabel={t('Save Spelling')}
      success={t('Spelling saved')}
      send={({ text }) => addSpelling({ areaId: area.id, text }).unwrap()}
      onClose={onClose}
    >
      <Form.Item required name="text" label={t('Spelling')}>
        <Input ref={focusOnOpen} dir="auto" autoComplete="off" />
      </Form.Item>
    </FormDialog>
  );
}
