import * as z from 'zod';

const notification = z.object({
  id: z.int(),
  kind: z.string().describe('More kinds can be added at any time'),
  title: z.string().describe("In the caller's language"),
  link: z.string().describe("The query string that opens its subject, in the caller's workspace"),
  /** The property, project, inquiry or invitation. */
  subjectId: z.int(),
  subjectName: z.string(),
  /** A rejection's reason, or who inquired. */
  detail: z.string().nullable(),
  isRead: z.boolean(),
  createdAt: z.string(),
});

export const notificationFeed = z.object({ unread: z.int(), latest: z.array(notification) });

export type AgentNotification = z.output<typeof notification>;
export type NotificationFeed = z.output<typeof notificationFeed>;
