import { FormDialog, Tag } from '@agent-panel/ui/core';
import { RecordDialog, TitledBox, recordStyles as styles } from '@agent-panel/ui/deals';
import type { DealFile, Hit, HitDecision } from '@agent-panel/validation/deals';
import { Button, Form, Input, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOptions } from '../../use-options';
import { complianceApi } from '../compliance-api';
import { HIT_LABELS, PARTY_LABELS, RISK_LABELS } from '../compliance-labels';
import { ClientIdentity } from '../identity/client-identity';
import { ListLine, MatchLines, ScreeningResult } from '../screening-parts';
import { useStamp } from '../use-stamp';

function HitRow({ id, hit }: { id: number; hit: Hit }): ReactNode {
  const { t } = useTranslation();
  const stampOf = useStamp();
  const states = useOptions(HIT_LABELS);
  const [decide] = complianceApi.useDecideHitMutation();
  const [isDeciding, setIsDeciding] = useState(false);
  return (
    <li>
      <span className={styles.words}>
        <span>
          <strong>
            <bdi>{hit.partyName || t('Erased. See the locked files.')}</bdi>
          </strong>{' '}
          <Tag color={hit.state === 'cleared' ? 'success' : 'error'}>
            {t(HIT_LABELS[hit.state])}
          </Tag>
        </span>
        {hit.partyName && <MatchLines match={hit.match} />}
        {hit.decisions.map((decision) => (
          <span key={decision.at} className={styles.quiet}>
            {t(HIT_LABELS[decision.state])}: <bdi>{decision.reason}</bdi> ·{' '}
            <bdi>{stampOf(decision)}</bdi>
          </span>
        ))}
      </span>
      <Button
        size="small"
        type={hit.state === 'open' ? 'primary' : 'default'}
        onClick={() => setIsDeciding(true)}
      >
        {t('Decide')}
      </Button>
      {isDeciding && (
        <FormDialog<HitDecision>
          title={t('Is this the listed person?')}
          description={t(
            'Compare the birth date, the nationality and the documents. A true match keeps the deal on hold, and you must report it to the authorities yourself.',
          )}
          submitLabel={t('Save')}
          success={t('Saved')}
          initialValues={{ state: hit.state }}
          send={(body) => decide({ id, hitId: hit.id, body }).unwrap()}
          onClose={() => setIsDeciding(false)}
        >
          <Form.Item name="state">
            <Radio.Group vertical aria-label={t('Is this the listed person?')} options={states} />
          </Form.Item>
          <Form.Item required name="reason" label={t('Reason')}>
            <Input.TextArea dir="auto" rows={3} />
          </Form.Item>
        </FormDialog>
      )}
    </li>
  );
}

export function FileParties({
  id,
  file: { parties, screening },
}: {
  id: number;
  file: DealFile;
}): ReactNode {
  const { t } = useTranslation();
  const [openId, setOpenId] = useState<number | null>(null);
  const doubtful =
    screening.state === 'no-list' ? [] : screening.lists.filter(({ state }) => state !== 'current');
  return (
    <TitledBox title={t('Parties and screening')}>
      <ScreeningResult state={screening.state} />
      {screening.lacksParty && (
        <p className={styles.quiet}>
          {t('The client or the owner is not named yet, and so cannot be screened.')}
        </p>
      )}
      <ul className={styles.rows}>
        {screening.hits.map((hit) => (
          <HitRow key={hit.id} id={id} hit={hit} />
        ))}
        {parties.map(({ role, name, contactId, risk, isExposed }) => (
          <li key={role}>
            <span className={styles.words}>
              <bdi>{name ?? t('Known to a colleague')}</bdi>
              <span className={styles.quiet}>{t(PARTY_LABELS[role])}</span>
            </span>
            {isExposed && <Tag color="warning">{t('Politically exposed')}</Tag>}
            {contactId !== null && (
              <>
                <Tag color={risk === 'high' ? 'error' : 'default'}>
                  {risk ? t(RISK_LABELS[risk]) : t('Not rated')}
                </Tag>
                <Button size="small" onClick={() => setOpenId(contactId)}>
                  {t('Identity')}
                </Button>
              </>
            )}
          </li>
        ))}
        {doubtful.map((list) => (
          <li key={list.source}>
            <ListLine list={list} />
          </li>
        ))}
      </ul>
      {openId !== null && (
        <RecordDialog title={t('Identity')} onClose={() => setOpenId(null)}>
          <ClientIdentity contactId={openId} />
        </RecordDialog>
      )}
    </TitledBox>
  );
}
