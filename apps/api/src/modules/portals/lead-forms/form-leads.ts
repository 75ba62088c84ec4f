import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import { textAt, toLead, valueAt, type IncomingLead } from '../leads/read-leads';
import { readAnswers } from '../leads/website-lead';

export const listAt = (data: unknown, path: string): unknown[] =>
  [valueAt(data, path) ?? []].flat();

interface Given {
  sender: 'meta' | 'google';
  id: string | null;
  time: string | null;
  source: string;
  campaign: string | null;
}

function formLead(raw: unknown, given: Given, answers: (string | null)[][]): IncomingLead {
  const { content, hints } = readAnswers(
    answers.flatMap(([name, text]): [string, string][] => (name && text ? [[name, text]] : [])),
  );
  const id = given.id && `${given.sender}:${given.id}`;
  return {
    ...toLead(null, raw, { ...content, id, channel: null, time: given.time }),
    ...hints,
    source: given.source,
    campaign: given.campaign?.slice(0, LEAD_LIMITS.campaign),
  };
}

export const metaLead = (lead: unknown): IncomingLead =>
  formLead(
    lead,
    {
      sender: 'meta',
      id: textAt(lead, 'id'),
      time: textAt(lead, 'created_time'),
      source: /^(ig|instagram)$/i.test(textAt(lead, 'platform') ?? '') ? 'Instagram' : 'Facebook',
      campaign: textAt(lead, 'campaign_name', 'campaign_id'),
    },
    listAt(lead, 'field_data').map((field) => [
      textAt(field, 'name')?.replaceAll('_', ' ') ?? null,
      listAt(field, 'values')
        .flatMap((value) => textAt({ value }, 'value') ?? [])
        .join(', '),
    ]),
  );

/** Its own names for the fields of a lead. Any other answer goes by its question. */
const GOOGLE_FIELDS = /^(FULL_NAME|FIRST_NAME|LAST_NAME|EMAIL|PHONE_NUMBER)$/;

export const googleLead = (lead: unknown): IncomingLead =>
  formLead(
    lead,
    {
      sender: 'google',
      id: textAt(lead, 'lead_id'),
      time: textAt(lead, 'lead_submit_time'),
      source: 'Google',
      campaign: textAt(lead, 'campaign_id'),
    },
    listAt(lead, 'user_column_data').map((column) => {
      const id = textAt(column, 'column_id');
      return [
        GOOGLE_FIELDS.test(id ?? '') ? id : textAt(column, 'column_name', 'column_id'),
        textAt(column, 'string_value'),
      ];
    }),
  );
