import { parentPort, workerData } from 'node:worker_threads';
import type { Settings } from '../../platform/settings/settings';
import { shelve } from './shelve';

const { settings, time } = workerData as { settings: Settings; time: Date };

// A failure is left unhandled: it ends the thread, and the server gets it as the thread's error.
void shelve(settings, time).then((place) => parentPort?.postMessage(place));
