import { callTo } from '@agent-panel/api-client';
import { useAction } from '@agent-panel/ui/core';
import type { LeadTeam, ListedInquiry } from '@agent-panel/validation/leads';
import { Select, type SelectProps } from 'antd';
import { createContext, useContext, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { inquiriesApi } from '../inquiries-api';

/** Undefined for anyone but a manager. */
export const TeamContext = createContext<LeadTeam | undefined>(undefined);

const { useAssignLeadsMutation } = inquiriesApi.injectEndpoints({
  endpoints: (build) => ({
    assignLeads: build.mutation<{ leads: number }, { agentId: number; leadIds: number[] }>({
      query: (body) => callTo('PUT /api/agency/assignments', { body }),
      invalidatesTags: ['Inquiries'],
    }),
  }),
});

/** The queue first, under the agency's own id. */
export function useAgentOptions(): { value: number; label: string; disabled?: boolean }[] {
  const { t } = useTranslation();
  const team = useContext(TeamContext);
  if (!team) return [];
  const agents = team.agents.map(({ id, name, isActive }) => ({
    value: id,
    label: name,
    disabled: !isActive,
  }));
  return [{ value: team.firmId, label: t('Unassigned') }, ...agents];
}

type Props = SelectProps<number | null> & { leadIds: number[]; onAssigned?(): void };

export function AssignSelect({ leadIds, onAssigned, ...select }: Props): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [assignLeads, { isLoading }] = useAssignLeadsMutation();

  const assign = (agentId: number): Promise<boolean> =>
    act(() => assignLeads({ agentId, leadIds }), {
      success: ({ leads }) => t('Leads assigned: {{total}}', { total: leads }),
      onDone: () => onAssigned?.(),
    });

  return (
    <Select
      showSearch={{ optionFilterProp: 'label' }}
      popupMatchSelectWidth={false}
      style={{ inlineSize: 170 }}
      loading={isLoading}
      options={useAgentOptions()}
      onChange={(agentId) => agentId && assign(agentId)}
      {...select}
    />
  );
}

export const isAssignable = (team: LeadTeam, { firmId }: ListedInquiry): boolean =>
  firmId === team.firmId;

/** A manager sees whose each lead is, and can change that if it is the firm's. */
export function LeadAgent({ inquiry }: { inquiry: ListedInquiry }): ReactNode {
  const { t } = useTranslation();
  const team = useContext(TeamContext);
  const { id, name, agentId, agentName } = inquiry;
  if (!team) return null;
  if (!isAssignable(team, inquiry)) return <bdi>{agentName}</bdi>;
  return (
    <AssignSelect aria-label={t('Agent for {{name}}', { name })} value={agentId} leadIds={[id]} />
  );
}
