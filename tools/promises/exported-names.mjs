import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const OPTIONS = { module: 'esnext', moduleResolution: 'bundler', jsx: 'react-jsx', types: [] };

/** Each `value x` and `type X` that can be imported from a workspace's libs, by import path. */
export function exportedNames(workspace) {
  const { paths } = JSON.parse(
    readFileSync(path.join(workspace, 'tsconfig.base.json')),
  ).compilerOptions;
  const entries = Object.entries(paths).map(([lib, [file]]) => [
    lib,
    path.resolve(workspace, file),
  ]);
  const { options } = ts.convertCompilerOptionsFromJson(OPTIONS, workspace);
  options.paths = Object.fromEntries(entries.map(([lib, file]) => [lib, [file]]));
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    options,
  );
  const checker = program.getTypeChecker();

  function isType(symbol) {
    const { flags } =
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return flags & ts.SymbolFlags.Type;
  }

  function namesIn(file) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file));
    const all = checker.getExportsOfModule(module);
    // Unlike the list of exports, this lookup leaves out a value that is exported with `export type`.
    const isValue = ({ name }) => checker.getPropertyOfType(checker.getTypeOfSymbol(module), name);
    return [
      ...all.filter(isValue).map(({ name }) => `value ${name}`),
      ...all.filter(isType).map(({ name }) => `type ${name}`),
    ].sort();
  }
  return Object.fromEntries(entries.map(([lib, file]) => [lib, namesIn(file)]));
}

export const findLostNames = (released, current) =>
  Object.entries(released).flatMap(([lib, names]) =>
    names.filter((name) => !current[lib]?.includes(name)).map((name) => `${lib}: ${name}`),
  );
