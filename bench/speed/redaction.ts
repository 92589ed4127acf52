// Redaction's cost in a fresh process, and on ordinary and hostile text of two sizes.
import { redact } from "@x/secrets/redact";
import { time } from "../lib/measure.ts";
import { figure, report, section } from "../lib/report.ts";

const TEXTS = {
  code: "  const total = items.reduce((sum, item) => sum + item.price, 0);\n",
  "code about passwords": "  const token = await signIn(user, { password: form.password });\n",
  "only secrets": "DB_PASSWORD=k8(Lm2pQ9z)w7\n",
  "one line of near misses": "password=",
};

section("Redaction");
const start = performance.now();
redact(Object.values(TEXTS).join(""));
figure("the first call, which compiles the rules", performance.now() - start, "ms");
for (const [name, line] of Object.entries(TEXTS)) {
  for (const kilobytes of [10, 1000]) {
    const text = line.repeat((kilobytes * 1000) / line.length);
    report(`${name}, ${kilobytes} kB`, await time(kilobytes > 10 ? 3 : 30, () => redact(text)));
  }
}
