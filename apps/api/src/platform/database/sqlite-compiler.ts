import { SqliteQueryCompiler, ValueNode, type LimitNode } from 'kysely';

/** SQLite plans a statement again each time that its limit is bound, which costs more than most pages. */
export class WrittenLimitsCompiler extends SqliteQueryCompiler {
  protected override visitLimit(node: LimitNode): void {
    const { limit } = node;
    const isNumber = ValueNode.is(limit) && Number.isSafeInteger(limit.value);
    super.visitLimit(isNumber ? { ...node, limit: ValueNode.createImmediate(limit.value) } : node);
  }
}
