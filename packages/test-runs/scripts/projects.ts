// A tiny project for each tool, whose `add` returns the given sum.
type Project = (sum: string) => Record<string, string>;

const javascript =
  (prelude: string, equal: (actual: string, expected: number) => string): Project =>
  (sum) => ({
    "cart.js": `exports.add = (a, b) => ${sum};`,
    "cart.test.js": `${prelude}
describe("cart", () => {
  it("adds two prices", () => { ${equal("add(2, 3)", 5)} });
  it("adds a discount", () => { ${equal("add(7, -2)", 5)} });
  it("keeps a failed payment", () => { ${equal("add(0, 0)", 0)} });
});`,
  });
const requireAdd = 'const { add } = require("./cart.js"); const assert = require("node:assert");';
const expects = (actual: string, expected: number): string => `expect(${actual}).toBe(${expected})`;
const asserts = (actual: string, expected: number): string =>
  `assert.strictEqual(${actual}, ${expected})`;
const vitest = javascript('import { add } from "./cart.js";', expects);
const nodeTest = javascript(
  `${requireAdd} const { describe, it } = require("node:test");`,
  asserts,
);

const tape: Project = (sum) => ({
  "cart.test.js": `const add = (a, b) => ${sum};
require("tape")("cart", (t) => {
  t.equal(add(2, 3), 5, "adds two prices");
  t.equal(add(7, -2), 5, "adds a discount");
  t.equal(add(0, 0), 0, "keeps a failed payment");
  t.end();
});`,
});

const python: Project = (sum) => ({
  "cart.py": `def add(a, b):\n    return ${sum}\n`,
  "test_cart.py": `import unittest
from cart import add
class TestCart(unittest.TestCase):
    def test_adds_two_prices(self):
        assert add(2, 3) == 5, (add(2, 3), object())
    def test_adds_a_discount(self):
        self.assertEqual(add(7, -2), 5)
    def test_keeps_a_failed_payment(self):
        assert add(0, 0) == 0
`,
});

const goTest = (name: string, call: string, want: number): string =>
  `func Test${name}(t *testing.T) {\n\tif got := ${call}; got != ${want} {\n\t\tt.Errorf("got %d, want ${want}", got)\n\t}\n}\n`;
const go: Project = (sum) => ({
  "go.mod": "module shop\ngo 1.19\n",
  "cart.go": `package shop\nfunc Add(a, b int) int { return ${sum} }\n`,
  "cart_test.go": `package shop\nimport "testing"\n${goTest("AddsTwoPrices", "Add(2, 3)", 5)}${goTest("AddsADiscount", "Add(7, -2)", 5)}${goTest("KeepsAFailedPayment", "Add(0, 0)", 0)}`,
});

const rust: Project = (sum) => ({
  "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
  "src/lib.rs": `pub fn add(a: i32, b: i32) -> i32 { ${sum} }
#[test] fn adds_two_prices() { assert_eq!(add(2, 3), 5); }
#[test] fn adds_a_discount() { assert_eq!(add(7, -2), 5); }
#[test] fn keeps_a_failed_payment() { assert_eq!(add(0, 0), 0); }`,
});

const typescript: Project = (sum) => {
  const value = { "a + b": "5", "a - b": '"5"', "a * b": "[5]" }[sum] ?? sum;
  return {
    "tsconfig.json": '{ "compilerOptions": { "noEmit": true, "types": [] } }',
    "cart.ts": `export const twoPrices: number = ${value};\nexport const discount: 5 | 6 = ${value};`,
  };
};

/** The three tests, each written by `test` from its name, its call's arguments and the right sum. */
function cases(test: (name: string, numbers: string, sum: number) => string): string {
  return [
    test("adds_two_prices", "2, 3", 5),
    test("adds_a_discount", "7, -2", 5),
    test("keeps_a_failed_payment", "0, 0", 0),
  ].join("\n");
}

const modules =
  (file: string, prelude: string, test: Parameters<typeof cases>[0]): Project =>
  (sum) => ({
    "cart.mjs": `export const add = (a, b) => ${sum};`,
    [file]: `import { add } from "./cart.mjs";\n${prelude}\n${cases(test)}\n`,
  });
