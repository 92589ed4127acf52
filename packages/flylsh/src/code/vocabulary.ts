import { hashText } from "../hash.ts";

export function wordSet(words: string): Set<number> {
  return new Set(words.split(" ").map((word) => hashText(word)));
}

/** Reserved in enough languages that nobody names a variable so. */
export const KEYWORDS = wordSet(
  "if else elif elsif unless for foreach while do switch case default break continue goto return " +
    "try catch except finally rescue ensure throw throws raise assert with yield await async defer " +
    "function def lambda class struct enum interface trait impl extends implements new delete del " +
    "import export package namespace using typeof instanceof sizeof in of is not and or as pass " +
    "true false null nil None True False NULL nullptr undefined void static final public private " +
    "protected pub mut unsafe volatile synchronized unsigned int long short char float double bool " +
    "boolean byte string const let var this self super $this any never unknown " +
    "keyof readonly",
);

/** Present in nearly every statement, so they say little about it. */
export const LIGHT = wordSet("( ) [ ] { } , . : = -> :: # const let var this self $this");

/** The word after one of these is a function's own name. */
export const DEFINERS = wordSet("def function func fn fun");

/** The word after one of these is a member, whatever it is spelled like. */
export const ACCESSORS = wordSet(". -> :: ?. @ #");

/** A line that ends with one of these goes on. */
export const CONTINUES_AFTER = wordSet(
  "( [ , . = + - / % && || ?? | & == != === !== <= >= += -= |= => -> :: and or",
);

/** A line that starts with one of these goes on from the line above. */
export const CONTINUES_BEFORE = wordSet(
  ") ] { , . ?. ? : = + - / % && || ?? | == != === !== <= >= => -> and or",
);

/** After a `#`, these belong to the C preprocessor. */
export const DIRECTIVES = wordSet(
  "define undef include if ifdef ifndef elif else endif pragma error",
);

export const IMPORTERS = wordSet("import from use include package");
