import { expect, test } from "vitest";
import { testAddedBy, testsIn } from "./added-test.ts";
import { isRepair } from "./repair.ts";

const SOURCE = `export function greet(user) {
  const name = user.name.trim();
  log("about to greet someone");
  return format(name);
}
`;
const GUARD = ["  const name", "  if (!user) return null;\n  const name"];
const STEPS = ["  return", `${"  user.visit(name);\n".repeat(9)}  return`];
const FUNCTION = ["export", "function wave(user) {\n  return user.hand || null;\n}\nexport"];
const TEST = { path: "greet.test.js", before: "", after: 'it("greets nobody", () => {});\n' };

test.each([
  ["Greet nobody", GUARD, false, true],
  ["Niemanden begrüßen", GUARD, false, true],
  ["Add a check for no user", GUARD, false, true],
  ["Keep leading spaces", ["trim", "trimEnd"], false, true],
  ["Count each visit", STEPS, true, true],
  ["Count each visit", STEPS, false, false],
  ["Add visit counts", STEPS, true, false],
  ["Add waving", FUNCTION, true, false],
  ["feat: greet nobody", GUARD, true, false],
  ["greet: simplify the start", GUARD, false, false],
  ["Better words", ["about to greet", "going to greet"], false, false],
  ["Better names", [/\bname\b(?!\.)/g, "label"], false, false],
  ["Hide the greeting", ["export ", ""], false, false],
  ["A shorter name", ["greet(", "hi("], false, false],
])("%j: %#", (subject, [from, to], hasTest, expected) => {
  const source = { path: "greet.js", before: SOURCE, after: SOURCE.replace(from!, String(to)) };
  expect(isRepair(subject, "", hasTest ? [source, TEST] : [source])).toBe(expected);
});

test.each([
  ["func TestStrip(t *testing.T) {\n\tt.Run()\n}\nfunc helper() {\n}", ["TestStrip"]],
  ["class TestCart:\n    async def test_empty(self):\n        pass", ["test_empty"]],
  ["describe('cart', () => {\n  it('isn\\'t empty', async () => {\n  })\n})", ["isn\\'t empty"]],
  [
    'describe Cart do\n  it "adds up" do\n  end\n  should "round" do\n  end\nend',
    ["adds up", "round"],
  ],
  [
    "  @Test public void one() {\n  }\n  @Test\n  @Slow(1)\n  void two() {\n  }\n  void help() {}",
    ["one", "two"],
  ],
  ["#[test]\n#[cfg(unix)]\nfn reads_zip() {\n}\nfn helper() {}", ["reads_zip"]],
  ["[Fact]\npublic async Task Rounds()\n{\n}", ["Rounds"]],
  ["TEST_F(CartTest, Rounds) {\n}", ["Rounds"]],
])("tests are found by their first lines: %#", (source, names) => {
  expect(testsIn(source).map(({ name }) => name)).toEqual(names);
});

test("a commit's test is one that it created, or else the one that it added most to", () => {
  const before = "def test_a():\n    a()\n\ndef test_b():\n    b()\n";
  const nameOf = (after: string) => testAddedBy([{ path: "t.py", before, after }])?.name;
  const extended = `${before.replace("a()\n\n", "a()\n    c()\n\n")}    d()\n    e()\n`;
  expect(nameOf(extended)).toBe("test_b");
  expect(nameOf(`${extended}\ndef test_c():\n    pass\n`)).toBe("test_c");
  expect(nameOf(before.replaceAll("\n", "\r\n").replaceAll("    ", "\t"))).toBeUndefined();
});
