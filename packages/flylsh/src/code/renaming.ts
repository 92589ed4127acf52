/** Which name of one piece of code stands for which of another. */
export class Renaming {
  readonly #pairs: [own: number, theirs: number][] = [];

  /** Notes a pair, and says whether that is consistent with those before it. */
  pair(own: number, theirs: number): boolean {
    const known = this.#pairs.find((pair) => pair[0] === own || pair[1] === theirs);
    if (!known) this.#pairs.push([own, theirs]);
    return !known || (known[0] === own && known[1] === theirs);
  }
}
