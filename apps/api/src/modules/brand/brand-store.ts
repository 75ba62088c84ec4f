import type { Brand } from '@agent-panel/validation/core';
import { flag, type Db, type Flag } from '../../platform/database/tables';
import { sendMail } from '../../platform/mail/send-mail';
import type { Storage } from '../../platform/storage/open-storage';

declare module '../../platform/database/tables' {
  interface Tables {
    /** One row, or none. */
    brand: Omit<Brand, 'hasWatermark'> & { id: number; hasWatermark: Flag };
  }
}

const UNBRANDED = { name: null, logoUrl: null, accent: null, privacyNotice: null, hasWatermark: 0 };

export async function readBrand(db: Db): Promise<Brand> {
  const brand = (await db.selectFrom('brand').selectAll().executeTakeFirst()) ?? UNBRANDED;
  return { ...brand, hasWatermark: brand.hasWatermark === 1 };
}

export async function saveBrand(db: Db, brand: Brand): Promise<void> {
  const row = { ...brand, id: 1, hasWatermark: flag(brand.hasWatermark) };
  await db
    .insertInto('brand')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
}

/** `sendMail`, in the site's name. */
export async function sendSiteMail(
  { db, settings }: Pick<Storage, 'db' | 'settings'>,
  mail: { to: string; subject: string; text: string },
): Promise<void> {
  await sendMail(settings, { ...mail, siteName: (await readBrand(db)).name });
}
