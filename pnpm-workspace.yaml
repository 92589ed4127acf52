packages:
  - packages/*
  - apps/*
  - bench
  - client-tests
  - scripts

catalog:
  "@modelcontextprotocol/sdk": 1.32.3
  "@types/react": ^19.3.0
  "@types/react-dom": ^19.3.0
  "@vitejs/plugin-react": 6.4.0
  commander: ^14.0.0
  picocolors: ^1.1.1
  playwright-core: 1.66.1
  react: 19.3.1
  react-dom: 19.3.1
  zod: 4.6.7

engineStrict: true
onlyBuiltDependencies:
  - better-sqlite3
ignoredBuiltDependencies:
  - "@parcel/watcher"
  - esbuild

# pnpm ignores `engines` when it picks versions. These are the newest that run on Node 20.
overrides:
  better-sqlite3: 12.11.1
  "@hono/node-server": 2.1.13
  "knip>strip-json-comments": 5.0.3
