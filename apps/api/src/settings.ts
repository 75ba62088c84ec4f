import path from 'node:path';
import * as z from 'zod';

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;
const DEFAULT_DEMO_PASSWORD = 'demo-password';
const OSM_TILES = 'https://tile.openstreetmap.org/{z}/{x}/{y}.png';

const whole = (min: number, max: number) => {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(message).int(message).min(min, message).max(max, message);
};

const variables = z.object({
  PORT: whole(0, 65_535).default(4200),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z.string().default('data'),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: 'must be a postgres:// address' })
    .optional(),
  JWT_SECRET: z.string().min(32, 'must have at least 32 characters').optional(),
  ACCESS_TOKEN_MINUTES: whole(6, 1440).default(30),
  TRUSTED_PROXIES: z.string().optional(),
  DEMO_PASSWORD: z.string().min(10, 'must have at least 10 characters').optional(),
  TILE_URL: z
    .string()
    .regex(
      /^(off|https?:\/\/[\w.:-]+\/(?=.*\{z\})(?=.*\{x\})(?=.*\{y\}).*)$/,
      'must be "off", or an http(s) address with {z}, {x} and {y}',
    )
    .default(OSM_TILES),
  TILE_CREDIT: z.string().default('© OpenStreetMap contributors'),
  PHOTON_URL: z.url({ protocol: /^https?$/, error: 'must be an http(s) address' }).optional(),
  LOG_LEVEL: z
    .enum(
      ['debug', 'info', 'warn', 'error', 'silent'],
      'must be debug, info, warn, error or silent',
    )
    .default('info'),
});

export type Settings = z.output<typeof variables> & {
  /** Null outside demo mode. */
  demoPassword: string | null;
};

export function readSettings(environment: NodeJS.ProcessEnv, { demo = false } = {}): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== ''));
  const { data, error } = variables.safeParse(given);
  if (error) {
    throw new Error(
      error.issues.map((issue) => `${issue.path.join('.')} ${issue.message}`).join('; '),
    );
  }
  const demoPassword = demo ? (data.DEMO_PASSWORD ?? DEFAULT_DEMO_PASSWORD) : null;
  if (demoPassword === DEFAULT_DEMO_PASSWORD && !LOOPBACK.test(data.HOST)) {
    throw new Error(`Demo mode on ${data.HOST} needs a DEMO_PASSWORD of your own`);
  }
  return { ...data, DATA_DIR: path.resolve(data.DATA_DIR), demoPassword };
}
