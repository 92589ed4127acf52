export { type FolderContents, readOperations, scanOperations } from "./folder.ts";
