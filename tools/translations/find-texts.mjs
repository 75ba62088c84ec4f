import ts from 'typescript';

/** Where a literal is for programs, programmers or operators. */
const SILENT_CALLS =
  /^(console|.*\blog)\.|^(require|import|sql\.\w+|CompiledQuery\.raw|cy\.\w+)$|\.(querySelector|querySelectorAll|closest|pragma|header|describe|meta|startsWith|endsWith|includes|matchMedia|invalidateTags)$|^(useMediaQuery|matchMedia)$/;
const SILENT_ERRORS = /^(Error|TypeError|RemoteError|RegExp)$/;
const SILENT_NAMES =
  /^(summary|SUMMARIES|help|tags|tagTypes|\w+Tags|staleOn|className|rel|fontFamily|font|accept|headers|OWN_NAMES|MONTHS)$/;
const SQL_MARKUP_AND_ROUTES =
  /^([\w.]+ as \w+|is not|not in|not like|rolled back)$|^\s*<\w|^\^|^[A-Z]+ \/api\//;

const nameOf = (expression) => {
  if (ts.isIdentifier(expression))
    return /^[A-Z_]+$/.test(expression.text) ? 'limit' : expression.text;
  if (ts.isPropertyAccessExpression(expression)) return nameOf(expression.name);
  return 'value';
};

/** `${label} is required.` gives "{{label}} is required.". */
function patternOf(template) {
  const seen = new Map();
  return template.templateSpans.reduce((text, { expression, literal }) => {
    const name = nameOf(expression);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${text}{{${name}${seen.get(name) > 1 ? seen.get(name) : ''}}}${literal.text}`;
  }, template.head.text);
}

/** A capitalised word, or a word beside a space. */
const readsAsEnglish = (text) =>
  /^[A-Z][a-z]+([^\w]|$)|(^|\s)[A-Za-z]{2,}[,.:]?\s|\s[A-Za-z]{2,}([,.:?!\s]|$)/.test(text);

function isSilent(node) {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node) || ts.isTypeNode(node))
    return true;
  if (ts.isTaggedTemplateExpression(node)) return true;
  if (ts.isCallExpression(node)) return SILENT_CALLS.test(node.expression.getText());
  if (ts.isNewExpression(node)) return SILENT_ERRORS.test(node.expression.getText());
  if (ts.isPropertyAssignment(node) || ts.isJsxAttribute(node) || ts.isVariableDeclaration(node)) {
    const name = node.name.getText();
    // A route's description is for the API reference.
    if (name === 'description' && node.parent.parent.name?.getText() === 'schema') return true;
    return name.startsWith('defaultValue_') || SILENT_NAMES.test(name);
  }
  return false;
}

const isCompared = ({ parent }) =>
  ts.isCaseClause(parent) ||
  (ts.isBinaryExpression(parent) && /^[=!]==$/.test(parent.operatorToken.getText()));

const branchesOf = (node) =>
  ts.isConditionalExpression(node) ? [node.whenTrue, node.whenFalse].flatMap(branchesOf) : [node];

/**
 * The texts of a source file that a user may read: each key given to `t`, and each other literal
 * that reads as English, since labels and messages reach `t` through tables, schemas and answers.
 */
export function findTexts(file, source) {
  const texts = [];
  const keys = new Set();

  function visit(node) {
    if (ts.isCallExpression(node) && /(^|\.)t$/.test(node.expression.getText())) {
      const [key, options] = node.arguments;
      const isPlural = options?.properties?.some(({ name }) => name?.getText() === 'count');
      for (const branch of branchesOf(key).filter(ts.isStringLiteralLike)) {
        keys.add(branch);
        texts.push({ text: branch.text, isKey: true, isPlural: Boolean(isPlural) });
      }
    } else if (isSilent(node)) {
      return;
    } else if ((ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) && !keys.has(node)) {
      const text = ts.isTemplateExpression(node) ? patternOf(node) : node.text;
      if (readsAsEnglish(text) && !SQL_MARKUP_AND_ROUTES.test(text) && !isCompared(node))
        texts.push(ts.isTemplateExpression(node) ? { text, isAssembled: true } : { text });
    }
    ts.forEachChild(node, visit);
  }

  visit(ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true));
  return texts;
}
