import { readFacts } from './message-facts';

it.each([
  [
    'From: Homes <noreply@homes.example>\nTo: desk@firm.example\n\nEmail: sam@example.com',
    { email: 'sam@example.com' },
  ],
  ['Office: 04 123 4567\nTel 04 323 4567\nMobile: 050 123 4567', { phone: '+971 50 123 4567' }],
  [
    'Hello, my name is Rana Haddad from the agency.\nHi, my name is Omar Saleh',
    { name: 'Omar Saleh' },
  ],
  ['Hi, my name is Rana', { name: null }],
  ['My name is Will Good and I need a flat', { name: 'Will Good' }],
  ['I am Interested. i am alone', { name: null }],
  [
    'From: Sam Reed <sam@example.com>\nTo: desk@firm.example\n\nHello',
    { email: 'sam@example.com' },
  ],
  ['First name: Priya\nLast name: Nair', { name: 'Priya Nair' }],
  ['Hi, I am Omar Saleh and I want a villa', { name: 'Omar Saleh' }],
  ['hi i am ahmed khan looking for a studio', { name: 'Ahmed Khan' }],
  ['my name is sara ali, is it available', { name: 'Sara Ali' }],
  ['I am interested in the flat. I am moving in May', { name: null }],
  ['call me on 919876543210', { phone: '+91 98765 43210' }],
  ['Permit 919876543210', { phone: undefined }],
  [
    'BEGIN:VCARD\r\nVERSION:3.0\r\nFN:Lina Aziz\r\nTEL;TYPE=WORK:+97143234567\r\nitem1.TEL;waid=971501234567:+971 50 123 4567\r\nEND:VCARD',
    { name: 'Lina Aziz', phone: '+971 50 123 4567' },
  ],
])('reads %j', (text, expected) => {
  const { name, phones, emails } = readFacts(text, { name: 'Rana Haddad' });
  expect({ name, phone: phones[0], email: emails[0] }).toMatchObject(expected);
});
