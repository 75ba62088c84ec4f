import { grantsOf, ROLE } from '@agent-panel/domain/core';
import {
  choose,
  fakeApi,
  inTurn,
  OFFLINE,
  pageOf,
  press,
  refusal,
  renderView,
  typeIn,
} from '@agent-panel/remote-kit/testing';
import { screen, waitFor, within } from '@testing-library/react';
import remote from '../remote';

const FIRM = {
  name: 'Homes LLC',
  address: 'Bay Square',
  trn: '100123456700003',
  bankDetails: null,
};
const INVOICE = {
  ...{ id: 1, kind: 'invoice', number: 'INV-000001', dealId: 7, corrects: null, reason: null },
  ...{ issuedOn: '2027-01-04', suppliedOn: '2027-01-03', dueOn: '2027-02-01' },
  ...{
    supplier: FIRM,
    recipient: { name: '<b>Quay</b>', address: 'Creek', trn: '100765432100003' },
  },
  ...{ description: 'Commission', vatPercent: 5, net: 20_000, vat: 1000, gross: 21_000 },
};
const DEAL = {
  ...{ id: 7, version: 3, stage: 'agreed', kind: 'off-plan', listingName: 'Quay, 12', offers: [] },
  ...{ price: 1_000_000, feePercent: 2, ownerFeePercent: 0, vatPercent: 5, coBrokerPercent: 0 },
  ...{
    agentPercent: 50,
    inquiryId: null,
    paidOn: null,
    received: 0,
    hasMoney: true,
    canSettle: true,
  },
  commission: { fee: 20_000, vat: 1000, coBroker: 0, agent: 10_000, firm: 10_000 },
};
const INSTALMENT = {
  ...{ id: 11, label: null, payer: 'developer', payerName: 'Quay', dueOn: '2027-02-01' },
  ...{ amount: 20_000, net: 20_000, vat: 1000, invoiced: 0, received: 0, owed: 21_000 },
  ...{ receipts: [], invoices: [] },
};
const NOTHING_OWED = { ...pageOf([]), ages: [] };

function showAs(firmRole, params) {
  const grants = grantsOf({ id: 1, roleId: ROLE.agent, firmId: 9, firmRole });
  return renderView(remote.views['deals'], { params, grants, firmId: 9 });
}

function openDeal(instalment, routes) {
  const api = fakeApi({
    'GET /api/money/owed': NOTHING_OWED,
    'GET /api/deals/7': DEAL,
    'GET /api/deals/7/money': {
      supplier: FIRM,
      instalments: [{ ...INSTALMENT, ...instalment }],
      shares: [],
      received: {},
    },
    ...routes,
  });
  showAs('accountant', { deal: 7 });
  return api;
}

async function openPaper(invoice) {
  fakeApi({ 'GET /api/invoices': pageOf([invoice]), 'GET /api/money/billing': FIRM });
  showAs('accountant', { list: 'invoices' });
  await press(new RegExp(invoice.number));
  return within(await screen.findByRole('dialog')).getByRole('article');
}

it('starts an accountant at what is owed, offers to try again, and offers no selling', async () => {
  fakeApi({ 'GET /api/money/owed': inTurn(OFFLINE, NOTHING_OWED) });
  showAs('accountant');
  await press('Retry');
  expect(await screen.findByText('Nothing is owed')).toBeVisible();
  expect([screen.queryByText('New Deal'), screen.queryByText('Projects')]).toEqual([null, null]);
});

it("gives an agent their own statement, and none of the firm's lists", async () => {
  const line = { day: '2027-01-02', kind: 'paid', amount: -400, payoutId: 3, reference: 'January' };
  fakeApi({
    'GET /api/money/statement': {
      name: 'Sam',
      firm: FIRM,
      opening: 1000,
      closing: 600,
      lines: [line],
    },
  });
  showAs('agent', { tab: 'money', list: 'agents' });
  expect(await screen.findByRole('row', { name: /Owed on/ })).toHaveTextContent('600');
  expect([screen.queryByText('Owed to agents'), screen.queryByText('Void')]).toEqual([null, null]);
});

it("prints every field of a tax invoice, with users' text as text", async () => {
  const paper = await openPaper(INVOICE);
  for (const text of [
    'Homes LLCBay SquareTRN 100123456700003Tax Invoice',
    'NumberINV-000001Date of issue4 Jan 2027Date of supply3 Jan 2027',
    '<b>Quay</b>CreekTRN 100765432100003',
    /Quantity1Unit priceAED.20,000\.00/,
    /VAT, 5%AED.1,000\.00Total payableAED.21,000\.00/,
  ])
    expect(paper).toHaveTextContent(text);
  expect(screen.getByText(/transmits no e-invoice/)).toBeInTheDocument();
});

it('says nothing of tax on an invoice with no TRN', async () => {
  const plain = { supplier: { ...FIRM, trn: null }, vatPercent: 0, vat: 0, gross: 20_000 };
  expect(await openPaper({ ...INVOICE, ...plain })).not.toHaveTextContent(/Tax|VAT/);
});

it('shows on a credit note what it corrects, and why', async () => {
  const corrects = {
    number: 'INV-000001',
    issuedOn: '2027-01-04',
    netBefore: 20_000,
    netAfter: 19_000,
  };
  const note = {
    number: 'CN-000001',
    corrects,
    reason: 'Discount',
    dueOn: null,
    net: 1000,
    vat: 50,
    gross: 1050,
  };
  expect(await openPaper({ ...INVOICE, ...note })).toHaveTextContent(
    /Tax Credit Note.*INV-000001.*Discount.*20,000\.00.*19,000\.00.*1,000\.00.*50\.00.*1,050\.00/,
  );
});

it('keeps the id of an instalment that is split, and shows why the plan was refused', async () => {
  const refused = refusal(400, 'No.', [{ field: 'instalments', message: 'They must add up.' }]);
  const api = openDeal({}, { 'PUT /api/deals/7/instalments': refused });
  await press('Edit Instalments');
  await typeIn('Amount', '15k');
  await press('Add an Instalment');
  await press('Save');
  expect(await screen.findByText('They must add up.')).toBeInTheDocument();
  expect(api.sent('PUT /api/deals/7/instalments')).toMatchObject([
    { body: { version: 3, instalments: [{ id: 11, amount: 15_000 }, { payer: 'developer' }] } },
  ]);
});

it('records what is owed back as a refund', async () => {
  const api = openDeal(
    { net: 0, vat: 0, received: 500, owed: -500 },
    { 'POST /api/instalments/11/receipts': {} },
  );
  await press('Record Refund');
  await choose('Method', 'Cheque');
  await press('Save');
  await waitFor(() =>
    expect(api.sent('POST /api/instalments/11/receipts')).toMatchObject([
      { body: { amount: 500, method: 'cheque', isReturn: true } },
    ]),
  );
});
