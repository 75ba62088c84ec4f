import type { Brand } from '@agent-panel/validation/core';
import type { Db } from '../../platform/database/tables';
import { sendMail } from '../../platform/mail/send-mail';
import type { Storage } from '../../platform/storage/open-storage';

declare module '../../platform/database/tables' {
  interface Tables {
    /** One row, or none. */
    brand: Brand & { id: number };
  }
}

export async function readBrand(db: Db): Promise<Brand> {
  const stored = db.selectFrom('brand').select(['name', 'logoUrl', 'accent', 'privacyNotice']);
  return (
    (await stored.executeTakeFirst()) ?? {
      name: null,
      logoUrl: null,
      accent: null,
      privacyNotice: null,
    }
  );
}

export async function saveBrand(db: Db, brand: Brand): Promise<void> {
  await db
    .insertInto('brand')
    .values({ ...brand, id: 1 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(brand))
    .execute();
}

/** `sendMail`, in the site's name. */
export async function sendSiteMail(
  { db, settings }: Pick<Storage, 'db' | 'settings'>,
  mail: { to: string; subject: string; text: string },
): Promise<void> {
  await sendMail(settings, { ...mail, siteName: (await readBrand(db)).name });
}
