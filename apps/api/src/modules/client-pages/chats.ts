import { phrase, type Affiliated } from '@agent-panel/domain/core';
import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import type { ChatReceipt } from '@agent-panel/validation/clients';
import { unzipSync, type Unzipped, type UnzipFileInfo } from 'fflate';
import { inBatches } from '../../platform/database/in-batches';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { seePerson } from '../people';
import { noteSeenBy } from './person-notes';
import { readChat, type ChatMessage } from './read-chat';

const MAX_TEXT_BYTES = 4 * 2 ** 20;

const notAChat = (): HttpError =>
  new HttpError(
    400,
    'This is not a WhatsApp chat. In the chat, choose Export chat, and send the .txt or .zip file.',
  );

export const tooLong = (): HttpError =>
  new HttpError(
    400,
    phrase(
      'A chat can have at most {{limit}} messages, and its file {{size}} MB. Export it without media.',
      {
        limit: LEAD_LIMITS.chatMessages,
        size: LEAD_LIMITS.chatBytes / 2 ** 20,
      },
    ),
  );

function unzip(zip: Buffer, filter: (entry: UnzipFileInfo) => boolean): Unzipped {
  try {
    return unzipSync(zip, { filter });
  } catch {
    throw notAChat();
  }
}

/** Only one entry is unpacked, into no more room than it declares. */
function chatInZip(zip: Buffer): Uint8Array {
  const entries: UnzipFileInfo[] = [];
  unzip(zip, (entry) => {
    entries.push(entry);
    return false;
  });
  const texts = entries.filter(({ name }) => name.endsWith('.txt'));
  const chat = texts.find(({ name }) => /chat|دردشة/i.test(name)) ?? texts[0];
  if (!chat || texts.some((other) => other !== chat && other.name === chat.name)) throw notAChat();
  if (chat.originalSize > MAX_TEXT_BYTES) throw tooLong();
  return unzip(zip, ({ name }) => name === chat.name)[chat.name] ?? new Uint8Array();
}

export function messagesIn(file: Buffer, timeZone: string): ChatMessage[] {
  const bytes = file.subarray(0, 2).toString() === 'PK' ? chatInZip(file) : file;
  if (bytes.length > MAX_TEXT_BYTES) throw tooLong();
  const messages = readChat(new TextDecoder().decode(bytes), timeZone);
  if (messages.length === 0) throw notAChat();
  if (messages.length > LEAD_LIMITS.chatMessages) throw tooLong();
  return messages;
}

export async function addChat(
  trx: Db,
  caller: Affiliated,
  personId: number,
  messages: ChatMessage[],
): Promise<ChatReceipt> {
  await seePerson(trx, caller, personId);
  let added = 0;
  for (const batch of inBatches(messages, 500)) {
    const rows = await trx
      .insertInto('personNotes')
      .values(batch.map((message) => ({ ...message, personId, authorId: caller.id })))
      .onConflict((conflict) => conflict.columns(['personId', 'digest']).doNothing())
      .returning('id')
      .execute();
    added += rows.length;
  }
  return { added, known: messages.length - added };
}

/** For a chat that was added to the wrong person. */
export async function removeChats(db: Db, caller: Affiliated, personId: number): Promise<void> {
  await seePerson(db, caller, personId);
  await db
    .deleteFrom('personNotes')
    .where('personId', '=', personId)
    .where('digest', 'is not', null)
    .where(noteSeenBy(caller))
    .execute();
}
