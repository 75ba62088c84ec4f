import { dubaiDate } from '@agent-panel/domain/listings';
import { identityFacts } from '@agent-panel/validation/deals';
import { changeFacts, changeItem, setPayments, storeList } from '../modules/compliance';
import type { DemoSite } from './demo-site';

const LISTED = {
  reference: 'DEMO.001',
  names: ['Zarrouk Mohammed Al-Qantari (demo)'],
  weakNames: [],
  details: 'An invented entry, born 1961',
};

/** The agency's off-plan buyer is a company. One of its owners is named like an invented entry, and it paid cash. */
export async function seedCompliance({ db, accounts: { agency } }: DemoSite): Promise<void> {
  const { id, personId } = await db
    .selectFrom('deals')
    .innerJoin('inquiries', 'inquiries.id', 'inquiryId')
    .select(['deals.id', 'personId'])
    .where('deals.kind', '=', 'off-plan')
    .executeTakeFirstOrThrow();
  await storeList(db, agency.id, { source: 'un', issuedOn: null, entries: [LISTED] });
  const facts = identityFacts.parse({
    legalName: 'Demo Holdings LLC',
    nationality: 'United Arab Emirates',
    idKind: 'trade-licence',
    idNumber: 'DEMO-000001',
    idExpiresOn: dubaiDate(new Date(), 200),
    sourceOfFunds: 'Demo trading income',
    isExposed: false,
    beneficialOwners: [{ name: 'Demo Zarruq Muhamad Elkantari', percent: 100 }],
  });
  await changeFacts(db, personId ?? 0, facts);
  await changeItem(
    db,
    agency,
    { id, key: 'booking' },
    { number: 'DEMO-1204', expiresOn: null, isChecked: true },
  );
  const paidOn = dubaiDate(new Date(), -45);
  await setPayments(db, agency, id, {
    payments: [
      { method: 'transfer', amount: 300_000, paidOn, reference: 'DEMO' },
      { method: 'cash', amount: 60_000, paidOn, reference: 'DEMO' },
    ],
  });
}
