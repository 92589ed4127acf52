// Someone who installed only `hindbrain` has no `calyx-mcp` to type, so help and advice name the
// command as it was reached. Each program bundles its own copy of this file, hence the global.
const KEY = Symbol.for("hindbrain.typedName");

/** Call it before handing the command line over to another program in this process. */
export function setTypedName(name: string): void {
  Reflect.set(globalThis, KEY, name);
}

/** What a person types to run the program that is called `ownName`. */
export function typedName(ownName: string): string {
  return Reflect.get(globalThis, KEY) ?? ownName;
}
