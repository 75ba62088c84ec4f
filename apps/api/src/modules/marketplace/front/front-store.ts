import { ROLE } from '@agent-panel/domain/core';
import type { Page, PageQuery } from '@agent-panel/validation/core';
import type { FirmFront, PublicListing, TeamMember } from '@agent-panel/validation/marketplace';
import { flag, type Db, type Flag } from '../../../platform/database/tables';
import { takeSiteTurn } from '../../../platform/database/take-turn';
import { notFound } from '../../../platform/http/http-error';
import { readPage } from '../../../platform/search/read-page';
import { readBrand } from '../../brand';
import { readProfile, readProfiles, updateProfile } from '../../profiles';

/** The rest of what a firm says of itself is its profile. */
interface FirmFrontsTable {
  firmId: number;
  /** At most one firm's is. */
  isShown: Flag;
  aboutAr: string | null;
  licence: string | null;
}

declare module '../../../platform/database/tables' {
  interface Tables {
    firmFronts: FirmFrontsTable;
  }
}

/** The firm whose website this is, unless it has been deactivated. */
export async function siteFirmId(db: Db): Promise<number | undefined> {
  const front = await db
    .selectFrom('firmFronts')
    .innerJoin('accounts', 'accounts.id', 'firmId')
    .select('firmId')
    .where((eb) => eb.and({ isShown: 1, isActive: 1 }))
    .executeTakeFirst();
  return front?.firmId;
}

export async function requireSiteFirm(db: Db): Promise<number> {
  const firmId = await siteFirmId(db);
  if (!firmId) throw notFound('Firm');
  return firmId;
}

export async function readFront(db: Db, firmId: number): Promise<FirmFront & { name: string }> {
  const front = await db
    .selectFrom('firmFronts')
    .selectAll()
    .where('firmId', '=', firmId)
    .executeTakeFirst();
  const profile = await readProfile(db, firmId);
  return {
    isShown: front?.isShown === 1,
    name: profile.name,
    about: profile.description,
    aboutAr: front?.aboutAr ?? null,
    office: profile.address,
    phone: profile.contactNumber1,
    email: profile.businessEmail,
    licence: front?.licence ?? null,
    orn: profile.orn,
  };
}

export async function saveFront(trx: Db, firmId: number, front: FirmFront): Promise<void> {
  const { isShown, about, aboutAr, office, phone, email, licence, orn } = front;
  await takeSiteTurn(trx);
  if (isShown) await trx.updateTable('firmFronts').set({ isShown: 0 }).execute();
  const columns = { firmId, isShown: flag(isShown), aboutAr, licence };
  await trx
    .insertInto('firmFronts')
    .values(columns)
    .onConflict((conflict) => conflict.column('firmId').doUpdateSet(columns))
    .execute();
  await updateProfile(trx, firmId, {
    description: about,
    address: office,
    contactNumber1: phone,
    businessEmail: email,
    orn,
  });
}

/** The active members who sell. Their private fields come along, and the route's schema leaves them out. */
export async function readTeam(
  db: Db,
  firmId: number,
  query: PageQuery,
): Promise<Page<TeamMember>> {
  const members = db
    .selectFrom('memberships')
    .innerJoin('accounts', 'accounts.id', 'accountId')
    .select('id')
    .where((eb) => eb.and({ firmId, isActive: 1, roleId: ROLE.agent }))
    .where('role', 'in', ['agent', 'manager'])
    .orderBy('name')
    .orderBy('id');
  const page = await readPage(members, query, ({ id }) => id);
  const profiles = await readProfiles(db, page.content);
  return {
    ...page,
    content: page.content.flatMap((id) => profiles.filter((each) => each.id === id)),
  };
}

/** What heads a brochure. The site's logo is used only for the firm whose site it is. */
export async function readLetterhead(
  db: Db,
  firmId: number | null,
): Promise<PublicListing['firm']> {
  if (firmId === null) return null;
  const { name, orn, profilePicture } = await readProfile(db, firmId);
  const siteLogo = firmId === (await siteFirmId(db)) ? (await readBrand(db)).logoUrl : null;
  return { name, orn, logoUrl: siteLogo ?? profilePicture };
}
