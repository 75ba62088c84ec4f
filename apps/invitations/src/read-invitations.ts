import type { Invitation } from '@agent-panel/validation/agents';

export interface InvitationPage {
  content: Invitation[];
  totalPages: number;
}

interface Envelope {
  id?: unknown;
  content?: unknown;
  data?: unknown;
  totalPages?: number;
}

/** An agency's logo and first phone number each have a second name. */
type Sent = Invitation & { agency: { logo?: string; contactNumber?: string } };

/** A bare file name is one of the server's own media. */
function mediaLink(value: string | null | undefined): string | null {
  if (!value) return null;
  return /^(https?:)?\//.test(value) ? value : `/api/media/${value}`;
}

function normalise({ agency, ...invitation }: Sent): Invitation {
  return {
    ...invitation,
    agency: {
      ...agency,
      profileImageURL: mediaLink(agency.profileImageURL ?? agency.logo),
      coverImageURL: mediaLink(agency.coverImageURL),
      contactNumber1: agency.contactNumber1 ?? agency.contactNumber ?? null,
      serviceAreas: agency.serviceAreas ?? [],
    },
  };
}

/** Reads a page with `content`, an object with `data`, a bare array or one invitation. Null for anything else. */
export function readInvitations(answer: unknown): InvitationPage | null {
  const { id, content, data, totalPages = 1 } = (answer ?? {}) as Envelope;
  const items = [answer, content, data, id !== undefined && [answer]].find(Array.isArray);
  if (!items) return data ? readInvitations(data) : null;
  if (!items.every((item) => item?.agency)) return null;
  return { content: (items as Sent[]).map(normalise), totalPages };
}
