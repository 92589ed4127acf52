// Clients mark their own words to a model with tags, such as `<system-reminder>`. Text that we quote
// is anyone's, and must not open or close one. No client lists its tags, so we list the harmless ones.

/** A closing tag, an opening one with its `>`, or a model's own marker such as `<|im_end|>`. */
const TAG = /<(?:\s*\/\s*([a-z][\w:-]*)|([a-z][\w:-]*)(?=\s*\/?>|\s[^<>]{0,300}>)|\|(?=\w+\|>))/gi;
const HARMLESS = new Set(
  (
    "a b br button div em form h1 h2 h3 h4 head hr html i img label li nav ol option p pre script " +
    "select span strong style svg table tbody td th thead tr ul any bool boolean char const double " +
    "dyn float int long never null number str string typeof undefined unknown usize void"
  ).split(" "),
);
/** A type or a component: `T`, `u8`, `Map`, `CartItem`. */
const TYPE = /^(?:[A-Za-z]\d*|[A-Z][a-z][A-Za-z\d]*)$/;
const SPEAKER = /^(?:system|user|human|assistant|developer|instructions?|function|tool)/i;

/** Spells out the `<` of each tag that may be a client's. JSON keeps its value. */
export function tagSafe(text: string): string {
  return text.replace(TAG, (tag, closed?: string, opened?: string) => {
    const name = closed ?? opened ?? "";
    const isHarmless = HARMLESS.has(name) || (TYPE.test(name) && !SPEAKER.test(name));
    return isHarmless ? tag : `\\u003c${tag.slice(1)}`;
  });
}
