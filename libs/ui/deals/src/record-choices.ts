import { callTo, type Call } from '@agent-panel/api-client';
import type { Page } from '@agent-panel/validation/core';
import type { SoldProject } from '@agent-panel/validation/deals';
import type { Inquiry } from '@agent-panel/validation/leads';
import type { OwnListing } from '@agent-panel/validation/listings';
import type { Choice } from './search-select';

// Endpoints for a `SearchSelect`, which each app adds to its own API.

const size = 20;

export const LEAD_CHOICES = {
  query: (q: string): Call =>
    callTo('GET /api/enquiries/search', { params: { q: q || undefined, size } }),
  transformResponse: ({ content }: Page<Inquiry>): Choice[] =>
    content.map(({ id, name, propertyName, phone, email }) => ({
      value: id,
      label: name,
      detail: propertyName || phone || email,
    })),
};

export const STOCK_CHOICES = {
  query: ({ q, isInFirm }: { q: string; isInFirm: boolean }): Call =>
    callTo(isInFirm ? 'GET /api/agency/stock' : 'GET /api/property/mine', { params: { q, size } }),
  transformResponse: ({ content }: Page<OwnListing>): Choice[] =>
    content.map(({ id, name, reference }) => ({ value: id, label: name, detail: reference })),
};

/** Of the projects that the firm sells. */
export const SOLD_PROJECT_CHOICES = {
  query: (q: string): Call =>
    callTo('GET /api/agency/projects', { params: { q, onSale: 'true', size } }),
  transformResponse: ({ content }: Page<SoldProject>): Choice[] =>
    content.map(({ id, name, developerName }) => ({
      value: id,
      label: name,
      detail: developerName,
    })),
};
