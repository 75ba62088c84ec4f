import type { ServerModule } from '../../platform/modules/server-module';
import { leadsRefiled } from '../people';
import { allowTasksAbout } from './task-news';
import { taskReminders } from './task-reminders';
import { taskRoutes } from './task-routes';
import { findListing, findPerson, followMerge } from './task-subjects';

export const tasksModule: ServerModule = {
  routes: [taskRoutes],
  jobs: [taskReminders],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare() {
    allowTasksAbout('contactId', findPerson);
    allowTasksAbout('listingId', findListing);
    leadsRefiled.listen(followMerge);
  },
};

export { giveTasks, handOverTasks, movePeoplesTasks, moveTasksWith } from './hand-over-tasks';
export { allowTasksAbout, followUpChanged, type FollowUpChange } from './task-news';
export { aboutPeople, listTasks, storedTasks, tasksOf } from './task-queries';
export { finishTask, insertTask, removeTasks, setDealTasks, setFollowUpTask } from './task-store';
