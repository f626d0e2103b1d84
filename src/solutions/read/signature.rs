//! What a function takes, by its head. This is the one place that says "takes a board".

use super::tokens::{is_word, until};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// One string, or one value of no declared type. Other parameters have defaults.
    Board,
    /// A type that may stand for a string, such as an alias. Only the toolchain can tell.
    Maybe,
    /// Anything else: no parameter, one that is no string, or more that have no default.
    Other,
}

/// Where a parameter has its type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Types {
    /// As in Java.
    BeforeName,
    /// As in C, where `char *` is a string.
    BeforeNameWithPointers,
    /// As in Go.
    AfterName,
    /// As in Rust. Python and TypeScript may have none.
    AfterColon,
}

// The names of types in all the languages, between spaces.
const TEXTS: &str = "str string String string_view";
const SCALARS: &str = "bool boolean Boolean _Bool int Int Integer long Long short unsigned size_t \
    double float number bigint i32 i64 u32 u64 u128 usize int32 int64 uint uint32 uint64 uint32_t \
    uint64_t void None Unit";
const LISTS: &str = "list List IList ArrayList LinkedList MutableList IReadOnlyList vector Vec \
    deque VecDeque set Set HashSet BTreeSet TreeSet unordered_set Array Collection ICollection \
    Iterable IEnumerable Iterator Generator Sequence tuple Tuple";
/// Types that take no string, even with a string among their words, as in `Map<String, Boolean>`.
const OTHERS: &str = "char Char Character byte u8 rune map Map HashMap unordered_map dict Dict \
    Dictionary CharArray IntArray StringBuilder";

/// Types that are not called a string, and yet take one.
const WIDE: &str = "auto any Any AnyStr object Object dynamic unknown CharSequence Comparable \
    Serializable ReadOnlySpan";

/// Whether one of the words is in `vocabulary`.
fn has(words: &[&str], vocabulary: &str) -> bool {
    vocabulary.split(' ').any(|word| words.contains(&word))
}

/// What a function would take if a parameter with a type of these words were its only one.
fn of_type(words: &[&str], types: Types) -> Takes {
    // `char *` and `char []` have one, and `char **` has two.
    let indirections = words.iter().filter(|word| matches!(**word, "*" | "[")).count();
    let is_c_string = types == Types::BeforeNameWithPointers && words.contains(&"char");
    let is_list = has(words, LISTS) || words.windows(2).any(|pair| pair == ["[", "]"]);
    if words.is_empty() || is_c_string && indirections == 1 && !has(words, LISTS) {
        Takes::Board
    } else if has(words, OTHERS) {
        Takes::Other
    } else if has(words, "Union | Sequence") && has(words, TEXTS) {
        // A string may be one of a union, and is a sequence of strings in Python.
        Takes::Maybe
    } else if has(words, TEXTS) && !is_list {
        Takes::Board
    } else if is_list || has(words, SCALARS) {
        Takes::Other
    } else {
        Takes::Maybe
    }
}

/// Whether the words of a type, or of a line that declares one, have a string in them.
pub fn may_hold_a_string(words: &[&str]) -> bool {
    let is_a_type_parameter = |word: &&str| word.len() == 1 && word.starts_with(char::is_uppercase);
    has(words, TEXTS)
        || has(words, WIDE)
        || has(words, "char")
        || words.iter().any(is_a_type_parameter)
}

/// The words of a parameter's type.
pub fn type_words<'w>(parameter: &[&'w str], types: Types) -> Vec<&'w str> {
    let mut words = until(parameter, &["="]).to_vec();
    // A word that stands alone is a type with no name, except where types follow a colon.
    let not_the_type = match types {
        // `board:` of `board: &str`.
        Types::AfterColon => 0..words.len().min(until(&words, &[":"]).len() + 1),
        // `board` of `board string`.
        Types::AfterName => 0..usize::from(words.len() > 1),
        // `board` of `char board[]`.
        Types::BeforeName | Types::BeforeNameWithPointers => {
            match words.iter().rposition(|word| is_word(word)) {
                None | Some(0) => 0..0,
                Some(name) => name..name + 1,
            }
        }
    };
    words.drain(not_the_type);
    words
}

/// The parameters, split at the commas that are outside brackets.
pub fn each_parameter<'a, 'w>(parameters: &'a [&'w str]) -> Vec<&'a [&'w str]> {
    let mut depth = 0;
    let is_separator = |word: &&str| {
        depth += i32::from(matches!(*word, "(" | "[" | "{" | "<"));
        depth -= i32::from(matches!(*word, ")" | "]" | "}" | ">"));
        *word == "," && depth <= 0
    };
    parameters.split(is_separator).filter(|parameter| !parameter.is_empty()).collect()
}

/// Whether a first parameter is the object of a method.
pub fn is_receiver(parameter: &[&str]) -> bool {
    matches!(until(parameter, &[":"]), [.., "self"] | ["cls" | "this"])
}

/// Whether a call may leave it out: `memo = None`, `memo?: Memo`, `*args`, `...rest`, Go's
/// `rest ...int`, or Python's `/`.
fn is_optional(parameter: &[&str]) -> bool {
    parameter.contains(&"=")
        || matches!(parameter, [_, "?", ":", ..] | ["*" | "." | "/", ..] | [_, ".", ".", ".", ..])
}

/// `parameters` are the words between a function's brackets.
pub fn takes(parameters: &[&str], types: Types) -> Takes {
    let mut parameters = each_parameter(parameters);
    // Python's `_` is a receiver only if a board follows it.
    if matches!(parameters[..], [["_"], _, ..])
        || parameters.first().is_some_and(|p| is_receiver(p))
    {
        parameters.remove(0);
    }
    let Some((first, others)) = parameters.split_first() else { return Takes::Other };
    // In C, LeetCode passes an `int* returnSize` after the board.
    let has_return_size = types == Types::BeforeNameWithPointers
        && matches!(others, [["int", "*", ..]])
        && !has(first, TEXTS);
    if has_return_size || others.iter().all(|other| is_optional(other)) {
        of_type(&type_words(first, types), types)
    } else {
        Takes::Other
    }
}
