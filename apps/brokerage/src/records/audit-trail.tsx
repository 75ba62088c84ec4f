import type { AuditKind, FirmRole } from '@agent-panel/domain/core';
import { EmptyState, PagedList, RowList, useFormat, usePageParam } from '@agent-panel/ui/core';
import type { AuditEntry } from '@agent-panel/validation/firms';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAuditQuery } from '../brokerage-api';
import styles from '../brokerage.module.css';
import { ROLE_LABELS } from '../role-labels';

const DEEDS: Record<AuditKind, string> = {
  invited: '{{actor}} invited {{what}}',
  joined: '{{member}} joined',
  left: '{{member}} left',
  removed: '{{actor}} removed {{member}}',
  deactivated: '{{actor}} deactivated {{member}}',
  'role-changed': '{{actor}} changed the role of {{member}}',
  assigned: '{{actor}} assigned work',
  'passed-on': 'A lead that {{member}} had not answered moved on',
  'settings-changed': '{{actor}} changed a setting: {{what}}',
  exported: '{{actor}} exported: {{what}}',
  erased: '{{actor}} erased a person',
  deleted: '{{actor}} deleted the listing {{what}}',
  'deal-terms': '{{actor}} changed the terms of a deal on {{what}}',
  'deal-paid': '{{actor}} marked a deal on {{what}} as paid',
  'deal-unpaid': '{{actor}} marked a deal on {{what}} as unpaid',
  'deal-shares': '{{actor}} changed the shares of a deal on {{what}}',
  'deal-instalments': '{{actor}} changed the instalments of a deal on {{what}}',
  'deal-cancelled': '{{actor}} cancelled a deal on {{what}}',
  'money-recorded': '{{actor}} recorded money for a deal on {{what}}',
  'money-voided': '{{actor}} voided a receipt of a deal on {{what}}',
  'invoice-issued': '{{actor}} issued {{what}}',
  'pay-recorded': '{{actor}} recorded pay of {{member}}',
  'pay-voided': '{{actor}} voided pay of {{member}}',
  'document-opened': '{{actor}} opened the document {{what}}',
  'document-deleted': '{{actor}} deleted the document {{what}}',
  'file-payments': '{{actor}} changed the payments or the report of a deal on {{what}}',
  'file-signed': '{{actor}} signed off the file of a deal on {{what}}',
  'file-unsigned': '{{actor}} withdrew the sign-off of a deal on {{what}}',
  'file-downloaded': '{{actor}} downloaded the file of a deal on {{what}}',
  'file-let-go': '{{actor}} let go the file of a deal on {{what}}',
  'hit-decided': '{{actor}} decided a match of a deal on {{what}}',
  given: '{{actor}} gave their own work to the firm',
};

const SUBJECTS: Record<string, string> = {
  leads: 'Leads',
  commission: 'Commission',
  invoices: 'Invoices',
  receipts: 'Receipts',
  pay: "Agents' pay",
  billing: 'Invoice details',
  'usual-share': "A member's usual share",
  keepsExports: 'Exports of leads',
  requiresPermit: 'Advertising permits',
  'portal-defaults': 'Portals for new listings',
  'portal-feed': "A feed's address",
  'portal-keys': "A portal's connection",
  'own-listings': 'Their listings',
  stock: "The firm's stock",
  firm: "All of the firm's data",
  person: 'What is held on a person',
  'locked-file': 'A locked file',
  requiresSignOff: "Manager's sign-off",
  fetchesUnList: "Fetching the UN's list",
  checklists: "Deals' checklists",
  terms: 'Terms of printed forms',
  'list-loaded': 'Sanctions list loaded',
  'list-removed': 'Sanctions list removed',
  ownsStock: 'Ownership',
  approvesOwn: 'Approving its own listings',
  answerMinutes: 'Time to answer',
  workingHours: 'Working hours',
  retryDays: 'After no answer',
  reservedLeads: 'Who gets a lead',
  keepsRepeats: 'Who gets a lead',
  onUnanswered: 'Unanswered leads',
  requiresSecondFactor: 'Two-step sign-in',
};

function Entry({ entry }: { entry: AuditEntry }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { kind, actorName: actor, memberName: member, detail, createdAt } = entry;
  const {
    listings = 0,
    leads = 0,
    to,
    role,
    what = '',
    renamed = [],
    moved = [],
    firmShare,
  } = detail;
  const subject =
    kind === 'exported' || kind === 'settings-changed' ? t(SUBJECTS[what] ?? what) : what;
  const hasMoved = listings + leads > 0;
  const facts = [
    firmShare &&
      firmShare[0] !== firmShare[1] &&
      t("The firm's share went from AED {{before, number}} to AED {{after, number}}.", {
        before: firmShare[0],
        after: firmShare[1],
      }),
    detail.amount && format.money(detail.amount, 2),
    role && t(ROLE_LABELS[role as FirmRole]),
    hasMoved && t('Listings: {{listings}}. Leads: {{leads}}.', { listings, leads }),
    hasMoved && to !== undefined && t('To: {{name}}', { name: to ?? t("The managers' queue") }),
  ];

  return (
    <li>
      <div className={styles.words}>
        <span>{t(DEEDS[kind], { actor: actor ?? t('The site'), member, what: subject })}</span>
        <span className={styles.quiet}>{facts.filter(Boolean).join(' ')}</span>
        {[...new Set(moved.map(({ from }) => from))].map((from) => (
          <span key={from} className={styles.quiet}>
            {t('From {{name}}:', { name: from ?? t("The managers' queue") })}{' '}
            <bdi>
              {moved
                .filter((each) => each.from === from)
                .map(({ name }) => name)
                .join(', ')}
            </bdi>
          </span>
        ))}
        {renamed.length > 0 && <bdi className={styles.quiet}>{renamed.join(', ')}</bdi>}
      </div>
      <time className={styles.quiet} dateTime={createdAt}>
        {format.dateTime(createdAt)}
      </time>
    </li>
  );
}

export function AuditTrail(): ReactNode {
  const { t } = useTranslation();
  const [page, setPage] = usePageParam();
  const query = useAuditQuery(page);
  return (
    <PagedList
      query={query}
      onPage={setPage}
      empty={
        <EmptyState
          title={t('Nothing yet')}
          description={t('Assignments, exports, erasures and changes of role are listed here.')}
        />
      }
    >
      {(entries) => (
        <RowList>
          {entries.map((entry) => (
            <Entry key={entry.id} entry={entry} />
          ))}
        </RowList>
      )}
    </PagedList>
  );
}
