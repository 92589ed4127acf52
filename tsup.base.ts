import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { Options } from "tsup";

export type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const root = fileURLToPath(new URL(".", import.meta.url));

const shared: Options = {
  format: "esm",
  target: "node20",
  clean: true,
  splitting: true,
  removeNodeProtocol: false,
  esbuildOptions(options) {
    options.conditions = ["@x/source", "module"];
    // Some packages' `main` is a UMD file, which cannot be bundled.
    options.mainFields = ["module", "main"];
  },
};

/**
 * The SDK loads Ajv at start, for elicitation and output schemas. We use neither, and it would
 * add 137 KB and about 12 ms to a start that takes 50.
 */
const withoutAjv: Plugin = {
  name: "without-ajv",
  setup(build) {
    build.onLoad({ filter: /validation[\\/]ajv-provider\.js$/ }, () => ({
      contents: `export class AjvJsonSchemaValidator {
        getValidator() { throw new Error("This build has no JSON Schema validator."); }
      }`,
    }));
  },
};

/**
 * The AI SDK imports the whole of zod, which would then all be in the chunk that a server loads at
 * start. Zod's CommonJS files are a second copy, which loads only with that SDK.
 */
const secondZod: Plugin = {
  name: "second-zod",
  setup(build) {
    build.onResolve({ filter: /^zod(\/|$)/ }, ({ path, importer, resolveDir }) =>
      /node_modules[\\/](ai|@ai-sdk)[\\/]/.test(importer)
        ? { path: createRequire(`${resolveDir}/`).resolve(path) }
        : undefined,
    );
  },
};

/** A published library. It inlines its `@x` code, types too, so that it installs alone. */
export function library(entry: string[]): Options {
  return {
    ...shared,
    entry,
    dts: {
      compilerOptions: {
        stripInternal: true,
        baseUrl: root,
        paths: {
          "@x/store/*": ["packages/store/src/*.ts"],
          "@x/text/*": ["packages/text/src/*.ts"],
          "@x/secrets/*": ["packages/secrets/src/*.ts"],
          "@x/workspace/*": ["packages/workspace/src/*.ts"],
          "@x/*": ["packages/*/src/index.ts"],
        },
      },
    },
  };
}

/** An app: `dist/cli.js` and its lazy chunks, with everything but the native addons inside. */
export function app({ esbuildPlugins = [], ...options }: Options = {}): Options {
  return {
    ...shared,
    entry: ["src/cli.ts"],
    minify: true,
    esbuildPlugins: [withoutAjv, secondZod, ...esbuildPlugins],
    external: ["better-sqlite3", "@parcel/watcher"],
    // Bundled CommonJS packages call `require` for Node's own modules.
    banner: {
      js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
    },
    ...options,
  };
}
