import { folderFromEnv, type Machine, pathsOf } from "../machine.ts";

/** One edition of a client, such as its editor extension or its command line. */
export interface Edition {
  present: boolean;
  servers: string;
  /** A JSON file, or the folder of a client whose hooks are scripts. */
  hooks?: string;
  /** The folder of Agent Skills. */
  skills?: string;
  /** The folder in which the client keeps its sessions. */
  sessions?: string;
}

/** The folders in which clients keep their files, on one machine. */
export class Places {
  constructor(readonly machine: Machine) {}

  join(...parts: string[]): string {
    return pathsOf(this.machine).join(...parts);
  }

  home(...parts: string[]): string {
    return this.join(this.machine.home, ...parts);
  }

  /** The folder that a variable names, if it is set. */
  env(name: string): string | undefined {
    return folderFromEnv(this.machine, name);
  }

  xdg(...parts: string[]): string {
    return this.join(this.env("XDG_CONFIG_HOME") ?? this.home(".config"), ...parts);
  }

  /** Where this system's desktop apps keep their settings. */
  appData(...parts: string[]): string {
    const { platform } = this.machine;
    if (platform === "darwin") return this.home("Library/Application Support", ...parts);
    if (platform !== "win32") return this.xdg(...parts);
    return this.join(this.env("APPDATA") ?? this.home("AppData/Roaming"), ...parts);
  }

  editorExtension(id: string): string {
    return this.appData("Code/User/globalStorage", id);
  }

  hasAny(folder: string, ...names: string[]): boolean {
    return names.some((name) => this.machine.exists(this.join(folder, name)));
  }

  /** The edition that lives in `folder`. Of several names for `servers`, one that exists wins. */
  edition(
    folder: string,
    servers: string[],
    others: Pick<Edition, "hooks" | "skills" | "sessions"> = {},
  ): Edition {
    const name = servers.find((name) => this.hasAny(folder, name)) ?? servers[0]!;
    const paths = Object.entries(others).map(([key, path]) => [key, this.join(folder, path)]);
    return {
      ...Object.fromEntries(paths),
      present: this.machine.exists(folder),
      servers: this.join(folder, name),
    };
  }
}
