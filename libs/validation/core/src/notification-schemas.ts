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

/** What a browser's `PushSubscription.toJSON()` gives. */
export const pushSubscriptionInput = z.object({
  endpoint: z.url().regex(/^[!-~]{1,2000}$/),
  keys: z.object({
    p256dh: z.string().regex(/^[\w-]{87}=?$/),
    auth: z.string().regex(/^[\w-]{22}(==)?$/),
  }),
});

export type PushSubscriptionInput = z.output<typeof pushSubscriptionInput>;

/** What a push carries. A browser's service worker can be older than the server, so this only gains members. */
export interface PushedAlert {
  id: number;
  title: string;
  body: string;
  /** From the site's root. */
  path: string;
}
