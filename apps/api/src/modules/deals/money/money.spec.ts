import { toFils, total } from '@agent-panel/domain/deals';
import fc from 'fast-check';
import { createApp } from '../../../app';
import {
  addBooking,
  addClient,
  inDays,
  moveDeal,
  succeed,
  transfer,
} from '../../../testing/test-deals';
import { addMember } from '../../../testing/test-firms';
import { addPublicListing } from '../../../testing/test-listings';
import { setUpSite } from '../../../testing/test-site';

const site = setUpSite();

const BILLING = { name: 'Homes LLC', address: 'Bay Square, Dubai', trn: '100123456700003' };
const TODAY = `from=${inDays(0)}&to=${inDays(0)}`;
const books = (route, body?) => succeed(site, 'books', route, body);
const statusOf = async (account, route, body?) => (await site.call(account, route, body)).status;
const owedTo = async (name) =>
  (await books('GET /api/money/agents')).find(({ id }) => id === site.ids[name]).owed;
const share = (deal, parts) =>
  books(`PUT /api/deals/${deal.id}/shares`, {
    shares: Object.entries(parts).map(([name, part]) => ({
      memberId: site.ids[name],
      role: 'seller',
      part,
    })),
  });

beforeAll(async () => {
  for (const name of ['sam', 'lee', 'one', 'two']) await addMember(site, name);
  await addMember(site, 'books', { role: 'accountant' });
  await books('PUT /api/money/billing', BILLING);
});

it('pays two agents as the money comes, and takes it back at a cancellation', async () => {
  await books(`PUT /api/money/agents/${site.ids.lee}/share`, { agentPercent: 70 });
  const deal = await addBooking(site, { inquiryId: await addClient(site, {}, 'sam') }, 'sam');
  await share(deal, { sam: 60, lee: 40 });
  const at = `/api/instalments/${deal.instalmentId}`;
  expect(await books(`POST ${at}/invoices`, {})).toMatchObject({
    ...{ number: 'INV-000001', net: 20_000, vat: 1000, supplier: BILLING },
    recipient: { name: 'Quay Properties' },
  });
  expect(await statusOf('sam', `POST ${at}/receipts`, transfer(1))).toBe(403);
  expect(await statusOf('books', `POST ${at}/receipts`, transfer(21_000.01))).toBe(400);
  await books(`POST ${at}/receipts`, transfer(10_500));
  expect([await owedTo('sam'), await owedTo('lee')]).toEqual([3000, 2800]);
  expect((await books('GET /api/money/owed')).content).toMatchObject([
    { owed: 10_500, invoiceNumber: 'INV-000001' },
  ]);
  expect((await books(`GET /api/commission?${TODAY}`)).total).toMatchObject({
    expected: { deals: 1, agent: 11_600 },
    paid: { deals: 1, agent: 5800 },
  });
  expect(await books(`GET /api/money/export-csv?what=receipts&${TODAY}`)).toContain(
    'INV-000001,Quay Properties,developer',
  );

  const pay = (amount) =>
    statusOf('books', `POST /api/money/agents/${site.ids.sam}/payouts`, transfer(amount));
  expect([await pay(3000.01), ...(await Promise.all([pay(3000), pay(3000)])).sort()]).toEqual([
    400, 201, 400,
  ]);
  expect((await moveDeal(site, deal, 'lost', { reason: 'Defaulted' }, 'sam')).status).toBe(409);
  expect(await statusOf('sam', `PATCH /api/deals/${deal.id}`, { price: 2_000_000 })).toBe(403);

  const { instalments } = await books(`PUT /api/deals/${deal.id}/cancellation`, {
    reason: 'Defaulted',
  });
  expect(instalments).toMatchObject([
    { owed: -10_500, invoices: [{}, { number: 'CN-000001', gross: 21_000 }] },
  ]);
  expect([await owedTo('sam'), await owedTo('lee')]).toEqual([-3000, 0]);
  expect((await succeed(site, 'sam', `GET /api/enquiries/${deal.inquiryId}`)).status).toBe(
    'CLOSED',
  );
  expect(await succeed(site, 'sam', `GET /api/money/statement?${TODAY}`)).toMatchObject({
    closing: -3000,
    lines: [{ kind: 'earned' }, { kind: 'taken-back' }, { kind: 'paid' }],
  });
  expect(await statusOf('sam', `GET /api/money/statement?${TODAY}&memberId=${site.ids.lee}`)).toBe(
    403,
  );
  expect(await statusOf('agency', `DELETE /api/deals/${deal.id}`)).toBe(409);
});

