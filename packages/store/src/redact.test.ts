import fc from "fast-check";
import { expect, test } from "vitest";
import { redact } from "./redact.ts";

// Put together here, so that secret scanners do not take this file for a leak.
const random = "aB3dE5gH7jK9mN1pQ2sT4vW6yZ8cF0xL5uR7";
const keyLine = `MIIEvQIBADANBgkqhkiG9w0BAQEFAASC${random}`;
const pem = (kind) => `-----${kind} RSA PRIVATE KEY-----`;

const SECRETS = [
  [`const key = "ghp_${random}";`, 'const key = "REDACTED";'],
  [`id = AKIA${"IOSFODNN7EXAMPLE"}`, "id = REDACTED"],
  [`Invalid key sk-ant-${random}.`, "Invalid key REDACTED."],
  [`cookie eyJ${random}.eyJ${random}.${random}`, "cookie REDACTED"],
  ["postgres://app:hunter2@db/main", "postgres://app:REDACTED@db/main"],
  [`Authorization: Bearer ${random}`, "Authorization: Bearer REDACTED"],
  ['password = "correct horse"', 'password = "REDACTED"'],
  ['{"client_secret": "swordfish"}', '{"client_secret": "REDACTED"}'],
  [`const apiKey: string = '${random}'`, "const apiKey: string = 'REDACTED'"],
  [`env["API_KEY"] = "${random}"`, 'env["API_KEY"] = "REDACTED"'],
  [`AWS_SECRET_ACCESS_KEY=wJalr/${random}`, "AWS_SECRET_ACCESS_KEY=REDACTED"],
  ["export DB_PASSWORD=swordfish\r\n", "export DB_PASSWORD=REDACTED\r\n"],
  ["  password: s3cretpass\n", "  password: REDACTED\n"],
  [`curl "x?access_token=${random}&a=1"`, 'curl "x?access_token=REDACTED&a=1"'],
  [
    `${pem("BEGIN")}\n${keyLine}\nAbc9==\n${pem("END")}`,
    `${pem("BEGIN")}\nREDACTED\nREDACTED\n${pem("END")}`,
  ],
  [
    `"${pem("BEGIN")}\\n${keyLine}\\n${pem("END")}"`,
    `"${pem("BEGIN")}\\nREDACTED\\n${pem("END")}"`,
  ],
];

test.each(SECRETS)("redacts %j", (text, redacted) => {
  expect(redact(text)).toBe(redacted);
});

const hex = "9f86d081884c7d659a2feaa0c55ad015";

test.each([
  ...[
    'STRIPE_KEY = "%"',
    "SECRET_KEY_BASE=%",
    'process.env.JWT_SECRET ?? "%"',
    'os.getenv("API_KEY", "%")',
    'req.Header.Set("X-Api-Key", "%")',
    'var apiKey string = "%"',
    `const API_KEY: &'static str = "%";`,
    '#define API_KEY "%"',
    'secret = b"%"',
    'const apiKey =\n  "%";',
    'assert token == "%"',
    "Authorization: token %",
    "Cookie: sessionid=%",
    "deploy --token %",
    "https://%@errors.example/1",
    "https://files.example/a?sv=1&sig=%",
  ].flatMap((form) => [random, hex].map((secret) => [form, secret])),
  ...[
    "DB_PASS=%",
    'query = admin ? "password=%" : ""',
    '{ user: "a", pass: "%" }',
    "Uid=sa;Pwd=%;",
    '{\\"password\\":\\"%\\"}',
    "<password>%</password>",
    'setPassword("%")',
    "mysql --password %",
    "curl -s -u admin:% localhost",
  ].map((form) => [form, "Tr0ub4dor"]),
  ["bot123456789:%", `AA${random}`],
  ["Server=db;Password=%;", "swordfish"],
  ['password = "%"', "it's mine"],
  ["postgres://app:%@db/main", "p@ssword"],
  ...["gsk_", "xai-", "shpat_", "GOCSPX-"].map((start) => ["use %", start + random]),
])("redacts the secret in %j", (form, secret) => {
  expect(redact(form.replace("%", secret))).toBe(form.replace("%", "REDACTED"));
});

test.each([
  "type: hidden ? 'password' : 'text',",
  'url = "?password="+password+"&a=1"',
  'hashPassword("argon2id")',
  "key: Uint8ArrayConstructorName,",
  "PWD=/home/dev/shop2",
  'import key from "./keys/ed25519-signing"',
  `The token bug was fixed in ${hex}`,
  "const token = nextToken();",
  "token = tokens1.shift",
  'if (password === "") return;',
  'token = "comma"',
  "password: string;",
  "DB_PASSWORD=$PASSWORD",
  "secret = process.env.SECRET",
  'class="task-list-item-checkbox-container"',
  "http://localhost:3000/a@b",
  "Basic authentication is off",
])("leaves the code %j alone", (code) => {
  expect(redact(code)).toBe(code);
});

test("keeps line numbers, and is idempotent", () => {
  const piece = fc.oneof(fc.string(), fc.constantFrom("\n", " ", ...SECRETS.map(([text]) => text)));
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join("\n");
      const once = redact(text);
      expect(once.split("\n")).toHaveLength(text.split("\n").length);
      expect(redact(once)).toBe(once);
    }),
  );
});

test("gets through megabytes of near misses", () => {
  for (const piece of [
    "token=",
    "eyJ",
    "://a:",
    "sk-",
    "Bearer a",
    'secret="',
    "key",
    "key ",
    "key 1",
    "a",
    pem("BEGIN"),
  ]) {
    expect(redact(piece.repeat(2 ** 20 / piece.length))).toBeTypeOf("string");
  }
});
