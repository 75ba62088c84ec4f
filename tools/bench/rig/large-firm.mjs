// A large firm as the last release stored it, so that one data set serves for upgrades and for queries.
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { readRecord, unpackFiles } from '../../promises/records.mjs';

const LEADS_PER_PERSON = 2;

/** Adds `count` copies of a table's last matching row. `changes` gives other values, as SQL of the copy's number `i`. */
function copy(db, table, where, count, changes) {
  const columns = db.pragma(`table_info("${table}")`).map(({ name }) => name);
  const kept = columns.filter((name) => name !== 'id' || 'id' in changes);
  db.exec(`
    with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count})
    insert into "${table}" (${kept.map((name) => `"${name}"`)})
    select ${kept.map((name) => changes[name] ?? `model."${name}"`)}
    from n, (select * from "${table}" where ${where} order by rowid desc limit 1) as model`);
}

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
  const newId = '1000 + i';

  db.transaction(() => {
    copy(db, 'accounts', "email = 'agent2@example.com'", agents, {
      id: newId,
      email: "'member' || i || '@example.com'",
      name: "'Member ' || i",
    });
    copy(db, 'members', "role = 'agent'", agents, { agentId: newId });
    copy(db, 'inquiries', '"firmId" is not null', leads, {
      id: newId,
      agentId: `1001 + ${person} % ${agents}`,
      name: `'Client ' || ${person}`,
      searchName: `'client ' || ${person}`,
      searchText: `'client ' || ${person} || char(10) || ${email}`,
      searchPhone: `replace(${phone}, ' ', '')`,
      phone,
      email,
      status: "case when i % 23 = 0 then 'NEW' when i % 7 = 0 then 'IN_PROGRESS' else 'CLOSED' end",
      createdAt: hoursAgo(`(${leads} - i) / 10`),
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
      startsAt: hoursAgo(`${leads / 10} - i - 100`),
    });
  })();
  db.close();
  return folder;
}
