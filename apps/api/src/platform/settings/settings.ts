import path from 'node:path';
import * as z from 'zod';

const DEFAULT_DEMO_PASSWORD = 'demo-password';
const OSM_TILES = 'https://tile.openstreetmap.org/{z}/{x}/{y}.png';

export const isLoopback = (host: string): boolean =>
  /^(localhost|127(\.\d+){3}|::1|\[::1\])$/.test(host);

/** None is called before someone connects it. The demo has none, so it can call none. */
const OUTSIDE_ADDRESSES = {
  PROPERTY_FINDER_API_URL: 'https://atlas.propertyfinder.com/v1',
  BAYUT_API_URL: 'https://api.bayut.com/v1',
  META_API_URL: 'https://graph.facebook.com/v26.0',
  UN_LIST_URL: 'https://scsanctions.un.org/resources/xml/en/consolidated.xml',
  DUBIZZLE_API_URL: 'https://dubizzle.com/profolio/api-v7',
};

/** Keys are sent to it. */
const portalAddress = z
  .url({ protocol: /^https?$/, error: 'must be an http(s) address', abort: true })
  .refine((url) => url.startsWith('https:') || isLoopback(new URL(url).hostname), 'must use https')
  .transform((url) => url.replace(/\/$/, ''));

const whole = (min: number, max: number) => {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(message).int(message).min(min, message).max(max, message);
};

const origins = z
  .string()
  .transform((list) => list.split(',').map((origin) => origin.trim().replace(/\/$/, '')))
  .refine(
    (list) => list.every((origin) => /^https?:\/\/[\w.-]+(:\d+)?$/.test(origin)),
    'must be origins such as https://cdn.example.com, with commas between them',
  )
  .default([]);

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
  PUBLIC_URL: z.url({ protocol: /^https?$/, error: 'must be an http(s) address' }).optional(),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must be an smtp:// or smtps:// address' })
    .optional(),
  MAIL_FROM: z.string().optional(),
  REMOTE_ORIGINS: origins,
  PRIVATE_ORIGINS: origins,
  ALLOW_LOCAL_REMOTES: z.stringbool('must be true or false').default(false),
  REQUIRE_PERMIT: z.stringbool('must be true or false').default(false),
  ENCRYPTION_KEY: z.string().min(32, 'must have at least 32 characters').optional(),
  PROPERTY_FINDER_API_URL: portalAddress.optional(),
  BAYUT_API_URL: portalAddress.optional(),
  DUBIZZLE_API_URL: portalAddress.optional(),
  META_API_URL: portalAddress.optional(),
  UN_LIST_URL: portalAddress.optional(),
  PORTAL_TIMEOUT_SECONDS: whole(1, 20).default(15),
  S3_BUCKET: z.string().optional(),
  S3_PREFIX: z.string().default(''),
  S3_ENDPOINT: z.url({ protocol: /^https?$/, error: 'must be an http(s) address' }).optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  BACKUP_TO: z
    .string()
    .regex(/^(?!\w+:\/\/)|^s3:\/\/[\w.-]+(\/|$)/, 'must be a folder, or s3://bucket/prefix')
    .optional(),
  BACKUP_AT: z
    .string()
    .regex(
      /^([01]\d|2[0-3]):[0-5]\d(, ?([01]\d|2[0-3]):[0-5]\d)*$/,
      'must be times such as 02:00,14:00',
    )
    .default('02:00'),
  BACKUPS_KEPT: whole(1, 365).default(7),
  BACKUP_S3_ENDPOINT: z
    .url({ protocol: /^https?$/, error: 'must be an http(s) address' })
    .optional(),
  BACKUP_S3_REGION: z.string().optional(),
  BACKUP_S3_ACCESS_KEY_ID: z.string().optional(),
  BACKUP_S3_SECRET_ACCESS_KEY: z.string().optional(),
  METRICS_TOKEN: z
    .string()
    .regex(/^\S{16,}$/, 'must have at least 16 characters, and no space')
    .optional(),
  LOG_LEVEL: z
    .enum(
      ['debug', 'info', 'warn', 'error', 'silent'],
      'must be debug, info, warn, error or silent',
    )
    .default('info'),
});

type Variables = z.output<typeof variables>;

export interface Bucket {
  name: string;
  prefix: string;
  endpoint: string | undefined;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

function bucketOf(given: Variables): Bucket | null {
  const {
    S3_BUCKET: name,
    S3_ACCESS_KEY_ID: accessKeyId,
    S3_SECRET_ACCESS_KEY: secretAccessKey,
  } = given;
  if (!name && !accessKeyId && !secretAccessKey && !given.S3_ENDPOINT) return null;
  if (!name || !accessKeyId || !secretAccessKey)
    throw new Error('S3_BUCKET, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY must be set together');
  return {
    name,
    accessKeyId,
    secretAccessKey,
    prefix: given.S3_PREFIX,
    endpoint: given.S3_ENDPOINT,
    region: given.S3_REGION,
  };
}

/** The bucket that `s3://bucket/prefix` names, or null for a folder. With no keys of its own, it is beside the site's. */
export function backupBucket(given: Variables, place: string): Bucket | null {
  const [, name, folder] = /^s3:\/\/([^/]+)\/?(.*?)\/*$/.exec(place) ?? [];
  if (!name) return null;
  const { BACKUP_S3_ACCESS_KEY_ID: accessKeyId, BACKUP_S3_SECRET_ACCESS_KEY: secretAccessKey } =
    given;
  const access =
    accessKeyId && secretAccessKey
      ? {
          accessKeyId,
          secretAccessKey,
          endpoint: given.BACKUP_S3_ENDPOINT,
          region: given.BACKUP_S3_REGION ?? 'us-east-1',
        }
      : !accessKeyId && !secretAccessKey && !given.BACKUP_S3_ENDPOINT && bucketOf(given);
  if (!access)
    throw new Error(`${place} needs BACKUP_S3_ACCESS_KEY_ID and BACKUP_S3_SECRET_ACCESS_KEY`);
  return { ...access, name, prefix: folder ? `${folder}/` : '' };
}

export type Settings = Variables & {
  /** Null when files are kept in DATA_DIR. */
  bucket: Bucket | null;
  /** Null outside demo mode. */
  demoPassword: string | null;
};

export function readSettings(environment: NodeJS.ProcessEnv, { demo = false } = {}): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== ''));
  const { data, error } = variables.safeParse({ ...(!demo && OUTSIDE_ADDRESSES), ...given });
  if (error) {
    throw new Error(
      error.issues.map((issue) => `${issue.path.join('.')} ${issue.message}`).join('; '),
    );
  }
  const demoPassword = demo ? (data.DEMO_PASSWORD ?? DEFAULT_DEMO_PASSWORD) : null;
  if (demoPassword === DEFAULT_DEMO_PASSWORD && !isLoopback(data.HOST)) {
    throw new Error(`Demo mode on ${data.HOST} needs a DEMO_PASSWORD of your own`);
  }
  // So that missing keys stop the start, and not the first night's backup.
  if (data.BACKUP_TO) backupBucket(data, data.BACKUP_TO);
  return { ...data, DATA_DIR: path.resolve(data.DATA_DIR), bucket: bucketOf(data), demoPassword };
}
