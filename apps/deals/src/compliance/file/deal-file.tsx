import { callTo } from '@agent-panel/api-client';
import { OPEN_STAGES, PRINTED_FORMS, type PrintedForm } from '@agent-panel/domain/deals';
import { dubaiDate } from '@agent-panel/domain/listings';
import { Loaded, useAction, useFormat } from '@agent-panel/ui/core';
import { TitledBox, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Deal, DealFile, SignOffInput } from '@agent-panel/validation/deals';
import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ExportButton } from '../../export-button';
import { complianceApi } from '../compliance-api';
import { FORM_LABELS } from '../compliance-labels';
import { NotAdvice } from '../screening-parts';
import { useStamp } from '../use-stamp';
import { FileChecklist } from './file-checklist';
import { FileParties } from './file-parties';
import { FilePayments } from './file-payments';
import { FormPaper } from './form-paper';

interface Props {
  deal: Deal;
  file: DealFile;
}

function SignOff({ deal: { id, stage }, file }: Props): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const stampOf = useStamp();
  const [setSignOff, { isLoading }] = complianceApi.useSetSignOffMutation();
  const { isRequired, isAsked, signed, isStale } = file.signOff;
  const isSigned = signed !== null && !isStale;
  const isOpen = OPEN_STAGES.includes(stage);
  if (!signed && !(isOpen && (isRequired || file.canDecide))) return null;

  const set = (state: SignOffInput['state']): Promise<boolean> =>
    act(() => setSignOff({ id, body: { state, digest: file.digest } }), {
      ask: state === 'signed' &&
        file.items.some((item) => item.state !== 'done') && {
          title: t('Sign off a file that is not complete?'),
          content: t('Some items of its checklist are not checked.'),
          okText: t('Sign Off'),
        },
      success: t('Saved'),
    });
  const button = (state: SignOffInput['state'], label: string): ReactNode => (
    <Button size="small" loading={isLoading} onClick={() => set(state)}>
      {label}
    </Button>
  );
  const action = file.canDecide
    ? button(isSigned ? 'none' : 'signed', isSigned ? t('Withdraw') : t('Sign Off'))
    : !isSigned && !isAsked && button('asked', t('Ask for Sign-off'));

  return (
    <TitledBox title={t("Manager's sign-off")} action={isOpen && action}>
      {signed && <span>{t('Signed off: {{stamp}}', { stamp: stampOf(signed) })}</span>}
      {isStale && (
        <Alert
          showIcon
          type="warning"
          title={t('The file has changed since, so it needs a new sign-off.')}
        />
      )}
      {!signed && (
        <p className={styles.quiet}>
          {isRequired
            ? t('The deal cannot be won without it.')
            : t('The deal can be won without it.')}
        </p>
      )}
      {isAsked && <p className={styles.quiet}>{t('The managers have been asked.')}</p>}
    </TitledBox>
  );
}

function Forms({ deal, file }: Props): ReactNode {
  const { t } = useTranslation();
  const [form, setForm] = useState<PrintedForm>();
  return (
    <TitledBox title={t('Forms to print')}>
      <div className={styles.actions}>
        {PRINTED_FORMS.filter((each) => each !== 'tenancy' || deal.isRental).map((each) => (
          <Button key={each} size="small" onClick={() => setForm(each)}>
            {t(FORM_LABELS[each])}
          </Button>
        ))}
      </div>
      {form && <FormPaper form={form} deal={deal} file={file} onClose={() => setForm(undefined)} />}
    </TitledBox>
  );
}

function Keeping({ deal: { id }, file: { keptUntil } }: Props): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const format = useFormat();
  const [letGo] = complianceApi.useLetGoMutation();
  const ask = (): Promise<boolean> =>
    act(() => letGo(id), {
      ask: {
        title: t('Delete this file for good?'),
        content: t(
          "Its documents, payments and matches go, and so do the parties' identities if nothing else needs them. The deal keeps its figures. Keep the file if an investigation is open.",
        ),
        okText: t('Let It Go'),
        isDanger: true,
      },
    });
  return (
    <div className={styles.actions}>
      <ExportButton
        fileName={`deal-${id}.zip`}
        call={callTo('GET /api/deals/{id}/file/download', { path: { id } })}
      >
        {t('Download the File')}
      </ExportButton>
      {keptUntil && keptUntil < dubaiDate(new Date()) && (
        <Button danger onClick={ask}>
          {t('Let It Go')}
        </Button>
      )}
      {keptUntil && (
        <span className={styles.quiet}>
          {t('Keep until {{day}}', { day: format.date(keptUntil) })}
        </span>
      )}
    </div>
  );
}

export function DealFileTab({ deal }: { deal: Deal }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const query = complianceApi.useDealFileQuery(deal.id, { refetchOnMountOrArgChange: true });
  return (
    <Loaded query={query}>
      {(file) =>
        file.letGoAt ? (
          <Alert
            showIcon
            type="info"
            title={t('This file was let go on {{day}}.', { day: format.date(file.letGoAt) })}
          />
        ) : (
          <>
            <FileParties id={deal.id} file={file} />
            <FileChecklist id={deal.id} items={file.items} />
            <FilePayments id={deal.id} file={file} />
            <SignOff deal={deal} file={file} />
            <Forms deal={deal} file={file} />
            {file.canDecide && <Keeping deal={deal} file={file} />}
            <NotAdvice />
          </>
        )
      }
    </Loaded>
  );
}
