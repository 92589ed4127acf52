import { existsSync } from "node:fs";
import { dirname } from "node:path";
import type { Origin, ProjectMemory, ReflexStore } from "@x/flylsh/node";
import type { Call } from "@x/server-kit";
import { pathIfUsable } from "@x/store/files";
import { findProject, type Project } from "@x/workspace/project";
import type { Flags } from "./settings.ts";

const ABSOLUTE_PATH = /(?<=^|[\s"'`(=])(?:\/|[A-Za-z]:[\\/]).{0,1000}/;
const UP_TO_EXTENSION = /^.*?\.[A-Za-z]\w{0,5}(?=$|[\s:,;"'`)])/;
const FILE_NAME = /(?<=^|[\s"'`(])[^\s"'`(]{1,300}\.[A-Za-z]\w{0,5}(?=$|[\s:,;"'`)])/;

/** What the tools share: the store, and the choice of a project for each call. */
export class Context {
  constructor(
    readonly store: ReflexStore,
    private readonly flags: Flags,
  ) {}

  /** Reads a tool's `context`: free text that may hold a file's path or a language's name. */
  async locate(
    call: Call,
    text = "",
  ): Promise<{ memory: ProjectMemory; origin: Origin; project: Project }> {
    const named = absolutePathIn(text);
    const path = named ? named.file : FILE_NAME.exec(text)?.[0];
    const project =
      named?.project ?? findProject(pathIfUsable(this.flags.project) ?? (await call.folder(path)));
    const origin = path ? { path } : { language: text.trim() };
    return { memory: this.store.project(project, this.flags), origin, project };
  }
}

function absolutePathIn(text: string): { project: Project; file?: string } | undefined {
  const rest = ABSOLUTE_PATH.exec(text)?.[0].trim();
  if (!rest) return undefined;
  // A path may hold spaces, and words may follow it.
  const file = UP_TO_EXTENSION.exec(rest)?.[0];
  const readings = [...new Set([file ?? rest, rest, rest.split(/[\s"'`),;]/)[0]!])];
  for (const path of readings) {
    const project = findProject(path);
    if (project.root) return { project, file: path === file ? file : undefined };
  }
  // `/api/users` is a route, and says nothing about the project.
  const real = readings.find((path) => {
    const folder = path === file ? dirname(path) : path;
    return folder !== dirname(folder) && existsSync(folder);
  });
  return real === undefined ? undefined : { project: findProject(real), file };
}
