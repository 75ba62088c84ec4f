import type { Expression } from 'kysely';
import { digestOf, newToken } from '../access/link-tokens';
import { secretsOf } from '../database/secrets/key-ring';
import type { Sealed } from '../database/secrets/lost-key';
import type { Db } from '../database/tables';

/** Every token that opens something without a sign-in. A subject has one link of a kind. */
export interface SecretLinksTable {
  kind: string;
  subjectId: number;
  digest: string;
  /** The token, where it must be shown again. */
  sealed: string | null;
  expiresAt: string | null;
  makerId: number | null;
}

declare module '../database/tables' {
  interface Tables {
    secretLinks: SecretLinksTable;
  }
}

export type SecretLink = Pick<SecretLinksTable, 'subjectId' | 'expiresAt' | 'makerId'>;

export interface ShownLink extends SecretLink {
  token: string;
}

type Subjects = number[] | Expression<number>;

export interface LinkKind {
  /** Returns the token. The subject's earlier link stops working. */
  issue(db: Db, subjectId: number, terms?: Partial<Omit<SecretLink, 'subjectId'>>): Promise<string>;
  /** Undefined for a token that is wrong, expired or ended. */
  open(db: Db, token: string): Promise<SecretLink | undefined>;
  /** Those that have not expired. The token is empty if the site has lost its key. */
  show(db: Db, subjects: Subjects): Promise<ShownLink[]>;
  end(db: Db, subjects: Subjects): Promise<void>;
}

const SAMPLED_LINKS = 10;

const purposeOf = (kind: string, subjectId: number): string => `link/${kind}/${subjectId}`;

/** SQL has no empty list. */
const among = (subjects: Subjects): Subjects =>
  Array.isArray(subjects) ? [0, ...subjects] : subjects;

/** `kind` is stored, so it never changes. */
export function defineLink(
  kind: string,
  { isShownAgain = false, makeToken = newToken } = {},
): LinkKind {
  const working = (db: Db) =>
    db
      .selectFrom('secretLinks')
      .selectAll()
      .where('kind', '=', kind)
      .where((eb) =>
        eb.or([eb('expiresAt', 'is', null), eb('expiresAt', '>', new Date().toISOString())]),
      );

  return {
    async issue(db, subjectId, { expiresAt = null, makerId = null } = {}) {
      const token = makeToken();
      const sealed = isShownAgain ? secretsOf(db).seal(purposeOf(kind, subjectId), token) : null;
      const link = { digest: digestOf(token), sealed, expiresAt, makerId };
      await db
        .insertInto('secretLinks')
        .values({ ...link, kind, subjectId })
        .onConflict((conflict) => conflict.columns(['kind', 'subjectId']).doUpdateSet(link))
        .execute();
      return token;
    },
    open: (db, token) => working(db).where('digest', '=', digestOf(token)).executeTakeFirst(),
    async show(db, subjects) {
      const links = await working(db).where('subjectId', 'in', among(subjects)).execute();
      return links.map(({ sealed, ...link }) => ({
        ...link,
        token: secretsOf(db).unseal(purposeOf(kind, link.subjectId), sealed ?? '') ?? '',
      }));
    },
    async end(db, subjects) {
      await db
        .deleteFrom('secretLinks')
        .where('kind', '=', kind)
        .where('subjectId', 'in', among(subjects))
        .execute();
    },
  };
}

export async function someSealedLinks(db: Db): Promise<Sealed[]> {
  const links = await db
    .selectFrom('secretLinks')
    .selectAll()
    .where('sealed', 'is not', null)
    .where('expiresAt', 'is', null)
    .limit(SAMPLED_LINKS)
    .execute();
  return links.map(({ kind, subjectId, sealed }) => ({
    purpose: purposeOf(kind, subjectId),
    sealed: sealed ?? '',
  }));
}
