import { callTo } from '@agent-panel/api-client';
import type { FileFilter, ListSource } from '@agent-panel/domain/deals';
import { headersFor } from '@agent-panel/ui/deals';
import type { Page } from '@agent-panel/validation/core';
import type {
  BrokerCard,
  ClientsAnswers,
  Compliance,
  ComplianceInput,
  DealFile,
  FileRow,
  FormFacts,
  HitDecision,
  Identity,
  IdentityInput,
  IdentityRequest,
  IdentityReview,
  ItemInput,
  PaymentsInput,
  Screening,
  SignOffInput,
} from '@agent-panel/validation/deals';
import { dealsApi, invalidatesTags, providesTags } from '../deals-api';

type Change<Body, More = unknown> = { id: number; body: Body } & More;

export const complianceApi = dealsApi.injectEndpoints({
  endpoints: (build) => ({
    dealFile: build.query<DealFile, number>({
      query: (id) => callTo('GET /api/deals/{id}/file', { path: { id } }),
      providesTags,
    }),
    formFacts: build.query<FormFacts, number>({
      query: (id) => callTo('GET /api/deals/{id}/file/forms', { path: { id } }),
      providesTags,
    }),
    changeItem: build.mutation<DealFile, Change<ItemInput, { key: string }>>({
      query: ({ body, ...path }) => callTo('PUT /api/deals/{id}/file/items/{key}', { path, body }),
      invalidatesTags,
    }),
    setPayments: build.mutation<DealFile, Change<PaymentsInput>>({
      query: ({ body, ...path }) => callTo('PUT /api/deals/{id}/file/payments', { path, body }),
      invalidatesTags,
    }),
    setReport: build.mutation<DealFile, Change<{ reference: string | null }>>({
      query: ({ body, ...path }) => callTo('PUT /api/deals/{id}/file/report', { path, body }),
      invalidatesTags,
    }),
    setSignOff: build.mutation<DealFile, Change<SignOffInput>>({
      query: ({ body, ...path }) => callTo('PUT /api/deals/{id}/file/sign-off', { path, body }),
      invalidatesTags,
    }),
    decideHit: build.mutation<DealFile, Change<HitDecision, { hitId: number }>>({
      query: ({ body, ...path }) => callTo('PUT /api/deals/{id}/file/hits/{hitId}', { path, body }),
      invalidatesTags,
    }),
    letGo: build.mutation<null, number>({
      query: (id) => callTo('DELETE /api/deals/{id}/file', { path: { id } }),
      invalidatesTags,
    }),
    identity: build.query<Identity, number>({
      query: (id) => callTo('GET /api/contacts/{id}/identity', { path: { id } }),
      providesTags,
    }),
    changeIdentity: build.mutation<Identity, Change<IdentityInput>>({
      query: ({ body, ...path }) => callTo('PUT /api/contacts/{id}/identity', { path, body }),
      invalidatesTags,
    }),
    reviewIdentity: build.mutation<Identity, Change<IdentityReview>>({
      query: ({ body, ...path }) =>
        callTo('PUT /api/contacts/{id}/identity/review', { path, body }),
      invalidatesTags,
    }),
    makeIdentityLink: build.mutation<Identity, number>({
      query: (id) => callTo('PUT /api/contacts/{id}/identity/link', { path: { id } }),
      invalidatesTags,
    }),
    endIdentityLink: build.mutation<Identity, number>({
      query: (id) => callTo('DELETE /api/contacts/{id}/identity/link', { path: { id } }),
      invalidatesTags,
    }),
    identityRequest: build.query<IdentityRequest, string>({
      query: (token) => callTo('GET /api/links/identity', { headers: headersFor(token) }),
    }),
    sendAnswers: build.mutation<null, { token: string; body: ClientsAnswers }>({
      query: ({ token, body }) =>
        callTo('PUT /api/links/identity', { body, headers: headersFor(token) }),
    }),
    compliance: build.query<Compliance, undefined>({
      query: () => callTo('GET /api/compliance'),
      providesTags,
    }),
    changeCompliance: build.mutation<Compliance, ComplianceInput>({
      query: (body) => callTo('PUT /api/compliance', { body }),
      invalidatesTags,
    }),
    removeList: build.mutation<Compliance, ListSource>({
      query: (source) => callTo('DELETE /api/compliance/lists/{source}', { path: { source } }),
      invalidatesTags,
    }),
    screenName: build.mutation<Screening, string>({
      query: (name) => callTo('POST /api/compliance/screen', { body: { name } }),
    }),
    dealFiles: build.query<Page<FileRow>, { show: FileFilter; page: number }>({
      query: (params) => callTo('GET /api/compliance/files', { params }),
      providesTags,
    }),
    brokerCards: build.query<BrokerCard[], undefined>({
      query: () => callTo('GET /api/compliance/cards'),
      providesTags,
    }),
    setCard: build.mutation<BrokerCard[], Change<{ expiresOn: string | null }>>({
      query: ({ body, ...path }) => callTo('PUT /api/compliance/cards/{id}', { path, body }),
      invalidatesTags,
    }),
  }),
});