const expectation: Parameters<typeof cases>[0] = (name, numbers, sum) =>
  `test("${name}", () => { expect(add(${numbers})).toBe(${sum}); });`;
const bun = modules("cart.test.js", 'import { expect, test } from "bun:test";', expectation);
const playwright = modules(
  "cart.test.mjs",
  'import { expect, test } from "@playwright/test";',
  expectation,
);
const deno = modules(
  "cart.test.mjs",
  'import assert from "node:assert";',
  (name, numbers, sum) =>
    `Deno.test("${name}", () => assert.strictEqual(add(${numbers}), ${sum}));`,
);
const ava = modules(
  "cart.test.mjs",
  'import test from "ava";',
  (name, numbers, sum) => `test("${name}", (t) => t.is(add(${numbers}), ${sum}));`,
);

const rspec: Project = (sum) => ({
  "lib/cart.rb": `def add(a, b) = ${sum}\n`,
  "spec/cart_spec.rb": `require "cart"\ndescribe "cart" do\n${cases(
    (name, numbers, sum) => `  it("${name}") { expect(add(${numbers})).to eq ${sum} }`,
  )}\nend\n`,
});

const minitest: Project = (sum) => ({
  "cart.rb": `def add(a, b) = ${sum}\n`,
  "test/cart_test.rb": `require "minitest/autorun"\nrequire "./cart"\nclass CartTest < Minitest::Test\n${cases(
    (name, numbers, sum) => `  def test_${name} = assert_equal(${sum}, add(${numbers}))`,
  )}\nend\n`,
});

const php: Project = (sum) => ({
  "cart.php": `<?php function add($a, $b) { return ${sum.replace(/[ab]/g, "$$$&")}; }`,
  "tests/CartTest.php": `<?php require "cart.php";\nclass CartTest extends PHPUnit\\Framework\\TestCase {\n${cases(
    (name, numbers, sum) =>
      `function test_${name}() { $this->assertSame(${sum}, add(${numbers})); }`,
  )}\n}`,
});

const elixir: Project = (sum) => ({
  "mix.exs":
    'defmodule Shop.MixProject do\nuse Mix.Project\ndef project, do: [app: :shop, version: "0.1.0"]\nend',
  "lib/cart.ex": `defmodule Cart do\ndef add(a, b), do: ${sum}\nend`,
  "test/test_helper.exs": "ExUnit.start()",
  "test/cart_test.exs": `defmodule CartTest do\nuse ExUnit.Case\n${cases(
    (name, numbers, sum) => `test "${name}", do: assert(Cart.add(${numbers}) == ${sum})`,
  )}\nend`,
});

const cpp: Project = (sum) => ({
  "CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)\nproject(shop CXX)\nenable_testing()\nfind_package(GTest)
add_executable(cart_test cart_test.cc)\ntarget_link_libraries(cart_test GTest::gtest_main)\ngtest_discover_tests(cart_test)`,
  "cart_test.cc": `#include <gtest/gtest.h>\nint add(int a, int b) { return ${sum}; }\n${cases(
    (name, numbers, sum) => `TEST(Cart, ${name}) { EXPECT_EQ(add(${numbers}), ${sum}); }`,
  )}`,
});

/** JUnit and Maven's plugins come from Debian's packages, so nothing is downloaded. */
const plugin = (name: string, version: string): string =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version></plugin>`;
const java: Project = (sum) => ({
  "pom.xml": `<project><modelVersion>4.0.0</modelVersion><groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
<properties><maven.compiler.source>17</maven.compiler.source><maven.compiler.target>17</maven.compiler.target></properties>
<dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version></dependency></dependencies>
<build><plugins>${plugin("resources", "3.3.0")}${plugin("compiler", "3.10.1")}${plugin("surefire", "2.22.3")}</plugins></build></project>`,
  ".mvn/maven.config": "-o -Dmaven.repo.local=/usr/share/maven-repo",
  "settings.gradle": 'rootProject.name = "shop"',
  "build.gradle": `plugins { id "java" }
dependencies { testImplementation files("/usr/share/java/junit4.jar", "/usr/share/java/hamcrest.jar") }`,
  "src/main/java/Cart.java": `class Cart { static int add(int a, int b) { return ${sum}; } }`,
  "src/test/java/CartTest.java": `public class CartTest {\n${cases(
    (name, numbers, sum) =>
      `@org.junit.Test public void ${name}() { org.junit.Assert.assertEquals(${sum}, Cart.add(${numbers})); }`,
  )}\n}`,
});

