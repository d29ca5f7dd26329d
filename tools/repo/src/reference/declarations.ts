// Reads the built package's .d.ts files. TypeScript 7 has no compiler API, so this uses the one before.
import { join } from "node:path";
import ts from "typescript-6";
import { ROOT } from "../workspace.ts";

export interface Declared {
  readonly name: string;
  /** With the comments of its fields. */
  readonly signature: string;
  readonly comment: string;
  /** Its .d.ts file. */
  readonly file: string;
}

export interface Library {
  /** The exports of each entry point, by the name that is imported. */
  readonly entries: ReadonlyMap<string, readonly Declared[]>;
  /** Types that those mention, and that no entry point exports. */
  readonly mentioned: readonly Declared[];
}

const DIST = join(ROOT, "dist");

/** What a file puts before the names that it takes from our other files: `b.` after `import * as b`. */
const qualifiersIn = ({ text }: ts.SourceFile): RegExp => {
  const names = [...text.matchAll(/import (?:type )?\* as (\w+) from "\./g)].map(([, name]) => `\\b${name}`);
  return new RegExp(`(${[...names, 'import\\("[^"]*"\\)'].join("|")})\\.(?=\\w)`, "g");
};

const signatureOf = (node: ts.Declaration): string =>
  (ts.isVariableDeclaration(node) ? `const ${node.getText()};` : node.getText())
    .replace(/^(export )?(declare )?/, "")
    .replaceAll(qualifiersIn(node.getSourceFile()), "")
    .replaceAll("    ", "  ");

/** Reads the entry points, given as the name that is imported and its file under dist. */
export const readLibrary = (files: ReadonlyMap<string, string>): Library => {
  const roots = [...files.values()].map((file) => join(DIST, file));
  const program = ts.createProgram(roots, { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const resolved = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const exportsOf = (file: string): readonly ts.Symbol[] => {
    const source = program.getSourceFile(join(DIST, file));
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`dist/${file} is missing: run pnpm build`);
    return checker.getExportsOfModule(module);
  };
  const declared = (symbol: ts.Symbol): Declared => {
    const nodes = resolved(symbol).declarations ?? [];
    return {
      name: symbol.name,
      signature: nodes.map(signatureOf).join("\n"),
      comment: ts.displayPartsToString(resolved(symbol).getDocumentationComment(checker)),
      file: nodes[0]?.getSourceFile().fileName ?? "",
    };
  };

  const exported = new Set([...files.values()].flatMap(exportsOf).map(resolved));
  const reached = new Set(exported);
  const visit = (node: ts.Node): void => {
    const named = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    const symbol = named && resolved(named);
    const isOurs = symbol?.declarations?.[0]?.getSourceFile().fileName.startsWith(DIST);
    if (symbol && isOurs && symbol.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias)) reached.add(symbol);
    node.forEachChild(visit);
  };
  // A set's iterator also meets what is added meanwhile.
  for (const symbol of reached) symbol.declarations?.forEach(visit);

  return {
    entries: new Map([...files].map(([name, file]) => [name, exportsOf(file).map(declared)])),
    mentioned: [...reached].filter((symbol) => !exported.has(symbol)).map(declared),
  };
};
