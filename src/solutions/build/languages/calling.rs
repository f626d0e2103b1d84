//! What the languages share in telling a driver which function to call.

use crate::solutions::build::build_dir::BuildDir;
use crate::solutions::build::toolchain::Call;
use crate::solutions::read::outline::{Definition, Outline};
use crate::solutions::read::signature::{Types, each_parameter, type_words};
use crate::solutions::read::tokens::{is_word, until};

/// One argument for a driver, with a part for each call. The call's number picks the part.
pub fn for_each_call(calls: &[Call], describe: impl Fn(&Definition) -> String) -> String {
    calls.iter().map(|(function, _)| describe(function)).collect::<Vec<_>>().join(",")
}

/// The other definitions of the same name in the same class.
pub fn overloads<'a>(
    outline: &'a Outline,
    function: &'a Definition,
) -> impl Iterator<Item = &'a Definition<'a>> {
    outline.definitions.iter().filter(|other| {
        other.name == function.name && other.owner == function.owner && other.span != function.span
    })
}

/// What tells overloads apart by reflection: the number of parameters and the type of the first,
/// as in `2:String`. Another type's name may be an alias of that, unless an overload has it.
pub fn signature(outline: &Outline, function: &Definition, types: Types) -> String {
    let count = each_parameter(&function.parameters).len();
    let has_string_overload = overloads(outline, function).any(|other| {
        each_parameter(&other.parameters).len() == count && first_type(other, types) == "String"
    });
    let name = if has_string_overload { first_type(function, types) } else { "String".into() };
    format!("{count}:{name}")
}

/// The type of its first parameter, as reflection names it: `List` for `java.util.List<String>`, and
/// `String` for C#'s `string`.
fn first_type(function: &Definition, types: Types) -> String {
    let first = each_parameter(&function.parameters).first().copied().unwrap_or_default();
    let words = type_words(first, types);
    let name = until(&words, &["<"]).iter().rfind(|word| is_word(word));
    name.map(|name| name.replace("string", "String")).unwrap_or_default()
}

/// The error when the user's code compiles, and our call of it does not.
pub fn cannot_call(dir: &BuildDir, calls: &[Call], why: &str) -> String {
    let path = dir.source.path.display();
    let what = match calls {
        [(function, _)] => {
            format!("{path}:{}: flip-game cannot call {}", function.line, function.label())
        }
        _ => format!("{path}: flip-game cannot build its caller beside this file"),
    };
    format!(
        "does not compile with its caller\n{what}: {why}\n\
         It passes one string, to an object that it makes without arguments, and takes\n\
         a list of strings or a boolean. Add a function of that kind which calls yours."
    )
}