it("shows an agent nothing of a colleague's share, and no paper", async () => {
  const deal = await addBooking(site, {}, 'sam');
  await share(deal, { sam: 60, lee: 40 });
  await books(`POST /api/instalments/${deal.instalmentId}/receipts`, transfer(2100));
  const sam = (path) => succeed(site, 'sam', `GET /api/deals/${deal.id}${path}`);
  expect(await sam('')).toMatchObject({
    agentPercent: 30,
    commission: { agent: 6000, firm: 14_000 },
  });
  expect(await sam('/money')).toMatchObject({
    instalments: [{ payerName: null, receipts: [], invoices: [] }],
    shares: [{ memberId: site.ids.sam, due: 600 }],
    received: { agents: 600, firm: 1400 },
  });
  expect((await books(`GET /api/deals/${deal.id}`)).commission.agent).toBe(11_600);
  for (const path of ['money/owed', 'money/agents', 'invoices', `money/export-csv?${TODAY}`])
    expect(await statusOf('sam', `GET /api/${path}`)).toBe(403);
});

it('keeps the payer of an instalment that has a receipt, and the amount of one that has an invoice', async () => {
  const deal = await addBooking(site, {}, 'sam');
  const id = deal.instalmentId;
  const plan = (payer, amount) =>
    site.call('books', `PUT /api/deals/${deal.id}/instalments`, {
      instalments: [
        { id, payer, amount, dueOn: inDays(-31) },
        { payer: 'client', amount: 20_000 - amount, dueOn: inDays(5) },
      ],
    });
  await books(`POST /api/instalments/${id}/receipts`, transfer(100));
  expect((await plan('client', 15_000)).body.errors).toMatchObject([
    { field: 'instalments.0.payer' },
  ]);
  expect((await plan('developer', 15_000)).status).toBe(200);
  const invoice = await books(`POST /api/instalments/${id}/invoices`, {});
  expect(invoice.dueOn).toBe(inDays(0));
  expect((await plan('developer', 14_000)).body.errors).toMatchObject([
    { field: 'instalments.0.amount' },
  ]);

  const note = await books(`POST /api/invoices/${invoice.id}/credit-notes`, {
    amount: 1000,
    reason: 'Agreed',
  });
  expect((await books('GET /api/money/owed?age=31-60')).content).toMatchObject([
    { id, daysLate: 31, owed: 14_600 },
  ]);
  expect(await books(`GET /api/money/export-csv?${TODAY}`)).toMatch(
    new RegExp(
      `credit-note,${note.number},${invoice.number},Quay Properties,.*,-1000.00,-50.00,-1050.00`,
    ),
  );
});

it('keeps what was received at a cancellation, if asked to, and credits the rest', async () => {
  const deal = await addBooking(site, {}, 'sam');
  await books(`POST /api/instalments/${deal.instalmentId}/invoices`, {});
  await books(`POST /api/instalments/${deal.instalmentId}/receipts`, transfer(5250));
  const money = await books(`PUT /api/deals/${deal.id}/cancellation`, {
    reason: 'Defaulted',
    keepsReceived: true,
  });
  expect(money).toMatchObject({
    instalments: [{ net: 5000, owed: 0, invoices: [{ gross: 21_000 }, { gross: 15_750 }] }],
    shares: [{ due: 2500 }],
  });
});

it("passes over an accountant for the firm's next lead", async () => {
  const { id: propertyId } = await addPublicListing(site, {}, 'sam');
  await succeed(site, 'agency', 'PUT /api/agency/assignments', {
    listingIds: [propertyId],
    agentId: site.ids.agency,
  });
  for (const line of [1, 2, 3, 4, 5]) {
    const visitor = {
      name: `Visitor ${line}`,
      email: `v${line}@example.com`,
      phone: `050 700 100${line}`,
      message: 'Hello',
    };
    await succeed(site, null, 'POST /api/enquiries', { ...visitor, propertyId });
  }
  const leads = await site.db
    .selectFrom('inquiries')
    .select('agentId')
    .where('propertyId', '=', propertyId)
    .execute();
  expect(leads.map(({ agentId }) => agentId)).not.toContain(site.ids.books);
});

it('shows an accountant no lead, and gives them none', async () => {
  const inquiryId = await addClient(site, {}, 'sam');
  const deal = await addBooking(site, { inquiryId }, 'sam');
  expect(await books(`GET /api/deals/${deal.id}`)).toMatchObject({
    clientName: null,
    inquiryId: null,
  });
  expect([
    await statusOf('books', `GET /api/enquiries/${inquiryId}`),
    await statusOf('books', 'GET /api/contacts'),
    await statusOf('books', `PUT /api/deals/${deal.id}/stage`, { stage: 'won' }),
    await statusOf('agency', 'PUT /api/agency/assignments', {
      leadIds: [inquiryId],
      agentId: site.ids.books,
    }),
    await statusOf('agency', `PATCH /api/agency/team/${site.ids.sam}`, { role: 'accountant' }),
  ]).toEqual([404, 403, 403, 400, 409]);
});

