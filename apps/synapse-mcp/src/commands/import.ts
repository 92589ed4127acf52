import { note, print } from "@x/server-kit/cli";
import { isHindbrainError } from "@x/store/errors";
import { safeLine, terminalSafe } from "@x/text";
import { withStore } from "../open-store.ts";

/** One bad file does not stop the others. */
export function importFiles(files: string[], flags: { json?: boolean }): Promise<void> {
  return withStore(async (store) => {
    const imported: { id: string; title: string; file: string }[] = [];
    for (const file of files) {
      try {
        const { id, title } = await store.importFile(file);
        imported.push({ id, title, file });
      } catch (error) {
        if (!isHindbrainError(error)) throw error;
        const place = error.message.includes(file) ? "" : `${file}: `;
        note(terminalSafe(`error: ${place}${error.message}`));
        process.exitCode = 1;
      }
    }
    const lines = imported.map(({ id, title }) => `Imported ${id} "${safeLine(title)}".`);
    print(flags, imported, () => lines.join("\n"));
  });
}
