/** What the reader of a cell or a field returns in place of a value. */
export class CellFault {
  constructor(readonly message: string) {}
}
