import { callTo, failureOf } from '@agent-panel/api-client';
import type { LeadTeam, ListedInquiry } from '@agent-panel/validation/leads';
import { App, Select, type SelectProps } from 'antd';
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
  const { message } = App.useApp();
  const [assignLeads, { isLoading }] = useAssignLeadsMutation();

  async function assign(agentId: number): Promise<void> {
    const { data, error } = await assignLeads({ agentId, leadIds });
    if (!data) return void message.error(t(failureOf(error).message));
    void message.success(t('Leads assigned: {{total}}', { total: data.leads }));
    onAssigned?.();
  }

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
