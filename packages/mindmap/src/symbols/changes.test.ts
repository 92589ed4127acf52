import { expect, test } from "vitest";
import { symbolChanges } from "./changes.ts";

async function changes(path, before, after) {
  const found = await symbolChanges(path, before, after);
  return found.map((change) =>
    [change.kind, change.previousSymbol, change.symbol].filter(Boolean).join(" "),
  );
}

test.each([
  [
    "a.ts",
    `export function keep(a: number) { return "function fake() {}" }
     export const edit = async <T>(a: T) => 1;
     function gone() { return 0 }
     class Cache { size = 1; get() { return 1 } #evict() {} }`,
    `// A comment that mentions function other() {}
     export function keep(a: number) { return "function fake() {}" }
     export const edit = async <T>(a: T) => 2;
     class Cache { size = 1; get() { return 2 } #evict() {}
       /** New. */ put = () => {}; }
     interface Options { a: 1 }`,
    ["modify edit", "modify Cache.get", "add Cache.put", "add Options", "remove gone"],
  ],
  [
    "a.cjs",
    "exports.a = function () { return 1 }; module.exports = { b() { return 1 }, c: () => 1 }",
    "exports.a = function () { return 2 }; module.exports = { b() { return 2 }, c: () => 1 }; A.prototype.d = function () {}",
    ["modify a", "modify b", "add A.d"],
  ],
  [
    "a.tsx",
    "const Row = memo(() => <a>1</a>); export default function () { return <b /> } const xs = ys.map(() => 1)",
    "const Row = memo(() => <a>2</a>); export default function () { return <i /> } const xs = ys.map(() => 2)",
    ["modify Row", "modify default"],
  ],
  [
    "a.test.js",
    'describe("x", () => { it("stays", () => {}) })',
    'describe("x", () => { it("stays", () => {}); it("rejects a burst", () => {}) })',
    ["test rejects a burst"],
  ],
  [
    "a.py",
    "class A:\n    def m(self):\n        return 1\n\ndef f():\n    pass\n\ndef gone():\n    return 0\n",
    "class A:\n    def m(self):\n        return 2\n\n    async def n(self):\n        pass\n\n@cache\ndef f():\n    pass\n",
    ["modify A.m", "add A.n", "modify f", "remove gone"],
  ],
  [
    "a.go",
    "package a\ntype S[T any] struct{ a int }\nfunc (s *S[T]) M() int { return 1 }\nfunc Gone() { x() }\n",
    "package a\ntype S[T any] struct{ b int }\nfunc (s *S[T]) M() int { return 2 }\nfunc New() {}\n",
    ["modify S", "modify S.M", "add New", "remove Gone"],
  ],
  [
    "a.rs",
    "struct S; impl<T> Show for S<T> where T: A { fn show(&self) { 1 } } fn gone() { 0 }",
    "struct S; impl<T> Show for S<T> where T: A { fn show(&self) { 2 } } mod tests { #[test] fn works() {} }",
    ["modify S.show", "add tests.works", "remove gone"],
  ],
  [
    "A.java",
    "class A { int n; void m(int a) { x(); } void m() {} void gone() { y(); } }",
    "class A { long n; void m(int a) { z(); } void m() {} record R(int a) { void k() {} } }",
    ["modify A", "modify A.m", "add A.R", "add A.R.k", "remove A.gone"],
  ],
  [
    "renames.js",
    "function walk(n) { return walk(n - 1) } class Old { run() { go() } } class Gone { a() {} }",
    "function visit(n) { return visit(n - 1) } class New { run() { go() } } class Other { b() { c() } }",
    [
      "rename walk visit",
      "rename Old New",
      "add Other",
      "add Other.b",
      "remove Gone",
      "remove Gone.a",
    ],
  ],
  [
    "template.js",
    "const a = () => `\n\nfunction fake() { 1 }\n\nend`;\n\nfunction b() {}\n",
    "const a = () => `\n\nfunction fake() { 2 }\n\nend`;\n\nfunction b() {}\n",
    ["modify a"],
  ],
  [
    "unindented.js",
    "class A {\n\nm() { 1 }\n\nn() {}\n}\n\nfunction b() { /[(]/ }\n",
    "function b() { /[(]/ }\n\nclass A {\n\nm() { 2 }\n\nn() {}\n}\n",
    ["modify A.m"],
  ],
  [
    "docstring.py",
    'class A:\n    """\n\ndef fake(): 1\n\nend"""\n\n# Note\n    def m(): 1\n\ndef f(): 1\n',
    'class A:\n    """\n\ndef fake(): 2\n\nend"""\n\n# Note\n    def m(): 2\n\ndef f(): 1\n',
    ["modify A", "modify A.m"],
  ],
  [
    "twice.rs",
    "#[cfg(unix)]\nfn f<'a>(a: &'a u8) {}\n",
    "#[cfg(unix)]\nfn f<'a>(a: &'a u8) {}\n\n#[cfg(windows)]\nfn f() {}\n",
    ["modify f"],
  ],
  ["broken.ts", "function a() {}", "function a() {}\nfunction b( {", ["add b"]],
  ["deep.js", "", `const a = ${"[".repeat(20_000)}`, []],
  ["notes.md", "a", "function b() {}", []],
])("%s", async (path, before, after, expected) => {
  expect(await changes(path, before, after)).toEqual(expected);
});
