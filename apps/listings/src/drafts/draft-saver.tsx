import { failureOf } from '@agent-panel/api-client';
import { useHost, useLeaveGuard, useReconnect } from '@agent-panel/remote-kit';
import { CheckOutlined } from '@ant-design/icons';
import { Button, Typography } from 'antd';
import { useEffect, useImperativeHandle, useState, type ReactNode, type Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormScope } from '../form/form-context';
import { useFormValue } from '../form/use-form-value';
import type { DraftIds } from '../listings-api';
import { draftValues, unstoredFiles } from './draft-values';
import { useAutosave } from './use-autosave';
import { useDraftWriter, type DraftKey } from './use-draft-writer';
import { useOnReturn } from './use-on-return';

export interface DraftHandle {
  /** The ids to submit with, once no save is under way. */
  settle(): Promise<DraftIds>;
  /** The agent means another property than the one that this draft has already become. */
  detach(): void;
  /** The property has taken the draft's place. */
  close(): void;
}

interface Props {
  ref: Ref<DraftHandle>;
  resumed?: DraftKey;
  isChanged: boolean;
  isSubmitting: boolean;
}

/** Saves the form as it is typed, and says how that went. It alone renders on each key. */
export function DraftSaver({ ref, resumed, isChanged, isSubmitting }: Props): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const { uploads } = useFormScope();
  const values = useFormValue((all) => all);
  const writer = useDraftWriter(resumed);
  const [saved, setSaved] = useState<{ id: string; snapshot: string }>();
  const [failure, setFailure] = useState<string>();
  const [isOvertaken, setIsOvertaken] = useState(false);
  const [isClosed, setIsClosed] = useState(false);

  const unstored = unstoredFiles(values, uploads);
  const snapshot = JSON.stringify([values, unstored]);
  const isBehind = isChanged && !isClosed && snapshot !== saved?.snapshot;
  const isAtRisk = isBehind || (!isClosed && unstored.length > 0);
  const isIdle = !isSubmitting && !isClosed;
  const liftGuard = useLeaveGuard(isAtRisk);

  useImperativeHandle(ref, () => ({
    settle: writer.settle,
    detach: writer.detach,
    close() {
      setIsClosed(true);
      liftGuard();
    },
  }));

  async function save(): Promise<void> {
    try {
      setSaved({ id: await writer.write(() => draftValues(values, uploads)), snapshot });
      setFailure(undefined);
      setIsOvertaken(false);
    } catch (error) {
      setFailure(failureOf(error).message);
    }
  }

  useReconnect(Boolean(failure) && isBehind && isIdle, () => void save());
  useAutosave(snapshot, isBehind && isIdle, () => void save());
  useOnReturn(async () => {
    if ((saved ?? resumed) && isIdle && !isBehind && (await writer.isOvertaken()))
      setIsOvertaken(true);
  });

  // So that a reload opens the draft. While the guard is up, the shell would ask before this too.
  const unnamed = isIdle && !isAtRisk && saved?.id !== params['draft'] ? saved?.id : undefined;
  useEffect(() => {
    if (unnamed) setParams({ draft: unnamed, copy: undefined }, { replace: true });
  }, [unnamed, setParams]);

  if (failure && (isBehind || isOvertaken)) {
    return (
      <Typography.Text type="danger" role="alert">
        {t('The draft was not saved. {{cause}}', { cause: t(failure) })}{' '}
        <Button size="small" disabled={isSubmitting} onClick={save}>
          {t('Retry')}
        </Button>
      </Typography.Text>
    );
  }
  if (isOvertaken && !isBehind) {
    return (
      <Typography.Text type="danger" role="alert">
        {t('This draft was changed, sent or deleted elsewhere.')}{' '}
        <Button size="small" disabled={isSubmitting} onClick={save}>
          {t('Save as a new draft')}
        </Button>
      </Typography.Text>
    );
  }

  function progress(): ReactNode {
    if (isBehind) return t('Saving draft...');
    if (!saved && !resumed) return t('Saved as a draft while you type');
    if (isAtRisk) return t('Draft saved, without the files that are not uploaded yet');
    return (
      <>
        <CheckOutlined aria-hidden /> {t('Draft saved')}
      </>
    );
  }
  return <Typography.Text type="secondary">{progress()}</Typography.Text>;
}
