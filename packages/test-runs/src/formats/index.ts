import type { Format } from "../format.ts";
import { ava } from "./ava.ts";
import { biome } from "./biome.ts";
import { bun } from "./bun.ts";
import { bundlers } from "./bundlers.ts";
import { cargoBuild, cargoCheck, clippy } from "./cargo-build.ts";
import { cargoTest } from "./cargo-test.ts";
import { compilers } from "./compilers.ts";
import { counts } from "./counts.ts";
import { ctest } from "./ctest.ts";
import { deno } from "./deno.ts";
import { dotnet, dotnetBuild } from "./dotnet.ts";
import { eslint } from "./eslint.ts";
import { exunit } from "./exunit.ts";
import { goBuild, goVet } from "./go-build.ts";
import { goTest } from "./go-test.ts";
import { gofmt } from "./gofmt.ts";
import { golangciLint } from "./golangci-lint.ts";
import { googletest } from "./googletest.ts";
import { gradle, gradleBuild } from "./gradle.ts";
import { jest } from "./jest.ts";
import { junit } from "./junit.ts";
import { maven, mavenBuild } from "./maven.ts";
import { minitest } from "./minitest.ts";
import { mocha } from "./mocha.ts";
import { mypy } from "./mypy.ts";
import { nextest } from "./nextest.ts";
import { nodeTest } from "./node-test.ts";
import { nx } from "./nx.ts";
import { otherLinters } from "./other-linters.ts";
import { oxlint } from "./oxlint.ts";
import { phpunit } from "./phpunit.ts";
import { playwright } from "./playwright.ts";
import { prettier } from "./prettier.ts";
import { prove } from "./prove.ts";
import { pyright } from "./pyright.ts";
import { pytest, pytestMarks } from "./pytest.ts";
import { rspec } from "./rspec.ts";
import { ruff } from "./ruff.ts";
import { tap } from "./tap.ts";
import { tox } from "./tox.ts";
import { tsc } from "./tsc.ts";
import { turbo } from "./turbo.ts";
import { unittest } from "./unittest.ts";
import { vitest } from "./vitest.ts";

/** Where two fit, the earlier wins: tests first, and a tool before one whose output it quotes. */
export const FORMATS: Format[] = [
  vitest,
  jest,
  mocha,
  nodeTest,
  bun,
  deno,
  playwright,
  ava,
  pytest,
  pytestMarks,
  unittest,
  goTest,
  nextest,
  cargoTest,
  maven,
  gradle,
  dotnet,
  rspec,
  minitest,
  phpunit,
  exunit,
  ctest,
  googletest,
  prove,
  tap,
  junit,
  tox,
  counts,
  tsc,
  mypy,
  pyright,
  eslint,
  biome,
  oxlint,
  prettier,
  ruff,
  golangciLint,
  gofmt,
  otherLinters,
  goBuild,
  goVet,
  cargoBuild,
  cargoCheck,
  clippy,
  dotnetBuild,
  compilers,
  mavenBuild,
  gradleBuild,
  bundlers,
  turbo,
  nx,
];
