import { parentPort } from 'node:worker_threads';
import { serveJobs } from './serve-jobs';

if (parentPort) serveJobs(parentPort);
