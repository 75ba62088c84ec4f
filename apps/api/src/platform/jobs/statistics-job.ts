import { gatherStatistics } from '../database/statistics';
import { defineJob } from './define-job';

export const statisticsJob = defineJob<null>({
  name: 'gather-statistics',
  title: 'Measuring the database',
  everyMs: 60_000,
  run: ({ db }) => gatherStatistics(db),
});
