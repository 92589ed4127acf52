// Runs publint on each published package, as it would be packed.
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { isPublished, readPackages } from "./packages.ts";

for (const { name, folder } of readPackages().filter(isPublished)) {
  const { messages, pkg } = await publint({ pkgDir: folder, level: "warning", pack: "npm" });
  for (const message of messages) console.error(`@x/${name}: ${formatMessage(message, pkg)}`);
  if (messages.length > 0) process.exitCode = 1;
  else console.log(`ok: @x/${name} passes publint`);
}
