export interface Server {
  name: string;
  script: string;
  args?: string[];
}

export interface ServerFlags {
  status?: boolean;
  all?: boolean;
  target?: string[];
  client?: string[];
  scope?: string;
  yes?: boolean;
  force?: boolean;
  dryRun?: boolean;
  print?: boolean;
  json?: boolean;
}

export async function installServer(_server: Server, _flags: ServerFlags): Promise<number> {
  throw new Error("The installer is not written yet.");
}

export async function uninstallServer(_server: Server, _flags: ServerFlags): Promise<number> {
  throw new Error("The installer is not written yet.");
}
