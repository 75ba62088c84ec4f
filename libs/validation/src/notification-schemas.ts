import { AVAILABILITIES, NOTIFICATION_KINDS } from '@agent-panel/domain';
import * as z from 'zod';

const notification = z.object({
  id: z.int(),
  kind: z.enum(NOTIFICATION_KINDS),
  /** The property, inquiry or invitation. */
  subjectId: z.int(),
  subjectName: z.string(),
  /** A rejection's reason, or who inquired. */
  detail: z.string().nullable(),
  isRead: z.boolean(),
  createdAt: z.string(),
});

export const notificationFeed = z.object({ unread: z.int(), latest: z.array(notification) });

export const listingHistory = z.array(
  z.object({
    type: z.enum([
      'submit',
      'edit',
      'developer-approve',
      'developer-reject',
      'admin-approve',
      'admin-reject',
      ...AVAILABILITIES,
    ]),
    reason: z.string().nullable(),
    createdAt: z.string(),
  }),
);

export type AgentNotification = z.output<typeof notification>;
export type NotificationFeed = z.output<typeof notificationFeed>;
export type ListingHistory = z.output<typeof listingHistory>;
