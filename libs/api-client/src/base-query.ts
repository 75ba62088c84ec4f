import type { BaseQueryFn } from '@reduxjs/toolkit/query/react';
import { failureOf, type ApiFailure } from './api-error';
import { takeAnswer } from './ask-ahead';
import { request, type Call, type Credentials } from './request';

/** The store passes the credentials as its thunks' extra argument. */
const baseQuery: BaseQueryFn<string | Call, unknown, ApiFailure> = async (
  call,
  { extra, signal },
) => {
  const credentials = extra as Credentials;
  const answer =
    typeof call === 'string'
      ? (takeAnswer(credentials, call) ?? request(credentials, { signal, url: call }))
      : request(credentials, { signal, ...call });
  try {
    return { data: await answer };
  } catch (error) {
    return { error: failureOf(error) };
  }
};

/**
 * What each app passes to `createApi`. Other people change the same records, so a view shows
 * what it has cached and asks again.
 */
export const API_DEFAULTS = { baseQuery, refetchOnMountOrArgChange: true, refetchOnFocus: true };
