const USER_SETTINGS =
  /^(CALYX|SYNAPSE|HINDBRAIN|EJENTUM|HARNESS|CLAUDE|CODEX|GEMINI|CLINE|CURSOR|XDG|GIT)_|^(LOCAL)?APPDATA$|^(FORCE_COLOR|NODE_EXTRA_CA_CERTS)$/;

/** Gives this process and its children another home, and none of the user's settings or keys. */
export function useHome(home: string): void {
  for (const name of Object.keys(process.env)) {
    if (USER_SETTINGS.test(name)) delete process.env[name];
  }
  Object.assign(process.env, { HOME: home, USERPROFILE: home, NO_COLOR: "1" });
  // What a hook says must not depend on how busy the machine is.
  process.env.HINDBRAIN_DEADLINE_MS = "100000";
  // Nor on how far a learner has got, which would also outlive its test.
  process.env.HINDBRAIN_LEARN = "off";
}
