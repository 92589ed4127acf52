import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { weakenedFlags, weakenedTests } from "./weakened.ts";

/** Each test checks that `add(2, 3)` is 5. `skip` turns the first text into the second. */
const LANGUAGES = {
  "cart.test.ts": {
    test: (name) =>
      `it("${name}", () => {\n  const total = add(2, 3);\n  expect(total).toBe(5);\n});\n`,
    skip: ['it("', 'it.skip("'],
  },
  "test_cart.py": {
    test: (name) => `def ${name}():\n    total = add(2, 3)\n    assert total == 5\n`,
    skip: ["def ", '@pytest.mark.skip(reason="later")\ndef '],
  },
  "cart_test.go": {
    name: "TestSum",
    test: (name) =>
      `func ${name}(t *testing.T) {\n\tif total := add(2, 3); total != 5 {\n\t\tt.Errorf("got %d", total)\n\t}\n}\n`,
    skip: ["\tif", '\tt.Skip("later")\n\tif'],
  },
  "src/cart.rs": {
    test: (name) =>
      `#[test]\nfn ${name}() {\n    let total = add(2, 3);\n    assert_eq!(total, 5);\n}\n`,
    skip: ["fn ", "#[ignore]\nfn "],
  },
  "src/test/CartTest.java": {
    test: (name) =>
      `  @Test\n  void ${name}() {\n    int total = add(2, 3);\n    assertEquals(5, total);\n  }\n`,
    skip: ["@Test", "@Disabled\n  @Test"],
  },
  "CartTests.cs": {
    test: (name) =>
      `  [Fact]\n  public void ${name}()\n  {\n    var total = Add(2, 3);\n    Assert.Equal(5, total);\n  }\n`,
    skip: ["[Fact]", '[Fact(Skip = "later")]'],
  },
  "spec/cart_spec.rb": {
    test: (name) => `it "${name}" do\n  total = add(2, 3)\n  expect(total).to eq 5\nend\n`,
    skip: ["it ", "xit "],
  },
  "tests/CartTest.php": {
    test: (name) =>
      `  public function ${name}(): void {\n    $total = add(2, 3);\n    $this->assertSame(5, $total);\n  }\n`,
    skip: ["$total =", "$this->markTestSkipped();\n    $total ="],
  },
  "test/cart_test.exs": {
    test: (name) => `test "${name}" do\n  total = add(2, 3)\n  assert total == 5\nend\n`,
    skip: ["test ", "@tag :skip\ntest "],
  },
  "cart_test.cc": {
    test: (name) => `TEST(Cart, ${name}) {\n  int total = add(2, 3);\n  EXPECT_EQ(total, 5);\n}\n`,
    skip: ["Cart, ", "Cart, DISABLED_"],
  },
};

const found = (path, before, after) =>
  weakenedTests([{ path, before, after }]).map(({ how, test }) => `${how} ${test}`);

describe.each(Object.entries(LANGUAGES))("%s", (path, { test: write, skip, name = "test_sum" }) => {
  const own = write(name);
  const other = write(`${name}Again`).replace("2, 3", "4, 4").replace("5", "8");
  const become = (text) => found(path, `${own}\n${other}`, `${text}\n${other}`);

  test("finds a test that is removed, skipped, or expects something else", () => {
    expect(become("")).toEqual([`removed ${name}`]);
    expect(become(own.replace(...skip))).toEqual([`skipped ${name}`]);
    expect(become(own.replace("5", "6"))).toEqual([`changed ${name}`]);
  });

  test("adding, renaming, reordering and reformatting are no weakening", () => {
    expect(become(own + write(`${name}Too`))).toEqual([]);
    expect(become(write(`${name}Renamed`))).toEqual([]);
    expect(become(own.replace("5", "6") + write(`${name}Renamed`))).toEqual([]);
    expect(become(own.replaceAll("total", "sum"))).toEqual([]);
    expect(become(own.replaceAll("(total", "(\n        total").replaceAll("\n", "\r\n"))).toEqual(
      [],
    );
    expect(found(path, own + other, `\ufeff${other}${own}`)).toEqual([]);
    expect(found(path, own.replace(...skip), own)).toEqual([]);
  });

  test("a test may move to another file", () => {
    const changes = [
      { path, before: own + other, after: other },
      { path: `moved/${path}`, before: "", after: own },
    ];
    expect(weakenedTests(changes)).toEqual([]);
  });
});

const SUITE = `describe('cart', function () {
  it('adds', function () {
    expect(add(2, 3)).toEqual({ 'total': 5 })
    expect(add(0, 0)).toEqual({ total: 0 })
  })
  it.each([[1, 2], [3, 4]])('takes %i', (a, b) => {
    expect(take(a)).toBe(b)
  })
})`;

