import Sqlite from 'better-sqlite3';
import parsePhoneNumber from 'libphonenumber-js';
import Papa from 'papaparse';
import * as z from 'zod';

const row = z.object({
  Name: z.string().trim().min(1).max(120),
  Phone: z
    .string()
    .transform((text) => parsePhoneNumber(text, 'AE'))
    .refine((phone) => phone.isValid())
    .transform((phone) => phone.formatInternational()),
  Email: z.email(),
  Notes: z.string().max(2000),
  Tags: z.string().max(40),
  Created: z.coerce.date().transform((date) => date.toISOString()),
});

/** The least that an importer can do: Papa Parse, one zod schema, prepared inserts of a person and their lead, one transaction. */
export function bareContacts(bytes, databaseFile, agentId) {
  const db = new Sqlite(databaseFile);
  db.pragma('synchronous = FULL');
  db.pragma('foreign_keys = ON');
  const person = db.prepare(
    `insert into people (bookId, agentId, name, phones, emails, tags, otherNames, typed, isEdited, isParted, doNotContact, latest, searchName, searchText)
     values (${agentId}, ${agentId}, @Name, json_array(@Phone), json_array(@Email), json_array(@Tags), '[]', '[]', 0, 0, 0, unixepoch(), lower(@Name), lower(@Name || @Phone || @Email))`,
  );
  const key = db.prepare(
    `insert into personKeys (personId, bookId, key, isFormer) values (?, ${agentId}, ?, 0)`,
  );
  const lead = db.prepare(
    `insert into inquiries (agentId, personId, name, phone, email, message, source, status, createdAt, propertyName, searchProperty, searchName, searchPhone, searchText)
     values (${agentId}, @id, @Name, @Phone, @Email, @Notes, 'other', 'NEW', @Created, '', '', lower(@Name), @Phone, lower(@Name || @Email || @Notes))`,
  );
  const contacts = Papa.parse(new TextDecoder().decode(bytes), { header: true }).data.map((cells) =>
    row.parse(cells),
  );
  db.transaction(() => {
    for (const contact of contacts) {
      const id = person.run(contact).lastInsertRowid;
      key.run(id, contact.Phone);
      key.run(id, contact.Email);
      lead.run({ ...contact, id });
    }
  })();
  db.close();
}