it('issues a plain invoice without a TRN, which stays as it was once there is one', async () => {
  const call = (route, body?) => succeed(site, 'agent', route, body);
  const deal = await addBooking(site, { kind: 'resale', ownerFeePercent: 1, ownerName: 'Karim' });
  const invoice = await call(`POST /api/instalments/${deal.instalmentId}/invoices`, {
    recipient: { name: 'Rana' },
  });
  expect(invoice).toMatchObject({
    number: 'INV-000001',
    vat: 0,
    gross: 20_000,
    supplier: { trn: null },
  });
  await call('PUT /api/money/billing', BILLING);
  const note = (amount) =>
    call(`POST /api/invoices/${invoice.id}/credit-notes`, { amount, reason: 'Discount' });
  await note(1000);
  expect((await note(500)).corrects).toMatchObject({ netBefore: 19_000, netAfter: 18_500 });
  const [client, owner] = (await call(`GET /api/deals/${deal.id}/money`)).instalments;
  expect([client.invoices[0], client.owed, owner.payerName, owner.owed]).toEqual([
    invoice,
    18_500,
    'Karim',
    10_500,
  ]);
});

it("exports a unit's owner with their invoice, and erases them into a locked file", async () => {
  const person = { phone: '050 777 1234' };
  const deal = await addBooking(
    site,
    { kind: 'resale', ownerFeePercent: 1, ownerName: 'Zqowner', ownerPhone: person.phone },
    'sam',
  );
  await books(`POST /api/instalments/${deal.instalmentId + 1}/invoices`, {});
  await books(
    `POST /api/instalments/${deal.instalmentId + 1}/receipts`,
    transfer(5, { reference: 'Zqcheque' }),
  );
  const [{ person: about }] = await succeed(
    site,
    'agency',
    'POST /api/agency/people/export',
    person,
  );
  expect(about).toMatchObject({
    invoices: [{ recipient: { name: 'Zqowner' } }],
    receipts: [{ reference: 'Zqcheque' }],
  });
  expect(await succeed(site, 'agency', 'POST /api/agency/people/erase', person)).toHaveProperty(
    'lockedUntil',
  );
  expect(JSON.stringify(await succeed(site, 'agency', 'GET /api/agency/export'))).not.toMatch(
    /zq/i,
  );
});