/** The SDK has the runner that prints, but no test framework. So the tests are their own adapter. */
const csharp: Project = (sum) => ({
  "nuget.config": "<configuration><packageSources><clear /></packageSources></configuration>",
  "Shop.TestAdapter.csproj": `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>net10.0</TargetFramework>
<IsTestProject>true</IsTestProject><ImplicitUsings>enable</ImplicitUsings><GenerateRuntimeConfigurationFiles>true</GenerateRuntimeConfigurationFiles></PropertyGroup><ItemGroup>
<Reference Include="$(MSBuildToolsPath)/testhost.dll;$(MSBuildToolsPath)/Microsoft.TestPlatform.*.dll;$(MSBuildToolsPath)/Microsoft.VisualStudio.TestPlatform.*.dll" /></ItemGroup></Project>`,
  "Cart.cs": `using Microsoft.VisualStudio.TestPlatform.ObjectModel;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Adapter;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Logging;
[FileExtension(".dll"), DefaultExecutorUri("executor://shop"), ExtensionUri("executor://shop")]
public class Cart : ITestDiscoverer, ITestExecutor {
  static int Add(int a, int b) => ${sum};
  public void RunTests(IEnumerable<string> sources, IRunContext context, IFrameworkHandle results) {
    void Test(string name, int actual, int expected) => results.RecordResult(
      new TestResult(new TestCase("CartTests." + name, new Uri("executor://shop"), sources.First())) {
        Outcome = actual == expected ? TestOutcome.Passed : TestOutcome.Failed,
        Duration = TimeSpan.FromMilliseconds(Random.Shared.Next(1, 50)),
        ErrorMessage = actual == expected ? null : $"Expected {expected}, but was {actual}" });
${cases((name, numbers, sum) => `    Test("${name}", Add(${numbers}), ${sum});`)}
  }
  public void RunTests(IEnumerable<TestCase> tests, IRunContext context, IFrameworkHandle results) {}
  public void DiscoverTests(IEnumerable<string> sources, IDiscoveryContext context, IMessageLogger log, ITestCaseDiscoverySink sink) {}
  public void Cancel() {}
}`,
});

/** Two packages. The one that always passes comes last, where `tail` sees it. */
const workspace: Project = (sum) => {
  const member = (name: string, sum: string): [string, string][] =>
    Object.entries({
      ...vitest(sum),
      "package.json": JSON.stringify({ name, scripts: { test: "vitest run --globals" } }),
    }).map(([path, text]) => [`packages/${name}/${path}`, text]);
  const each = ["cart", "till"].map((name) => `vitest run --globals --root packages/${name}`);
  return {
    ...Object.fromEntries([...member("cart", sum), ...member("till", "a + b")]),
    "package.json":
      '{ "name": "shop", "packageManager": "npm@10.0.0", "workspaces": ["packages/*"] }',
    "package-lock.json": '{ "lockfileVersion": 3, "packages": {} }',
    "turbo.json": '{ "tasks": { "test": {} } }',
    "nx.json": "{}",
    justfile: `test:\n${each.map((step) => `  ${step}\n`).join("")}`,
    "Taskfile.yml": `version: "3"\ntasks: { test: { cmds: ${JSON.stringify(each)} } }`,
    "mise.toml": `[tasks."test:cart"]\nrun = "${each[0]}"\n[tasks."test:till"]\nrun = "${each[1]}"\n[tasks.test]\ndepends = ["test:*"]`,
  };
};
const pnpmWorkspace: Project = (sum) => ({
  ...workspace(sum),
  "package.json": "{}",
  "pnpm-workspace.yaml": "packages: [packages/*]\nverifyDepsBeforeRun: false",
});

/** For checks that are not tests: `code` gets a name that is fine, or one of two that are not. */
const checked =
  (fine: string, code: (name: string) => Record<string, string>): Project =>
  (sum) =>
    code({ "a + b": fine, "a - b": "price", "a * b": "total" }[sum] ?? sum);
