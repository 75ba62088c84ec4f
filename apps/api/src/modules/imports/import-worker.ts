import { parentPort } from 'node:worker_threads';
import { serveTasks } from './serve-tasks';

if (parentPort) serveTasks(parentPort);