it('accounts for every fils over any run of events, and pays nobody from money not received', async () => {
  await books(`PUT /api/money/agents/${site.ids.two}/share`, { agentPercent: 66.6667 });
  const NAMES = ['one', 'two'];
  const KINDS = [
    'receive',
    'receive',
    'receive',
    'invoice',
    'invoice',
    'credit',
    'void',
    'cancel',
    'refund',
    'refund',
    'pay',
    'pay',
    'reopen',
    'reprice',
  ];
  const event = fc.record({
    kind: fc.constantFrom(...KINDS),
    pick: fc.nat(1),
    permille: fc.constantFrom(1, 333, 777, 1000, 1001),
    flag: fc.boolean(),
  });
  const sum = (rows, of) => total(rows.map((row) => toFils(of(row))));
  // What each has earned on the deals of earlier runs, and has been paid in all.
  const [earlier, paid] = [
    [0, 0],
    [0, 0],
  ];
  const accepted = new Set();

  async function run(price, events) {
    const deal = await addBooking(
      site,
      { price, ownerFeePercent: 0.7, ownerName: 'Karim', coBrokerPercent: 12.5 },
      'one',
    );
    let money = await share(deal, { one: 33.33, two: 66.67 });
    for (const { kind, pick, permille, flag } of events) {
      const { id, owed, invoices, receipts, invoiced } =
        // A refund goes where one is due, or few would ever be tried.
        (kind === 'refund' && money.instalments.find((each) => each.owed < 0)) ||
        money.instalments[pick];
      const some = (aed) => Math.max(Math.round((Math.abs(aed) * permille) / 10), 1) / 100;
      const payable = earlier[pick] + toFils(money.shares[pick].due) - paid[pick];
      const [route, body] = {
        receive: [`POST /api/instalments/${id}/receipts`, transfer(some(owed))],
        refund: [`POST /api/instalments/${id}/receipts`, transfer(some(owed), { isReturn: true })],
        invoice: [`POST /api/instalments/${id}/invoices`, {}],
        credit: [
          `POST /api/invoices/${invoices[0]?.id ?? 999_999}/credit-notes`,
          { amount: some(invoiced), reason: 'Agreed', isStillOwed: flag },
        ],
        void: [`PUT /api/receipts/${receipts.at(flag ? 0 : -1)?.id ?? 999_999}/void`],
        cancel: [
          `PUT /api/deals/${deal.id}/cancellation`,
          { reason: 'Defaulted', keepsReceived: flag },
        ],
        reopen: [`PUT /api/deals/${deal.id}/stage`, { stage: 'contract' }],
        reprice: [`PATCH /api/deals/${deal.id}`, { price: 1000 + some(price) }],
        pay: [
          `POST /api/money/agents/${site.ids[NAMES[pick]]}/payouts`,
          transfer(some(payable / 100)),
        ],
      }[kind];
      const status = await statusOf('agency', route, body);
      expect(status).toBeLessThan(500);
      if (status < 300) accepted.add(kind);
      if (kind === 'pay') {
        expect(status).toBe(toFils(body.amount) <= payable ? 201 : 400);
        if (status === 201) paid[pick] += toFils(body.amount);
      }

      money = await books(`GET /api/deals/${deal.id}/money`);
      const { total: cash, ...whose } = money.received;
      const standing = money.instalments
        .flatMap((each) => each.receipts)
        .filter(({ isVoid }) => !isVoid);
      expect([sum(standing, ({ amount }) => amount), sum(Object.values(whose), Number)]).toEqual([
        toFils(cash),
        toFils(cash),
      ]);
      expect(Math.min(...Object.values(whose))).toBeGreaterThanOrEqual(0);
      expect(Math.abs(whose.vat - (cash - whose.toRefund) / 21)).toBeLessThan(0.04);
      // Worked out here from the cash alone: less VAT, less the co-broker, by each one's part and share.
      const ours = ((cash - whose.toRefund) / 1.05) * 0.875;
      const expected = [ours * 0.3333 * 0.5, ours * 0.6667 * 0.666667];
      for (const [index, { due }] of money.shares.entries())
        expect(Math.abs(due - expected[index])).toBeLessThan(0.04);
      expect(sum(money.shares, ({ due }) => due)).toBe(toFils(whose.agents));
      for (const each of money.instalments) {
        expect(sum(each.invoices, ({ net, corrects }) => (corrects ? -net : net))).toBe(
          toFils(each.invoiced),
        );
        expect(each.invoiced).toBeLessThanOrEqual(each.net);
        expect(sum([each.net, each.vat, -each.received], Number)).toBe(toFils(each.owed));
      }
      if (kind === 'cancel' && !flag) expect(whose.toRefund).toBe(cash);
      for (const [index, name] of NAMES.entries())
        expect(toFils(await owedTo(name))).toBe(
          earlier[index] + toFils(money.shares[index].due) - paid[index],
        );
    }
    for (const index of [0, 1]) earlier[index] += toFils(money.shares[index].due);
  }

  const price = fc.integer({ min: 100_000, max: 1e9 }).map((fils) => fils / 100);
  await fc.assert(fc.asyncProperty(price, fc.array(event, { minLength: 14, maxLength: 20 }), run), {
    seed: 28,
    numRuns: 25,
    endOnFailure: true,
  });
  expect(accepted).toEqual(new Set(KINDS));
}, 120_000);

it('numbers 200 invoices that are issued at once with no gap or repeat, on PostgreSQL from two instances', async () => {
  const ids = [];
  const instalments = Array(10).fill({ payer: 'developer', amount: 2000, dueOn: inDays(0) });
  while (ids.length < 200) {
    const deal = await addBooking(site, {}, 'agent2');
    const money = await succeed(site, 'agent2', `PUT /api/deals/${deal.id}/instalments`, {
      instalments,
    });
    ids.push(...money.instalments.map(({ id }) => id));
  }
  const second = process.env.TEST_DATABASE_URL
    ? await createApp(site.settings, { shellFolder: site.shellFolder })
    : null;
  const headers = { authorization: `Bearer ${site.tokens.agent2}` };
  // Some are asked for twice, and a refusal must use up no number.
  const answers = await Promise.all(
    [...ids.slice(0, 21), ...ids].map((id, index) =>
      ((index % 2 && second) || site.app).inject({
        method: 'POST',
        url: `/api/instalments/${id}/invoices`,
        payload: {},
        headers,
      }),
    ),
  ).finally(() => second?.close());
  expect(answers.flatMap((answer) => answer.json().number ?? []).sort()).toEqual(
    ids.map((_, index) => `INV-${String(index + 1).padStart(6, '0')}`),
  );
}, 120_000);
