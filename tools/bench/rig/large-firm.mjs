// A large firm as the last release stored it, so that one data set serves for upgrades and for queries.
import assert from 'node:assert/strict';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { readRecord, unpackFiles } from '../../promises/records.mjs';

const LEADS_PER_PERSON = 2;
/** And as many to a deal. */
const LEADS_PER_LISTING = 10;
/** A firm of any size has been at work for this long. */
const HOURS = 20_000;

/** Adds `count` copies of a table's last matching row. `changes` gives other values, as SQL of the copy's number `i`. */
function copy(db, table, where, count, changes) {
  const columns = db.pragma(`table_info("${table}")`).map(({ name }) => name);
  const kept = columns.filter((name) => name !== 'id' || 'id' in changes);
  const { changes: added } = db
    .prepare(
      `
    with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count})
    insert into "${table}" (${kept.map((name) => `"${name}"`)})
    select ${kept.map((name) => changes[name] ?? `model."${name}"`)}
    from n, (select * from "${table}" where ${where} order by rowid desc limit 1) as model`,
    )
    .run();
  assert.equal(added, count, `Nothing in ${table} to copy`);
}

/** The ids of a listing, a deal and a lead of `member1`. */
export const firstMembers = ({ agents }) => ({
  listing: 1000 + agents,
  deal: 1000 + agents,
  lead: 1000 + agents * LEADS_PER_LISTING,
});

/** Its agents sign in as `member1@example.com` and so on, with the demo's password. */
export function largeFirm(folder, { agents, leads }) {
  unpackFiles(readRecord('a9ef742', 'sqlite').data, folder);
  const db = new Sqlite(path.join(folder, 'agent-panel.sqlite'));
  const person = `(i / ${LEADS_PER_PERSON})`;
  const [phone, email] = [
    `printf('+971 55 %03d %04d', ${person} / 10000, ${person} % 10000)`,
    `'client' || ${person} || '@example.com'`,
  ];
  const hoursAgo = (hours) => `strftime('%Y-%m-%dT%H:%M:%fZ', 'now', (-(${hours})) || ' hours')`;
  const ageOf = (count) => hoursAgo(`(${count} - i) * ${HOURS}.0 / ${count}`);
  const newId = '1000 + i';
  const listings = leads / LEADS_PER_LISTING;
  const listingOf = (number) => `1001 + (${number} + ${listings - 1}) % ${listings}`;

  db.transaction(() => {
    // The record has none of their files. A server then brings its own remotes.
    db.exec('delete from releases');
    copy(db, 'accounts', "email = 'agent2@example.com'", agents, {
      id: newId,
      email: "'member' || i || '@example.com'",
      name: "'Member ' || i",
    });
    copy(db, 'members', "role = 'agent'", agents, { agentId: newId });
    copy(db, 'listings', 'id = 20', listings, {
      id: newId,
      agentId: `1001 + i % ${agents}`,
      name: "'Home ' || i",
      searchName: "'home ' || i",
      reference: "'H-' || i",
      searchReference: "'h-' || i",
      permitNumber: "'' || (7000000 + i)",
      searchPermit: "'' || (7000000 + i)",
      amount: '500000 + i * 7919 % 5000 * 1000',
      createdAt: ageOf(listings),
    });
    copy(db, 'inquiries', '"firmId" is not null', leads, {
      id: newId,
      agentId: `1001 + ${person} % ${agents}`,
      name: `'Client ' || ${person}`,
      propertyId: listingOf(person),
      searchName: `'client ' || ${person}`,
      searchText: `'client ' || ${person} || char(10) || ${email}`,
      searchPhone: `replace(${phone}, ' ', '')`,
      phone,
      email,
      status: "case when i % 23 = 0 then 'NEW' when i % 7 = 0 then 'IN_PROGRESS' else 'CLOSED' end",
      createdAt: ageOf(leads),
      followUpAt: `case when i % 91 = 0 then ${hoursAgo('i % 200 - 100')} end`,
    });
    copy(
      db,
      'contactEntries',
      '"inquiryId" in (select id from inquiries where "firmId" is not null)',
      leads,
      {
        id: newId,
        contactId: `1000 + max(1, ${person} * ${LEADS_PER_PERSON})`,
        inquiryId: newId,
        name: `'Client ' || ${person}`,
        searchName: `'client ' || ${person}`,
        searchEmail: email,
        phone,
        email,
      },
    );
    copy(db, 'viewings', '1', leads / 10, {
      inquiryId: '1000 + i * 10',
      uid: "'viewing-' || i",
      startsAt: hoursAgo(`(${leads / 10} - i) * ${HOURS}.0 / ${leads / 10} - 100`),
    });
    copy(db, 'inquiryEvents', "kind = 'note'", leads, {
      kind: "case when i % 2 = 0 then 'note' else 'called' end",
      inquiryId: newId,
      authorId: `1001 + ${person} % ${agents}`,
      createdAt: ageOf(leads),
    });
    const isOpen = 'i % 11 = 0';
    const whenClosed = (value) => `case when not ${isOpen} then ${value} end`;
    copy(db, 'deals', 'id = 6', listings, {
      id: newId,
      agentId: `1001 + i % ${agents}`,
      listingId: newId,
      inquiryId: `1000 + i * ${LEADS_PER_PERSON}`,
      listingName: "'Home ' || i",
      searchText: "'home ' || i",
      stage: `case when ${isOpen} then 'offer' when i % 3 = 0 then 'lost' else 'won' end`,
      createdAt: ageOf(listings),
      updatedAt: ageOf(listings),
      closedAt: whenClosed(ageOf(listings)),
      closedOn: whenClosed(`date(${ageOf(listings)})`),
      paidOn: whenClosed(`case when i % 3 > 0 and i % 13 > 0 then date(${ageOf(listings)}) end`),
    });
  })();
  db.close();
  return folder;
}
