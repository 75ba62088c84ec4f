export const INVITATION_ANSWERS = ['ACCEPTED', 'REJECTED'] as const;

export const INVITATION_STATUSES = ['PENDING', ...INVITATION_ANSWERS] as const;

export type InvitationAnswer = (typeof INVITATION_ANSWERS)[number];
export type InvitationStatus = (typeof INVITATION_STATUSES)[number];
