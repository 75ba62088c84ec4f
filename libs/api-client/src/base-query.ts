import type { BaseQueryFn } from '@reduxjs/toolkit/query/react';
import { failureOf, type ApiFailure } from './api-error';
import { request, type Call, type Credentials } from './request';

/** The store passes the credentials as its thunks' extra argument. */
const baseQuery: BaseQueryFn<string | Call, unknown, ApiFailure> = async (
  call,
  { extra, signal },
) => {
  try {
    return {
      data: await request(extra as Credentials, {
        signal,
        ...(typeof call === 'string' ? { url: call } : call),
      }),
    };
  } catch (error) {
    return { error: failureOf(error) };
  }
};

/**
 * What each app passes to `createApi`. Other people change the same records, so a view shows
 * what it has cached and asks again.
 */
export const API_DEFAULTS = { baseQuery, refetchOnMountOrArgChange: true, refetchOnFocus: true };
