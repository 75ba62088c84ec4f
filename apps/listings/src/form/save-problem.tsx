import { Alert, Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Problem, SaveChoice } from './use-property-form';

interface Props {
  problem: Problem;
  onSave(choice: SaveChoice): void;
  onSaveAsNew(): void;
}

/** Why the form was not saved, with the ways on where it clashes with what is stored. */
export function SaveProblem({ problem, onSave, onSaveAsNew }: Props): ReactNode {
  const { t } = useTranslation();
  const { message, isStale, existingId } = problem;
  const choices = (
    <Flex wrap gap="small">
      {isStale && (
        <Button size="small" onClick={() => onSave({ overwrite: true })}>
          {t('Save mine anyway')}
        </Button>
      )}
      {existingId !== undefined && (
        <>
          <Button size="small" onClick={() => onSave({ existingId })}>
            {t('Update that property')}
          </Button>
          <Button size="small" onClick={onSaveAsNew}>
            {t('Add as another property')}
          </Button>
        </>
      )}
    </Flex>
  );
  return (
    <Alert
      showIcon
      type="error"
      title={message}
      description={(isStale || existingId !== undefined) && choices}
    />
  );
}
