import { callTo } from '@agent-panel/api-client';
import type { ListSource } from '@agent-panel/domain/deals';
import { useAction } from '@agent-panel/ui/core';
import { TitledBox, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Compliance, Screening } from '@agent-panel/validation/deals';
import { Alert, Button, Input, Switch } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { UploadButton } from '../../documents/upload-button';
import { complianceApi } from '../compliance-api';
import { ListLine, MatchLines, ScreeningResult } from '../screening-parts';
import { useReload } from '../use-reload';

const LIST_FILES = '.xml,.xls,.xlsx';

function NameSearch(): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [screen, { isLoading }] = complianceApi.useScreenNameMutation();
  const [result, setResult] = useState<Screening>();
  return (
    <>
      <Input.Search
        dir="auto"
        aria-label={t('Look up a name')}
        placeholder={t('Look up a name')}
        enterButton={t('Look Up')}
        loading={isLoading}
        onChange={() => setResult(undefined)}
        onSearch={(name) => act(() => screen(name), { onDone: setResult })}
      />
      {result?.matches.length === 0 && <ScreeningResult state={result.state} />}
      <ul className={styles.rows} aria-live="polite">
        {result?.matches.map((match) => (
          <li key={`${match.source} ${match.reference}`}>
            <span className={styles.words}>
              <MatchLines match={match} />
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function SanctionLists({
  rules: { lists, fetchesUnList, fetchFailure },
}: {
  rules: Compliance;
}): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const reload = useReload();
  const [change, { isLoading }] = complianceApi.useChangeComplianceMutation();
  const [remove] = complianceApi.useRemoveListMutation();
  const askToRemove = (source: ListSource): Promise<boolean> =>
    act(() => remove(source), {
      ask: {
        title: t('Remove this list?'),
        content: t('Nobody is screened against it until you load it again. Its matches stay.'),
        okText: t('Remove'),
        isDanger: true,
      },
    });
  return (
    <TitledBox
      title={t('Sanctions lists')}
      action={
        <UploadButton
          size="small"
          label={t('Load a List')}
          success={t('List loaded')}
          accept={LIST_FILES}
          callWith={(body) => callTo('POST /api/compliance/lists', { body })}
          onStored={reload}
        />
      }
    >
      <p className={styles.quiet}>
        {t(
          "Load the UN's consolidated list as XML, and the UAE's Local Terrorist List as a workbook. No name leaves this server.",
        )}
      </p>
      <ul className={styles.rows}>
        {lists.map((list) => (
          <li key={list.source}>
            <ListLine list={list} />
            {list.state !== 'missing' && (
              <Button size="small" onClick={() => askToRemove(list.source)}>
                {t('Remove')}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <label className={styles.actions}>
        <Switch
          size="small"
          checked={fetchesUnList}
          loading={isLoading}
          onChange={(isOn) => act(() => change({ fetchesUnList: isOn }))}
        />
        {t("Fetch the UN's list every day")}
      </label>
      {fetchFailure && (
        <Alert
          showIcon
          type="error"
          title={t('The last fetch failed')}
          description={fetchFailure}
        />
      )}
      <NameSearch />
    </TitledBox>
  );
}
