import { callTo, type ApiFailure } from '@agent-panel/api-client';
import { useFormat } from '@agent-panel/ui/core';
import type { TeamMember } from '@agent-panel/validation/agents';
import { MAX_PAGE_SIZE, type Page } from '@agent-panel/validation/core';
import type { QueryReturnValue } from '@reduxjs/toolkit/query/react';
import { useTranslation } from 'react-i18next';
import { brokerageApi } from '../brokerage-api';

type Answer = QueryReturnValue<Page<TeamMember>, ApiFailure, undefined>;

const { useTeamQuery } = brokerageApi.injectEndpoints({
  endpoints: (build) => ({
    team: build.query<TeamMember[], undefined>({
      async queryFn(_argument, _api, _options, send) {
        const members: TeamMember[] = [];
        for (let page = 0; ; page++) {
          const params = { page, size: MAX_PAGE_SIZE };
          const { data, error } = (await send(
            callTo('GET /api/agency/team', { params }),
          )) as Answer;
          if (error) return { error };
          members.push(...data.content);
          if (data.last) return { data: members };
        }
      },
      providesTags: ['Firm'],
    }),
  }),
});

/** A member's mobile, BRN, join date and public listings, in words. Empty until they are known. */
export function useMemberFacts(id: number): string[] {
  const { t } = useTranslation();
  const format = useFormat();
  const member = useTeamQuery(undefined, { refetchOnMountOrArgChange: 5 }).data?.find(
    (each) => each.id === id,
  );
  if (!member) return [];
  const { mobile, brn, joinDate, publicListings: count } = member;
  return [
    mobile,
    brn && t('BRN {{number}}', { number: brn }),
    joinDate && t('Joined {{date}}', { date: format.date(joinDate) }),
    t('{{count}} public properties', { count, defaultValue_one: '1 public property' }),
  ].flatMap((fact) => fact || []);
}
