import { callTo } from '@agent-panel/api-client';
import type { Page } from '@agent-panel/validation/core';
import type {
  Billing,
  CancellationInput,
  CreditNoteInput,
  DealMoney,
  InstalmentsInput,
  Invoice,
  InvoiceInput,
  Owed,
  OwedQuery,
  Payee,
  SharesInput,
  Statement,
  TransferInput,
  WordsQuery,
} from '@agent-panel/validation/deals';
import { dealsApi, invalidatesTags, providesTags } from '../deals-api';

export const {
  useMoneyQuery,
  useSetInstalmentsMutation,
  useSetSharesMutation,
  useCancelDealMutation,
  useAddReceiptMutation,
  useVoidReceiptMutation,
  useIssueInvoiceMutation,
  useIssueCreditNoteMutation,
  useBillingQuery,
  useSaveBillingMutation,
  useOwedQuery,
  useInvoicesQuery,
  usePayeesQuery,
  useSetUsualShareMutation,
  useAddPayoutMutation,
  useVoidPayoutMutation,
  useStatementQuery,
} = dealsApi.injectEndpoints({
  endpoints: (build) => ({
    money: build.query<DealMoney, number>({
      query: (id) => callTo('GET /api/deals/{id}/money', { path: { id } }),
      providesTags,
    }),
    setInstalments: build.mutation<DealMoney, { id: number; body: InstalmentsInput }>({
      query: ({ id, body }) => callTo('PUT /api/deals/{id}/instalments', { path: { id }, body }),
      invalidatesTags,
    }),
    setShares: build.mutation<DealMoney, { id: number; body: SharesInput }>({
      query: ({ id, body }) => callTo('PUT /api/deals/{id}/shares', { path: { id }, body }),
      invalidatesTags,
    }),
    cancelDeal: build.mutation<DealMoney, { id: number; body: CancellationInput }>({
      query: ({ id, body }) => callTo('PUT /api/deals/{id}/cancellation', { path: { id }, body }),
      invalidatesTags,
    }),
    addReceipt: build.mutation<DealMoney, { id: number; body: TransferInput }>({
      query: ({ id, body }) =>
        callTo('POST /api/instalments/{id}/receipts', { path: { id }, body }),
      invalidatesTags,
    }),
    voidReceipt: build.mutation<DealMoney, number>({
      query: (id) => callTo('PUT /api/receipts/{id}/void', { path: { id } }),
      invalidatesTags,
    }),
    issueInvoice: build.mutation<Invoice, { id: number; body: InvoiceInput }>({
      query: ({ id, body }) =>
        callTo('POST /api/instalments/{id}/invoices', { path: { id }, body }),
      invalidatesTags,
    }),
    issueCreditNote: build.mutation<Invoice, { id: number; body: CreditNoteInput }>({
      query: ({ id, body }) =>
        callTo('POST /api/invoices/{id}/credit-notes', { path: { id }, body }),
      invalidatesTags,
    }),
    billing: build.query<Billing, undefined>({
      query: () => callTo('GET /api/money/billing'),
      providesTags,
    }),
    saveBilling: build.mutation<Billing, Billing>({
      query: (body) => callTo('PUT /api/money/billing', { body }),
      invalidatesTags,
    }),
    owed: build.query<Owed, Partial<OwedQuery>>({
      query: (params) => callTo('GET /api/money/owed', { params }),
      providesTags,
    }),
    invoices: build.query<Page<Invoice>, Partial<WordsQuery>>({
      query: (params) => callTo('GET /api/invoices', { params }),
      providesTags,
    }),
    payees: build.query<Payee[], undefined>({
      query: () => callTo('GET /api/money/agents'),
      providesTags,
    }),
    setUsualShare: build.mutation<Payee, { id: number; body: { agentPercent: number | null } }>({
      query: ({ id, body }) => callTo('PUT /api/money/agents/{id}/share', { path: { id }, body }),
      invalidatesTags,
    }),
    addPayout: build.mutation<Payee, { id: number; body: TransferInput }>({
      query: ({ id, body }) =>
        callTo('POST /api/money/agents/{id}/payouts', { path: { id }, body }),
      invalidatesTags,
    }),
    voidPayout: build.mutation<null, number>({
      query: (id) => callTo('PUT /api/payouts/{id}/void', { path: { id } }),
      invalidatesTags,
    }),
    statement: build.query<Statement, { from: string; to: string; memberId?: number }>({
      query: (params) => callTo('GET /api/money/statement', { params }),
      providesTags,
    }),
  }),
});
