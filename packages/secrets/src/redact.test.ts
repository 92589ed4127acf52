// biome-ignore-all lint/suspicious/noTemplateCurlyInString: shell and workflow syntax
import fc from "fast-check";
import { expect, test } from "vitest";
import { ALPHABETS, secretSamples } from "./fixtures/secret-forms.ts";
import { redact, redactPatch } from "./redact.ts";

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
  ...[
    "$tr0ngPass77",
    "k8(Lm2pQ9z)w7",
    "wolf.river.stone",
    "abcd efgh ijkl",
    "REDACTED&Zq8",
    "==a>",
  ].map((secret) => ["MAIL_PASSWORD=%\n", secret]),
  ...[
    "DB_PW=%",
    "JWT_SECRET = %",
    "      POSTGRES_PASSWORD: %",
    "command: redis-server --requirepass % --save 1",
    "machine api.example login me password %",
    "mysql -u root -p% app",
    "sshpass -p % ssh db",
    "echo % | docker login -u me --password-stdin",
    "aws configure set aws_secret_access_key %",
    "openssl rsa -passin pass:%",
    "url: ${DB_PASSWORD:-%}",
    "app:%@tcp(db:3306)/app",
    "<key>Password</key>\n<string>%</string>",
    'variable "db_password" {\n  type    = string\n  default = "%"\n}',
    'password = """\n  %\n"""',
    'data = "A=1\\nDB_PASSWORD=%\\nB=2"',
  ].map((form) => [form, "swordfish"]),
  ["Log in as admin, the password is %.", "hunter22"],
  ["Login(user=app, password=%)", "hunter22"],
  ["postgres://app:%@#{host}/main", "swordfish"],
  ['token: "%"', "my-own-long-phrase"],
  ["APP_KEY=%", `base64:${random}=`],
  ["mongodb://app:%@db.example/app", "mo/n#g0?,"],
  ['{"password":"%"}', "a b".repeat(2000)],
  ...["gsk_", "xai-", "shpat_", "GOCSPX-", "dckr_pat_", "lin_api_", "glc_", "figd_", "hvb."].map(
    (start) => ["use %", start + random],
  ),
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
  "connect(user=user, password=password)",
  "    SECRET_KEY=settings.SECRET_KEY,",
  "    password: Optional[str] = None",
  "  password: z.string().min(8),",
  'input("Password: ")',
  "hashedAPIKey := sha256.Sum256([]byte(apiKey))",
  "docker run -e RAILS_MASTER_KEY=<value from config/master.key> app",
  'resetPassword: "Reset password",',
  'PASSWORD_CHANGED = "password_changed"',
  'errors.password = "Must be 8 characters or more"',
  "password: ${{ secrets.DB_PASSWORD }}",
  'TOKEN="$(cat /run/secrets/token)"',
  "POSTGRES_PASSWORD_FILE=/run/secrets/db",
  "password: <your password>",
  '"registry-auth-token": "^4.0.0",',
  "Use --password to set it, or --token <token>.",
  "The password is stored as a hash.",
  "invalid password: too short",
  "--- PASS: TestLogin2FA (0.00s)",
  "test auth::password::rejects_2fa ... ok",
  "src/password.ts:12:3 - error TS2304",
  "http://localhost:5173/@fs/home/app.ts",
])("leaves the code %j alone", (code) => {
  expect(redact(code)).toBe(code);
});

test("a file's path says whether a bare word is a value", () => {
  const line = "  password = swordfish";
  expect(redact(line, "db.ini")).toBe("  password = REDACTED");
  expect(redact(line, "db.py")).toBe(line);
  expect(redact("password: Mot de passe", "locales/fr.yml")).toBe("password: Mot de passe");
});

test.each(Object.entries(ALPHABETS))(
  "random secrets go whole from every form: %s",
  (_, alphabet) => {
    const samples = Array.from({ length: 50 }, (_, seed) => secretSamples(alphabet, seed)).flat();
    const results = samples.map((sample) => ({ ...sample, got: redact(sample.text, sample.path) }));
    // A few values happen to read as code, as `ab(cd)` does.
    expect(results.filter(({ got, leaksIn }) => leaksIn(got)).length).toBeLessThan(4);
    expect(results.filter(({ got, expected }) => got !== expected).length).toBeLessThan(40);
  },
);

test("a patch is read as the two files that it joins", () => {
  const patch = (old, now) =>
    `@@ -1,2 +1,2 @@ TOKEN=${old}\n - name: DB_PASSWORD\n-  value: ${old}\n+  value: ${now}`;
  expect(redactPatch(patch("swordfish", "marlin"), "pod.yml")).toBe(patch("REDACTED", "REDACTED"));
});

test("keeps line numbers, and is idempotent", () => {
  const texts = secretSamples(ALPHABETS["any printable"], 1).map(({ text }) => text);
  const known = fc.constantFrom("\n", "\r\n", " ", ...texts, ...SECRETS.map(([text]) => text));
  const piece = fc.oneof(fc.string(), known);
  fc.assert(
    fc.property(fc.array(piece), fc.constantFrom("", " ", "\n"), (pieces, gap) => {
      const text = pieces.join(gap);
      const once = redact(text);
      expect(once.split("\n")).toHaveLength(text.split("\n").length);
      expect(redact(once)).toBe(once);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("gets through long runs of near misses", () => {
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
    expect(redact(piece.repeat(2 ** 18 / piece.length))).toBeTypeOf("string");
  }
});
