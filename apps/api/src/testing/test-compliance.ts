import { writeXlsx } from 'hucre/xlsx';
import { addClient, addDeal, contactOf, inDays, succeed } from './test-deals';
import { fileForm } from './test-files';

/** Every name here is invented. */
export const LISTED = 'Mohammed Tarfan Al-Rashid';

const filler = (count) => Array.from({ length: count }, (_, at) => `Filler${at} Entry${at}`);

const individual = (name, at) =>
  `<INDIVIDUAL><FIRST_NAME>${name}</FIRST_NAME><REFERENCE_NUMBER>TEi.${at}</REFERENCE_NUMBER></INDIVIDUAL>`;

export const unList = ({ names = [], fillers = 600, day = inDays(0) } = {}) =>
  Buffer.from(`<?xml version="1.0" encoding="UTF-8"?>
<CONSOLIDATED_LIST dateGenerated="${day}T00:00:09.554Z"><INDIVIDUALS>
  <INDIVIDUAL>
    <FIRST_NAME>MOHAMMED</FIRST_NAME><SECOND_NAME>TARFAN</SECOND_NAME><THIRD_NAME>AL-RASHID</THIRD_NAME>
    <REFERENCE_NUMBER>TEi.A</REFERENCE_NUMBER><NAME_ORIGINAL_SCRIPT>محمد طرفان الرشيد</NAME_ORIGINAL_SCRIPT>
    <NATIONALITY><VALUE>Erewhon</VALUE></NATIONALITY>
    <INDIVIDUAL_ALIAS><QUALITY>Good</QUALITY><ALIAS_NAME>Abdul Wahid Zanbouri; Dorvan Kestrelov</ALIAS_NAME></INDIVIDUAL_ALIAS>
    <INDIVIDUAL_ALIAS><QUALITY>Low</QUALITY><ALIAS_NAME>Hamza</ALIAS_NAME></INDIVIDUAL_ALIAS>
    <INDIVIDUAL_ALIAS><QUALITY/><ALIAS_NAME/></INDIVIDUAL_ALIAS>
    <INDIVIDUAL_DATE_OF_BIRTH><FROM_YEAR>1960</FROM_YEAR><TO_YEAR>1962</TO_YEAR></INDIVIDUAL_DATE_OF_BIRTH>
  </INDIVIDUAL>
  ${[...names, ...filler(fillers)].map(individual).join('')}
</INDIVIDUALS><ENTITIES>
  <ENTITY><FIRST_NAME>QUILLON FREIGHT &amp; EXCHANGE LLC</FIRST_NAME><REFERENCE_NUMBER>TEe.A</REFERENCE_NUMBER></ENTITY>
</ENTITIES></CONSOLIDATED_LIST>`);

const UAE_HEADER = [
  '#',
  'اسم العائلة',
  'الاسم الكامل (باللغة العربية)',
  'الاسم الكامل (بالحروف اللاتينية)',
  'الجنسية',
];

export const uaeList = () =>
  writeXlsx({
    sheets: [
      {
        name: 'الأفراد',
        rows: [
          ['قائمة للاختبار'],
          UAE_HEADER,
          [1, 'الدرباسي', 'سليمان برهوم الدرباسي', '-', 'بلد'],
          ...filler(120).map((name, at) => [at + 2, '-', '-', name, '-']),
        ],
      },
      { name: 'رفع الإدراج - أفراد', rows: [UAE_HEADER, [1, '-', '-', 'Pardoned Velmont', '-']] },
    ],
  });

export const sendList = (site, bytes, account = 'agency') =>
  site.call(
    account,
    'POST /api/compliance/lists',
    fileForm(bytes, 'list', 'application/octet-stream'),
  );

/** An off-plan deal, whose only party is its client. */
export async function addClientsDeal(site, name = 'Odile Farrow', agent = 'agent', more = {}) {
  const inquiryId = await addClient(site, { name, ...more }, agent);
  const { id } = await addDeal(site, { inquiryId, kind: 'off-plan' }, agent);
  return { id, inquiryId, contactId: await contactOf(site, inquiryId, agent) };
}

export const askForIdentity = async (site, contactId, agent = 'agent') =>
  (await succeed(site, agent, `PUT /api/contacts/${contactId}/identity/link`)).link;

export const closeLongAgo = (site, id) =>
  site.db
    .updateTable('deals')
    .set({ closedOn: inDays(-5 * 366) })
    .where('id', '=', id)
    .execute();
