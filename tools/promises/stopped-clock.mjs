// Loaded before the server, to open a record at the moment that it was made.
import { mock } from 'node:test';

mock.timers.enable({ apis: ['Date'], now: Number(process.env.RECORDED_AT) });
