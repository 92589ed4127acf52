import { realpathSync, statfsSync } from "node:fs";

/** Linux's numbers for the file systems that another machine, or a guest's host, may also mount. */
const SHARED_FILE_SYSTEMS = Object.values({
  nfs: 0x6969,
  smb: 0x517b,
  smb2: 0xfe534d42,
  cifs: 0xff534d42,
  afs: 0x5346414f,
  kafs: 0x6b414653,
  ceph: 0x00c36400,
  lustre: 0x0bd00bd0,
  gpfs: 0x47504653,
  virtualBox: 0x786f4256,
  // WSL's view of Windows.
  plan9: 0x01021997,
  // sshfs and virtiofs. Some are local, and are only a little slower for being counted.
  fuse: 0x65735546,
});

/** Known on Linux and Windows. macOS gives its file systems no fixed numbers. */
export function isNetworkFolder(folder: string): boolean {
  // The real path of a mapped drive is its share's.
  if (process.platform === "win32") return realpathSync.native(folder).startsWith("\\\\");
  if (process.platform !== "linux") return false;
  const { type } = statfsSync(folder, { bigint: true });
  return SHARED_FILE_SYSTEMS.includes(Number(BigInt.asUintN(32, type)));
}
