export const NOTIFICATION_KINDS = [
  'admin-approve',
  'admin-reject',
  'developer-approve',
  'developer-reject',
  'inquiry',
  'invitation',
] as const;

export type NotificationKind = (typeof NOTIFICATION_KINDS)[number];

/** The bell and the email say the same. `{{name}}` is the property's, or the agency's. */
export const NOTIFICATION_TITLES: Record<NotificationKind, string> = {
  'admin-approve': '{{name}} is now public',
  'admin-reject': 'An admin rejected {{name}}',
  'developer-approve': 'The developer approved {{name}}',
  'developer-reject': 'The developer rejected {{name}}',
  inquiry: 'New inquiry about {{name}}',
  invitation: '{{name}} invited you to join',
};

interface Subject {
  kind: NotificationKind;
  subjectId: number;
  subjectName: string;
}

/** The dashboard's query string that opens what a notification is about. */
export function notificationQuery({ kind, subjectId, subjectName }: Subject): string {
  const id = String(subjectId);
  const params: Record<NotificationKind, Record<string, string>> = {
    'admin-approve': { section: 'admin-reviewed', tab: 'approved', q: subjectName },
    'admin-reject': { section: 'admin-reviewed', tab: 'rejected', edit: id },
    'developer-approve': { section: 'admin-reviewed', tab: 'pending', q: subjectName },
    'developer-reject': { section: 'developer-reviewed', tab: 'rejected', edit: id },
    inquiry: { section: 'inquiries', open: id },
    invitation: { section: 'agency', open: id },
  };
  return `?${new URLSearchParams(params[kind])}`;
}
