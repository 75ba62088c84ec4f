import { said, type Message, type Phrase, type Said } from '@agent-panel/domain/core';

/** What the reader of a cell or a field returns in place of a value. */
export class CellFault implements Said {
  readonly message: string;
  readonly phrase?: Phrase;

  constructor(message: Message) {
    ({ message: this.message, phrase: this.phrase } = said(message));
  }
}
