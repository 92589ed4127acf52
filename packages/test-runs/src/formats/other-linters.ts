import type { Format } from "../format.ts";

/** Known by name alone, so their exit code is all that is read. */
export const otherLinters: Format = {
  runner: "linter",
  kind: "lint",
  command:
    /^(?:pylint|shellcheck|rubocop|staticcheck|knip|markdownlint(?:-cli2)?|yamllint|actionlint|hadolint|phpstan|phpcs|ktlint|swiftlint|clang-tidy|deno lint|mix credo|pre-commit run|(?:black|isort|(?:cargo|deno) fmt|mix format)(?=.* --check))/,
  failures: () => [],
};
