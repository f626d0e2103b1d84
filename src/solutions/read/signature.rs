//! What a function takes and gives, by its head. This is the one place that says "takes a board".

use super::tokens::{is_word, until};
use crate::gate::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// One string, or one value of no declared type. Other parameters have defaults.
    Board,
    /// A type that may stand for a string, such as an alias. Only the toolchain can tell.
    Maybe,
    /// What may be a board, and more that has no default.
    More,
    /// Nothing, or first something that is no string.
    NoString,
    /// Only numbers and truths.
    Numbers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gives {
    Answer(Problem),
    /// No type is declared, or one of the file's own.
    Unknown,
    /// No type is declared, and no value is returned.
    Nothing,
    NoAnswer,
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Type {
    Undeclared,
    Text,
    /// A list of anything that may be strings.
    Texts,
    Truth,
    Number,
    Other,
    Unknown,
}

const TEXTS: &str = "str string String string_view";
const TRUTHS: &str = "bool boolean Boolean _Bool";
const NUMBERS: &str = "int Int Integer long Long short unsigned size_t double float number bigint \
    i32 i64 u32 u64 u128 usize int32 int64 uint uint32 uint64 uint32_t uint64_t";
const CHARACTERS: &str = "char Char Character byte u8 rune";
const LISTS: &str = "list List IList ArrayList LinkedList MutableList IReadOnlyList vector Vec \
    deque VecDeque set Set HashSet BTreeSet TreeSet unordered_set Array Collection ICollection \
    Iterable IEnumerable Iterator Generator Sequence tuple Tuple";
const NOTHING: &str = "void None Unit";
const OTHERS: &str = "map Map HashMap unordered_map dict Dict Dictionary CharArray \
    IntArray StringBuilder";

fn has(words: &[&str], vocabulary: &str) -> bool {
    vocabulary.split(' ').any(|word| words.contains(&word))
}

fn type_of(words: &[&str], types: Types) -> Type {
    if words.is_empty() {
        return Type::Undeclared;
    }
    let depth = words.iter().filter(|word| matches!(**word, "*" | "[")).count();
    let is_c_string = types == Types::BeforeNameWithPointers && words.contains(&"char");
    let is_list = has(words, LISTS) || words.windows(2).any(|pair| pair == ["[", "]"]);
    if is_c_string && depth == 1 && !has(words, LISTS) {
        Type::Text
    } else if is_c_string && depth == 2 {
        Type::Texts
    } else if has(words, OTHERS) || has(words, CHARACTERS) || has(words, NUMBERS) && is_list {
        Type::Other
    } else if has(words, "Union | Sequence") && has(words, TEXTS) {
        // A string may be one of a union, and is a sequence of strings in Python.
        Type::Unknown
    } else if is_list {
        Type::Texts
    } else {
        let plain = [
            (TEXTS, Type::Text),
            (TRUTHS, Type::Truth),
            (NUMBERS, Type::Number),
            (NOTHING, Type::Other),
        ];
        plain
            .into_iter()
            .find(|(known, _)| has(words, known))
            .map_or(Type::Unknown, |(_, kind)| kind)
    }
}

/// The words of a parameter's type.
pub fn type_words<'w>(parameter: &[&'w str], types: Types) -> Vec<&'w str> {
    let mut words = until(parameter, &["="]).to_vec();
    let name = words.iter().rposition(|word| is_word(word)).filter(|&at| at > 0);
    let not_the_type = match types {
        Types::AfterColon => 0..words.len().min(until(&words, &[":"]).len() + 1),
        Types::AfterName => 0..usize::from(words.len() > 1),
        _ => name.map_or(0..0, |at| at..at + 1),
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

pub fn takes(parameters: &[&str], types: Types) -> Takes {
    let mut parameters = each_parameter(parameters);
    // Python's `_` is a receiver only if a board follows it.
    if matches!(parameters[..], [["_"], _, ..])
        || parameters.first().is_some_and(|p| is_receiver(p))
    {
        parameters.remove(0);
    }
    let of = |parameter: &[&str]| type_of(&type_words(parameter, types), types);
    let Some((first, others)) = parameters.split_first() else { return Takes::NoString };
    let is_optional = |other: &&[&str]| {
        other.contains(&"=")
            || matches!(other, [_, "?", ":", ..] | ["*" | "." | "/", ..] | [_, ".", ".", ".", ..])
    };
    let is_size = types == Types::BeforeNameWithPointers
        && matches!(others, [["int", "*", ..]])
        && !has(first, TEXTS);
    match of(first) {
        _ if parameters.iter().all(|p| matches!(of(p), Type::Number | Type::Truth)) => {
            Takes::Numbers
        }
        Type::Texts | Type::Truth | Type::Number | Type::Other => Takes::NoString,
        _ if !is_size && !others.iter().all(is_optional) => Takes::More,
        Type::Text | Type::Undeclared => Takes::Board,
        Type::Unknown => Takes::Maybe,
    }
}

/// `returns` is the declared type of the result, if there is one.
pub fn gives(returns: &[&str], types: Types) -> Gives {
    match type_of(returns, types) {
        Type::Texts => Gives::Answer(Problem::NextStates),
        Type::Truth => Gives::Answer(Problem::CanWin),
        Type::Undeclared | Type::Unknown => Gives::Unknown,
        Type::Text | Type::Number | Type::Other => Gives::NoAnswer,
    }
}
