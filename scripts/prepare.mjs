// npm runs this when it installs from a git URL, where nothing has been built yet.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";

if (!process.env.npm_execpath?.includes("pnpm")) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  const install =
    "pnpm install --frozen-lockfile --ignore-scripts --config.confirmModulesPurge=false";
  execSync(`npx -y -p ${packageManager} -c "${install} && turbo run build"`, {
    stdio: ["ignore", 2, 2],
    // npm hands its --global on to scripts, and with that npx cannot fetch a package.
    env: { ...process.env, npm_config_global: "false" },
  });
}
