import { foldForSearch, knownAreas, REFERENCE_LISTS } from '@agent-panel/domain/core';
import { CLIENT_LIMITS, type Requirement } from '@agent-panel/domain/deals';
import { FormDialog, NumberInput, useAction } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { Buyer } from '@agent-panel/validation/deals';
import { Button, Form, Radio, Select, type SelectProps } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSaveRequirementMutation } from './buyers-api';

interface ListProps extends Pick<SelectProps, 'id' | 'value' | 'onChange'> {
  items: { id: number; name: string; shortForms?: string[] }[];
}

/** Found by its name in either language, or by a short form such as JVC. */
function ListSelect({ items, ...field }: ListProps): ReactNode {
  const { t } = useTranslation();
  const words = new Map(
    items.map(({ id, name, shortForms = [] }) => [
      id,
      foldForSearch([name, t(name), ...shortForms].join(' ')),
    ]),
  );
  return (
    <Select
      {...field}
      mode="multiple"
      maxCount={CLIENT_LIMITS.choices}
      placeholder={t('Any')}
      options={items.map(({ id, name }) => ({ value: id, label: t(name) }))}
      showSearch={{
        filterOption: (typed, option) =>
          words.get(Number(option?.value))?.includes(foldForSearch(typed)) ?? false,
      }}
    />
  );
}

export function RequirementDialog({
  buyer,
  onClose,
}: {
  buyer: Buyer;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [save] = useSaveRequirementMutation();
  const { inquiryId: id, requirement, proposed } = buyer;

  const remove = (): Promise<boolean> =>
    act(() => save({ id, body: null }), { success: t('Requirement removed'), onDone: onClose });

  return (
    <FormDialog<Requirement>
      title={t('Looking for')}
      description={
        !requirement && proposed
          ? t('Proposed from the listing that they asked about. Correct it before you save.')
          : t('Leave blank what does not matter to them.')
      }
      submitLabel={t('Save')}
      success={t('Requirement saved')}
      initialValues={requirement ?? proposed ?? {}}
      send={(body) => save({ id, body }).unwrap()}
      onClose={onClose}
    >
      <Form.Item name="purpose">
        <Radio.Group
          block
          aria-label={t('Buy or rent')}
          optionType="button"
          options={[
            { value: 'buy', label: t('To buy') },
            { value: 'rent', label: t('To rent') },
          ]}
        />
      </Form.Item>
      <div className={styles.pair}>
        <Form.Item name="minBudget" label={t('Lowest price')}>
          <NumberInput kind="money" />
        </Form.Item>
        <Form.Item
          name="maxBudget"
          label={t('Highest price')}
          extra={t('Of a rental, for a year.')}
        >
          <NumberInput kind="money" />
        </Form.Item>
        <Form.Item name="minBeds" label={t('Fewest beds')}>
          <NumberInput kind="bedrooms" />
        </Form.Item>
        <Form.Item name="maxBeds" label={t('Most beds')}>
          <NumberInput kind="bedrooms" />
        </Form.Item>
      </div>
      <Form.Item name="categoryIds" label={t('Types')}>
        <ListSelect items={REFERENCE_LISTS.propertyCategories} />
      </Form.Item>
      <Form.Item name="areaIds" label={t('Areas')}>
        <ListSelect items={knownAreas()} />
      </Form.Item>
      {requirement && (
        <Button danger size="small" onClick={remove}>
          {t('Remove Requirement')}
        </Button>
      )}
    </FormDialog>
  );
}
