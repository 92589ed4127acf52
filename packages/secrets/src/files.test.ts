import { expect, test } from "vitest";
import { isSecretFile, isSecretPath } from "./files.ts";

const paths = (text) => text.trim().split(/\s+/);

test.each(
  paths(`
    .env  api/.env.local  .env.production.bak  .ENV  .env~  .envrc  deploy/prod.env  .dev.vars
    .envs/.production/.django  config/master.key  tls/server.pem  release.keystore  id_ed25519
    .ssh/work  .netrc  C:\\Users\\me\\_netrc  .pgpass  .git-credentials  .aws/credentials
    .kube/config  .docker/config.json  client_secret_12.json  k8s/db-secret.yaml  secrets.prod.yml
    .streamlit/secrets.toml  secrets/db_password  prod.tfvars  terraform.tfstate.backup
  `),
)("%s holds secrets", (path) => {
  expect(isSecretPath(path)).toBe(true);
});

test.each(
  paths(`
    .env.example  .env.local.sample  secrets.example.yml  src/env.ts  .env.d.ts  .environment
    id_rsa.pub  .ssh/config  src/secrets.ts  src/secrets/store.go  docs/secrets.md  src/key.rs
    .github/workflows/scan-secrets.yml  package.json  .npmrc  main.tf  monkey  secretary.json
  `),
)("%s does not", (path) => {
  expect(isSecretPath(path)).toBe(false);
});

const manifest = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\ndata:\n  url: cGc=\n";
const key = `-----BEGIN OPENSSH ${"PRIVATE"} KEY-----\nb3BlbnNzaA==\n`;

test.each([
  ["k8s/db.yaml", manifest],
  ["all.yml", `kind: Service\n---\n${manifest}`.replaceAll("\n", "\r\n")],
  ["db.json", JSON.stringify({ kind: "Secret", stringData: { url: "pg" } })],
  ["cluster.yaml", "kind: Config\nusers:\n- user:\n    token: abc\n"],
  ["deploy_key", `\uFEFF${key}`],
  ["shop-1a2b.json", JSON.stringify({ type: "service_account", private_key: "a" }, null, 2)],
])("%s holds secrets by its text", (path, text) => {
  expect(isSecretPath(path)).toBe(false);
  expect(isSecretFile(path, text)).toBe(true);
});

test.each([
  ["docs/deploy.md", manifest],
  ["keys_test.go", `const key = \`\n${key}\``],
  ["gateway.yaml", "kind: Gateway\ncertificateRefs:\n  - kind: Secret\n    name: tls\n"],
  ["store.yaml", "kind: SecretStore\ndata:\n"],
])("%s only speaks of one", (path, text) => {
  expect(isSecretFile(path, text)).toBe(false);
});
