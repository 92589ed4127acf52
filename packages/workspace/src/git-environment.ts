export interface EnvironmentOptions {
  /** Use the index that git has named in the environment, as it does for a pre-commit hook. */
  inheritIndex?: boolean;
  /** Only for a fetch that the user has asked for. */
  mayFetch?: boolean;
  /** Variables for this call alone. */
  env?: Record<string, string>;
}

/** These would turn git to another repository than the folder's, or change how it reads our arguments. */
const NOT_PASSED_ON =
  /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|DIFF_OPTS|EXTERNAL_DIFF|\w+_PATHSPECS)$/;

/** Git before 2.39.4 does not know the first, so the second leaves it no way to reach a remote. */
const NO_FETCHING = { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "" };

export function environmentFor({
  inheritIndex,
  mayFetch,
  env,
}: EnvironmentOptions): NodeJS.ProcessEnv {
  // Handed on, not read: it holds the user's settings for git.
  const passed = Object.entries(process.env).filter(
    ([name]) => !NOT_PASSED_ON.test(name) || (inheritIndex && name === "GIT_INDEX_FILE"),
  );
  return {
    ...Object.fromEntries(passed),
    LANGUAGE: "en",
    ...(mayFetch ? {} : NO_FETCHING),
    ...env,
  };
}