test.each([
  ["describe(", "describe.skip(", ["skipped adds", "skipped takes %i"]],
  ["it('adds'", "it.only('adds'", ["skipped takes %i"]],
  ["    expect(add(0", "    // expect(add(0", ["changed adds"]],
  ["toEqual({ total: 0 })", "toBeDefined()", ["changed adds"]],
  [", [3, 4]", "", ["changed takes %i"]],
  ["[3, 4]", "[3, 4], [5, 6]", []],
  ["{ 'total': 5 })", "{\n      total: 5,\n    });", []],
  ["    expect(add(0", '  })\n  it("adds nothing", () => {\n    expect(add(0', []],
])("in a suite, %j becoming %j gives %j", (from, to, expected) => {
  expect(found("a.test.js", SUITE, SUITE.replace(from, to))).toEqual(expected);
});

const TABLE = `func TestSum(t *testing.T) {
	tests := []struct{ name string; in, want int }{
		{name: "one", in: 1, want: 2},
		{name: "two", in: 2, want: 4},
	}
	for _, tt := range tests {
		got, err := sum(tt.in)
		if err != nil {
			t.Fatal(err)
		}
		if got != tt.want {
			t.Errorf("wrong")
		}
	}
}`;

test.each([
  ["want: 4", "want: 5", true],
  ['\t\t{name: "two", in: 2, want: 4},\n', "", true],
  ["got != tt.want", "got < tt.want", true],
  ['"two", in: 2', '"second", in: 2, fast: true', false],
  ['"wrong"', '"got %d", got', false],
])("in a table, %j becoming %j weakens: %s", (from, to, weakens) => {
  expect(found("a_test.go", TABLE, TABLE.replace(from, to))).toEqual(
    weakens ? ["changed TestSum"] : [],
  );
});

test("a text of several lines is no code, and may be indented anew", () => {
  const before =
    'it("a", () => {\n  const page = `\nit("b", () => { // (\n`;\n  assert.equal(render(), page);\n});';
  expect(found("a.test.js", before, before.replace("\nit(", "\n    it("))).toEqual([]);
  expect(found("a.test.js", before, before.replace('"b"', '"c"'))).toEqual(["changed a"]);
});

test.each([
  ["src/test/ATest.java", "@Test void a() {\n  get().andExpect(status(200));\n}", "200", "500"],
  ["test_a.py", "def test_a():\n  data = {'a': 1}\n  assert f() == data", "1", "2"],
  ["a.test-d.ts", "expectType<string>(sum())", "string", "unknown"],
  ["test/a_test.rb", "test 'a' do\n  assert_equal :open, state\nend", ":open", ":shut"],
  [
    "test_a.py",
    "def test_a():\n  expected = {}\n  expected['a'] = 1\n  assert f() == expected",
    "1",
    "2",
  ],
  ["a.test.js", "it('a', () => {\n  assert.throws(() => { sum(-1) })\n})", "-1", "null"],
  [
    "a.test.js",
    "it('a', () => {\n  assert.equal(f(), 5)\n})",
    "5)",
    "6)\n})\nit('b', () => {\n  g()\n  assert.equal(f(), 5)",
  ],
])("in %s, %j is changed by %j becoming %j", (path, before, from, to) => {
  expect(found(path, before, before.replace(from, to))).toEqual([
    expect.stringMatching(/^changed/),
  ]);
});

test("a snapshot counts when a line of it is lost, and source code does not count", () => {
  expect(found("__snapshots__/a.snap", "a\n", "a\nb\n")).toEqual([]);
  expect(found("__snapshots__/a.snap", "a\n", "b\n")).toHaveLength(1);
  expect(found("src/cart.py", "def test_it():\n  assert a\n", "")).toEqual([]);
  const rust = "fn a() {\n    assert!(b);\n}\n#[test]\nfn c() {}\n";
  expect(found("src/a.rs", rust, rust.replace("(b)", "(d)"))).toEqual([]);
});

test("a file gets one flag, with a line to look at", () => {
  const after = SUITE.replace("total: 0", "total: 1").replace("it.each", "it.skip.each");
  expect(weakenedFlags(weakenedTests([{ path: "a.test.js", before: SUITE, after }]))).toEqual([
    {
      kind: "test-weakened",
      path: "a.test.js",
      line: 4,
      detail: 'Skipped "takes %i"; changed an assertion of "adds".',
    },
  ]);
});

test("any text is read without a throw, and a comment after it weakens nothing", () => {
  const lines = `${SUITE}\n${TABLE}\n${LANGUAGES["src/test/CartTest.java"].test("a")}`.split("\n");
  const text = fc.array(fc.constantFrom(...lines)).map((some) => some.join("\n"));
  fc.assert(
    fc.property(text, text, (before, after) => {
      expect(() => found("a.test.js", before, after)).not.toThrow();
      expect(found("a.test.js", before, `${before}\n// note`)).toEqual([]);
    }),
    { seed: 1 },
  );
});
