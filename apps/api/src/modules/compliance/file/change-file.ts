import type { Affiliated } from '@agent-panel/domain/core';
import { needsActivityReport } from '@agent-panel/domain/deals';
import type { ItemInput, PaymentsInput, SignOffInput } from '@agent-panel/validation/deals';
import type { Updateable } from 'kysely';
import { flag, type Db } from '../../../platform/database/tables';
import { badField, HttpError, notFound } from '../../../platform/http/http-error';
import { auditDeal, changingDeal, keepsFile, requirePast, wrongStage } from '../../deals';
import type { Holder } from '../../documents';
import { notify } from '../../notifications';
import { finishTask } from '../../tasks';
import type { FileItemsTable } from '../compliance-tables';
import { askKeepers, fileLink, requireKeeper, stampOf } from '../keepers';
import { remindOfDeals } from '../reminders';
import { screenDeal } from '../screening/hits';
import { ON_HOLD } from './gate';
import { loadFile, writeFileRow, type LoadedFile, type LoadedItem } from './load-file';

function changingFile(
  db: Db,
  caller: Affiliated,
  id: number,
  change: (trx: Db, file: LoadedFile) => Promise<void>,
): Promise<void> {
  return changingDeal(db, caller, { id }, async (trx, deal) => {
    await screenDeal(trx, { dealId: id });
    const file = await loadFile(trx, deal);
    if (file.row?.letGoAt) throw wrongStage('This file has been let go.');
    await writeFileRow(trx, id, {});
    await change(trx, file);
  });
}

function itemIn({ items }: LoadedFile, key: string): LoadedItem {
  const item = items.find((each) => each.key === key);
  if (!item) throw notFound('Item');
  return item;
}

export async function writeItem(
  trx: Db,
  dealId: number,
  { key, label, about }: LoadedItem,
  change: Updateable<FileItemsTable>,
): Promise<void> {
  await trx
    .insertInto('fileItems')
    .values({ ...change, dealId, key, label, about })
    .onConflict((conflict) =>
      conflict.columns(['dealId', 'key']).doUpdateSet({ ...change, label, about }),
    )
    .execute();
}

export function changeItem(
  db: Db,
  caller: Affiliated,
  { id, key }: { id: number; key: string },
  { number, expiresOn, isChecked }: ItemInput,
): Promise<void> {
  return changingFile(db, caller, id, async (trx, file) => {
    const item = itemIn(file, key);
    const row = await trx
      .selectFrom('fileItems')
      .selectAll()
      .where((eb) => eb.and({ dealId: id, key }))
      .executeTakeFirst();
    const isSame = number === item.number && expiresOn === item.expiresOn;
    if (isSame && isChecked === (item.checked !== null)) return;
    const endedTask = expiresOn === item.expiresOn ? null : row?.taskId;
    if (endedTask) await finishTask(trx, endedTask);
    await writeItem(trx, id, item, {
      // A reused value that comes back as it was shown goes on following its source.
      number: number === item.number ? item.own.number : number,
      expiresOn: expiresOn === item.expiresOn ? item.own.expiresOn : expiresOn,
      checked: isChecked ? JSON.stringify(await stampOf(trx, caller)) : null,
      ...(endedTask && { taskId: null }),
    });
    if (isChecked && itemIn(await loadFile(trx, file.deal), key).state === 'missing')
      throw badField('isChecked', 'Add a file or a number before you mark it as checked.');
    await remindOfDeals(trx, [file.deal]);
  });
}

/** An item whose files change must be checked again. A won deal's are kept, unless a manager removes one. */
export function followItemsDocument(
  trx: Db,
  caller: Affiliated,
  { dealId, itemKey }: Holder,
  isDeletion: boolean,
): Promise<void> {
  return changingFile(trx, caller, dealId ?? 0, async (_, file) => {
    if (isDeletion && file.deal.stage === 'won') requireKeeper(caller, file.deal);
    await writeItem(trx, file.deal.id, itemIn(file, itemKey ?? ''), { checked: null });
  });
}

export function setPayments(
  db: Db,
  caller: Affiliated,
  id: number,
  { payments }: PaymentsInput,
): Promise<void> {
  return changingFile(db, caller, id, async (trx, { deal, row }) => {
    payments.forEach(({ paidOn }, at) => requirePast(`payments.${at}.paidOn`, paidOn));
    const needsReport = needsActivityReport(payments);
    if (row?.needsReport && !needsReport && !keepsFile(caller, deal))
      throw new HttpError(
        403,
        'This deal is flagged for a report. Only a manager can take that away.',
      );
    await writeFileRow(trx, id, {
      payments: JSON.stringify(payments),
      needsReport: flag(needsReport),
    });
    await auditDeal(trx, caller, deal, 'file-payments');
    if (needsReport && !row?.needsReport) await askKeepers(trx, deal);
  });
}

export function setReportReference(
  db: Db,
  caller: Affiliated,
  id: number,
  reportReference: string | null,
): Promise<void> {
  return changingFile(db, caller, id, async (trx, { deal }) => {
    requireKeeper(caller, deal);
    await writeFileRow(trx, id, { reportReference });
    await auditDeal(trx, caller, deal, 'file-payments');
  });
}

export function setSignOff(
  db: Db,
  caller: Affiliated,
  id: number,
  { state, digest }: SignOffInput,
): Promise<void> {
  return changingFile(db, caller, id, async (trx, file) => {
    const { deal, signOff } = file;
    if (state === 'asked') {
      await writeFileRow(trx, id, { isAsked: 1 });
      return signOff.isAsked ? undefined : askKeepers(trx, deal);
    }
    requireKeeper(caller, deal);
    const isSigning = state === 'signed';
    if (isSigning && file.isHeld) throw wrongStage(ON_HOLD);
    if (isSigning && (digest ?? file.digest) !== file.digest)
      throw new HttpError(
        409,
        'This file has changed since you opened it. Look at it again first.',
      ).withCode('stale-version');
    await writeFileRow(trx, id, {
      isAsked: 0,
      signed: isSigning ? JSON.stringify(await stampOf(trx, caller)) : null,
      signedDigest: isSigning ? file.digest : null,
    });
    await auditDeal(trx, caller, deal, isSigning ? 'file-signed' : 'file-unsigned');
    if (isSigning && deal.agentId !== caller.id)
      await notify(trx, deal.agentId, {
        kind: 'deal-file',
        title: 'The file of {{name}} is signed off',
        link: fileLink(id),
        subjectId: id,
        subjectName: deal.listingName,
        detail: null,
      });
  });
}
