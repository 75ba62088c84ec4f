import type { PrintedForm } from '@agent-panel/domain/deals';
import { Loaded, useFormat } from '@agent-panel/ui/core';
import { Facts, useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Deal, DealFile, FormFacts } from '@agent-panel/validation/deals';
import { Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PaperDialog } from '../../papers/paper-dialog';
import paper from '../../papers/paper.module.css';
import { complianceApi } from '../compliance-api';
import { FORM_LABELS, STANDARD_TERMS } from '../compliance-labels';

type Line = [label: string, value?: string | null];
type Part = [title: string, lines: Line[]];

interface Props {
  form: PrintedForm;
  deal: Deal;
  file: DealFile;
  onClose(): void;
}

const SQUARE_METRES_IN_A_FOOT = 0.092903;

function useParts(
  { form, deal, file }: Props,
  facts: FormFacts,
): { parts: Part[]; signers: string[] } {
  const { t } = useTranslation();
  const format = useFormat();
  const aed = useAed();
  const { firm, broker, squareFeet, viewedAt } = facts;
  const { tenancy, isRental } = deal;
  const percent = (value: number): string => `${format.number(value, 4)}%`;
  const numberOf = (key: string): string | null | undefined =>
    file.items.find((item) => item.key === key)?.number;
  const partyIn = (role: 'client' | 'owner') => file.parties.find((each) => each.role === role);

  function party(role: 'client' | 'owner', title: string): Part {
    const { name, idNumber, phone, email } = partyIn(role) ?? {};
    return [
      title,
      [
        [t('Name'), name],
        [t('ID number'), idNumber],
        [t('Phone'), phone],
        [t('Email'), email],
      ],
    ];
  }
  const brokerage = (title: string, [name, orn, licence, agent, brn, phone]: Line[1][]): Part => [
    title,
    [
      [t('Firm'), name],
      [t('ORN'), orn],
      [t('Trade licence'), licence],
      [t('Agent'), agent],
      [t('BRN'), brn],
      [t('Phone'), phone],
    ],
  ];
  const ours = brokerage(t('Broker'), [
    firm.name,
    firm.orn,
    firm.licence,
    broker.name,
    broker.brn,
    broker.phone,
  ]);
  const property = (...more: Line[]): Part => [
    t('Property'),
    [[t('Name'), deal.listingName], ...more],
  ];
  const unit: Line = [t('Unit number'), facts.unitNumber];
  const price: Line = [isRental ? t('Rent a year') : t('Price'), aed(deal.price)];
  const rate: Line = [
    t('Commission before VAT'),
    deal.kind === 'off-plan' ? t('Paid by the developer') : percent(deal.feePercent),
  ];
  const fee: Line[] = deal.minimumFee
    ? [rate, [t('Minimum commission'), aed(deal.minimumFee)]]
    : [rate];
  const term: Line[] = [
    [t('Starts on'), tenancy && format.date(tenancy.startsOn)],
    [t('Ends on'), tenancy && format.date(tenancy.endsOn)],
    [t('Deposit'), tenancy?.deposit == null ? null : aed(tenancy.deposit)],
    [t('Cheques'), tenancy?.cheques.length ? format.number(tenancy.cheques.length) : null],
  ];

  switch (form) {
    case 'form-i':
      return {
        parts: [
          ours,
          brokerage(t('Co-broker'), [deal.coBrokerName]),
          property(
            price,
            [t('Form A'), numberOf('form-a')],
            [t('Form B'), numberOf('form-b')],
            [t('Client'), partyIn('client')?.name],
          ),
          [
            t('Commission'),
            [
              [t('Commission before VAT'), aed(deal.commission.fee)],
              [t('Broker'), deal.coBrokerPercent ? percent(100 - deal.coBrokerPercent) : null],
              [t('Co-broker'), deal.coBrokerPercent ? percent(deal.coBrokerPercent) : null],
            ],
          ],
        ],
        signers: [t('Broker'), t('Co-broker')],
      };
    case 'viewing':
      return {
        parts: [
          ours,
          party('client', t('Client')),
          property(unit, [t('Viewed on'), viewedAt && format.dateTime(viewedAt)], ...fee),
        ],
        signers: [t('Client'), t('Broker')],
      };
    case 'offer':
      return {
        parts: [
          party('client', t('Client')),
          property(unit),
          [
            t('Offer'),
            [
              price,
              ...(isRental ? term : ([[t('Deposit')], [t('Method')]] satisfies Line[])),
              ...fee,
              [t('Open until')],
            ],
          ],
          ours,
        ],
        signers: [t('Client'), deal.kind === 'off-plan' ? t('Developer') : t('Owner')],
      };
    case 'tenancy':
      return {
        parts: [
          party('owner', t('Owner')),
          party('client', t('Tenant')),
          property(
            unit,
            [t('Title deed'), numberOf('title-deed')],
            [
              t('Area in square metres'),
              squareFeet ? format.number(squareFeet * SQUARE_METRES_IN_A_FOOT) : null,
            ],
            [t('Plot number')],
            [t('Makani number')],
            [t('DEWA premises number')],
          ),
          [t('Tenancy'), [price, ...term]],
        ],
        signers: [t('Owner'), t('Tenant')],
      };
  }
}

function Paper({ facts, ...props }: Props & { facts: FormFacts }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { form, onClose } = props;
  const { parts, signers } = useParts(props, facts);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const blanks = parts.flatMap(([title, lines]) =>
    lines.filter(([, value]) => !value).map(([label]) => `${title}: ${label}`),
  );
  const controls = blanks.length > 0 && (
    <details>
      <summary>{t('Fill in the blanks, for this printout only')}</summary>
      {blanks.map((blank) => (
        <label key={blank} className={styles.words}>
          {blank}
          <Input
            dir="auto"
            value={typed[blank]}
            onChange={({ target }) => setTyped({ ...typed, [blank]: target.value })}
          />
        </label>
      ))}
    </details>
  );
  const line = <span className={paper.blank} />;

  return (
    <PaperDialog
      title={t(FORM_LABELS[form])}
      from={{ ...facts.firm, trn: null }}
      controls={controls}
      onClose={onClose}
    >
      <span>{format.date(new Date().toISOString())}</span>
      {parts.map(([title, lines]) => (
        <section key={title} className={paper.part}>
          <h3 className={styles.heading}>{title}</h3>
          <Facts
            items={lines.map(([label, value]) => [
              label,
              value || typed[`${title}: ${label}`] || line,
            ])}
          />
        </section>
      ))}
      <p dir="auto" className={styles.said}>
        {facts.terms[form] ?? t(STANDARD_TERMS[form])}
      </p>
      <Facts items={signers.map((name) => [t('Signature: {{name}}', { name }), line])} />
    </PaperDialog>
  );
}

/** What the deal does not know is left as a line to write on. */
export function FormPaper(props: Props): ReactNode {
  const query = complianceApi.useFormFactsQuery(props.deal.id);
  return <Loaded query={query}>{(facts) => <Paper {...props} facts={facts} />}</Loaded>;
}
