import { dubaiDate } from '@agent-panel/domain/listings';
import { invoiceInput, soldProjectInput, transferInput } from '@agent-panel/validation/deals';
import {
  addPayout,
  addReceipt,
  createDeal,
  instalmentsOf,
  issueInvoice,
  moveDeal,
  saveBilling,
  setShares,
} from '../modules/deals';
import { addSoldProject, changeProjectPage } from '../modules/sold-projects';
import { hoursAgo } from './demo-clock';
import { idNamed } from './demo-records';
import type { DemoSite } from './demo-site';
import { towers } from './pictures/scenes';

const PROJECT = {
  name: 'Demo Quay Towers',
  developerName: 'Demo Quay Properties',
  feePercent: 4,
  feeSteps: [
    { name: 'On booking', percent: 50, months: 0 },
    { name: 'After the second payment', percent: 50, months: 1 },
  ],
  paymentPlan: [
    { name: 'Booking', percent: 20, months: 0 },
    { name: 'Second payment', percent: 10, months: 1 },
    { name: 'During construction', percent: 30, months: 18 },
    { name: 'Handover', percent: 40 },
  ],
};

const transfer = (amount: number, daysAgo: number) =>
  transferInput.parse({
    amount,
    paidOn: dubaiDate(new Date(), -daysAgo),
    method: 'transfer',
    reference: 'DEMO',
  });

/** The demo agency has booked a unit, which two of its members share. Half of the fee has come, and half is late. */
export async function seedOffPlan({ db, accounts, picture }: DemoSite): Promise<void> {
  const { agency, agent2, manager } = accounts;
  await saveBilling(db, agency, {
    name: 'Demo Realty LLC',
    address: 'Demo Tower, Business Bay, Dubai',
    trn: '100000000000003',
    bankDetails: 'Demo Bank, IBAN AE00 0000 0000 0000 0000 000',
  });
  const projectId = await addSoldProject(db, agency, soldProjectInput.parse(PROJECT));
  await changeProjectPage(db, agency, projectId, {
    isShown: true,
    address: 'Dubai Maritime City, Dubai',
    amount: 1_450_000,
    description: 'Two towers of flats on the water. A demo project: it does not exist.',
    mainImageURL: await picture(towers(42)),
    permitNumber: 'DEMO-0711',
  });
  const inquiryId = await idNamed(db, 'inquiries', 'Demo Client 4');
  const unit = { building: 'Demo Quay Tower A', number: '1204' };
  const id = await createDeal(
    db,
    agency,
    { projectId, inquiryId, unit, price: 1_800_000 },
    hoursAgo(46 * 24),
  );
  await moveDeal(
    db,
    agency,
    id,
    { stage: 'contract', reason: null, isStillLooking: false },
    hoursAgo(45 * 24),
  );
  await setShares(db, agency, id, {
    shares: [
      { memberId: manager.id, role: 'seller', part: 75, percent: null },
      { memberId: agent2.id, role: 'referrer', part: 25, percent: null },
    ],
  });
  const [first] = await instalmentsOf(db, id);
  if (!first) return;
  await issueInvoice(db, agency, first.id, invoiceInput.parse({}));
  await addReceipt(db, agency, first.id, transfer(37_800, 1));
  await addPayout(db, agency.id, { bookId: agency.id, memberId: agent2.id }, transfer(9250, 0));
}
