import { expect, test } from "vitest";
import { readAddress } from "./index.ts";

test.each([
  ["postgres://u:hush@db.example.com/d", "verify-full"],
  ["postgresql://u:hush@10.0.0.7:6432/d\r\n", "verify-full"],
  ["postgres://u:hush@127.0.0.1.example.com/d", "verify-full"],
  ["postgres://localhost/d?host=db.example.com&password=hush", "verify-full"],
  ["postgres://u:hush@db.example.com/d?sslmode=disable", "disable"],
  ["postgres://u:hush@localhost/d", "disable"],
  ["postgres://u:hush@[::1]/d", "disable"],
  ["postgres:///d?host=/run/postgresql", "disable"],
])("%j has sslmode %s, and is shown without its password", (text, tls) => {
  const address = readAddress(text);
  expect([address.tls, new URL(address.url).searchParams.get("sslmode")]).toEqual([tls, tls]);
  expect(address.shown).not.toContain("hush");
});

test.each([
  "hush",
  "mysql://u:hush@h/d",
  "postgres://u:hush/x@h/d",
  "postgres://u:12/hush@h/d",
  "postgres://u:12#hush@h/d",
  "postgres://u:12?hush@h/d",
  "postgres://u:hush@h/d?sslmode=prefer",
  "postgres:///d?password=hush",
])("%j is refused without being quoted", (text) => {
  expect(() => readAddress(text)).toThrow(
    expect.objectContaining({ code: "team_bad_url", message: expect.not.stringContaining("hush") }),
  );
});