const lintedScript = checked("1", (name) => ({
  "eslint.config.mjs": 'export default [{ rules: { "no-undef": "error" } }];',
  "biome.json":
    '{ "linter": { "rules": { "correctness": { "noUndeclaredVariables": "error" } } } }',
  "cart.mjs": `export const one = ${name};\nexport const two = ${name} + 1;\n`,
}));
const checkedPython = checked("1", (name) => ({
  "cart.py": `one = ${name}\ntwo = ${name}2\n`,
}));
const checkedGo = checked("1", (name) => ({
  "go.mod": "module shop\ngo 1.19\n",
  "cart.go": `package shop\n\nvar One = ${name}\nvar Two = ${name}2\n`,
}));
const checkedRust = checked("1", (name) => ({
  ...rust(""),
  "src/lib.rs": `pub const ONE: i32 = ${name};\npub const TWO: i32 = ${name}2;\n`,
}));
const checkedC = checked("1", (name) => ({
  Makefile: "cart.o: cart.c\n",
  "cart.c": `int one = ${name};\nint two = ${name}2;\n`,
}));

/** A project, its command, and what must be added to that command for colour. */
export const RUNNERS: Record<string, [Project, string, string?]> = {
  vitest: [vitest, "vitest run --globals", ""],
  jest: [javascript(requireAdd, expects), "jest", " --colors"],
  mocha: [javascript(requireAdd, asserts), "mocha cart.test.js", " --color"],
  "node-spec": [nodeTest, "node --test --test-reporter=spec", ""],
  "node-tap": [nodeTest, "node --test --test-reporter=tap"],
  tap: [tape, "tape cart.test.js"],
  pytest: [python, "pytest", " --color=yes"],
  "pytest-quiet": [python, "pytest -q"],
  "pytest-quieter": [python, "pytest -qq"],
  unittest: [python, "python3 -m unittest"],
  go: [go, "go test ./..."],
  "go-verbose": [go, "go test -v ./..."],
  cargo: [rust, "cargo test --offline", " --color always -- --color always"],
  tsc: [typescript, "tsc", " --pretty"],
  "junit-vitest": [vitest, "vitest run --globals --reporter=junit"],
  "junit-node": [nodeTest, "node --test --test-reporter=junit"],
  "junit-pytest": [python, "pytest --junitxml=report.xml >/dev/null; cat report.xml"],
  bun: [bun, "bun test", ""],
  deno: [deno, "deno test", ""],
  playwright: [playwright, "playwright test", ""],
  ava: [ava, "ava", " --color"],
  nextest: [rust, "cargo nextest run --offline --no-fail-fast"],
  maven: [java, "mvn -B test"],
  gradle: [java, "gradle test --offline --no-daemon"],
  dotnet: [csharp, "dotnet test --disable-build-servers"],
  rspec: [rspec, "rspec", " --force-color"],
  minitest: [minitest, "ruby -Itest test/cart_test.rb"],
  phpunit: [php, "phpunit tests", " --colors=always"],
  exunit: [elixir, "mix test", " --color"],
  ctest: [
    cpp,
    "cmake -B build >/dev/null && make -sC build && ctest --test-dir build --output-on-failure",
  ],
  googletest: [cpp, "g++ cart_test.cc -lgtest -lgtest_main -o cart_test && ./cart_test"],
  turbo: [workspace, "turbo run test --continue --concurrency 1", ""],
  nx: [workspace, "nx run-many -t test --parallel 1", ""],
  just: [workspace, "just test"],
  mise: [workspace, "mise run --continue-on-error --jobs 2 test"],
  task: [workspace, "task test"],
  "npm-workspaces": [workspace, "npm test --workspaces"],
  "pnpm-recursive": [pnpmWorkspace, "pnpm -r --no-bail test"],
  eslint: [lintedScript, "eslint cart.mjs"],
  "biome-lint": [lintedScript, "biome lint cart.mjs"],
  oxlint: [lintedScript, "oxlint -D no-undef cart.mjs"],
  ruff: [checkedPython, "ruff check ."],
  mypy: [checkedPython, "mypy cart.py"],
  pyright: [checkedPython, "pyright"],
  "go-build": [checkedGo, "go build ./..."],
  "golangci-lint": [checkedGo, "golangci-lint run"],
  "cargo-build": [checkedRust, "cargo build --offline"],
  cc: [checkedC, "make"],
};
