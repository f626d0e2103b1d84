//! The code by which the driver calls the solution's functions.

use super::crates::DRIVER;
use crate::solutions::build::toolchain::Call;
use crate::solutions::read::languages::rust::trait_of;
use crate::solutions::read::outline::{Definition, Outline};
use crate::solutions::read::signature::{Takes, Types, each_parameter, is_receiver, type_words};

/// How the board is given to a parameter that is no reference.
#[derive(Clone, Copy)]
pub enum Board {
    AsString,
    /// A type of the file's own may stand for a `&str`, or be made from one.
    Converted,
}

impl Board {
    /// In the order in which they are tried.
    pub fn all(calls: &[Call]) -> &'static [Self] {
        let has_own_type = calls.iter().any(|(function, _)| function.takes == Takes::Maybe);
        if has_own_type { &[Self::AsString, Self::Converted] } else { &[Self::AsString] }
    }
}

/// One line that implements the driver's trait `Calls`.
pub fn implementation(outline: &Outline, calls: &[Call], board: Board) -> String {
    let mut arms = String::new();
    for (number, (function, _)) in calls.iter().enumerate() {
        let call = call(outline, function, board);
        arms += &format!("\"{number}\" => crate::{DRIVER}::Json::json(&{call}), ");
    }
    let head = "fn call(flip_game_call: &str, mut flip_game_board: String) -> String";
    let body = format!("match flip_game_call {{ {arms}_ => flip_game_board }}");
    format!("impl crate::{DRIVER}::Calls for () {{ {head} {{ {body} }} }}")
}

/// An expression that calls it.
fn call(outline: &Outline, function: &Definition, board: Board) -> String {
    let owner = path_of_owner(outline, function);
    let parameters = each_parameter(&function.parameters);
    let object = new_object(outline, function, &owner);
    let receiver = match parameters.first().filter(|first| is_receiver(first)) {
        Some(receiver) if receiver.contains(&"&") => format!("&mut {object}, "),
        Some(_) => format!("{object}, "),
        None => String::new(),
    };
    // A full path, since `object.name()` may pick a trait's namesake.
    let scope = match trait_of(outline, function) {
        Some(implemented) => format!("<{owner} as {implemented}>::"),
        None if owner.is_empty() => String::new(),
        None => format!("{owner}::"),
    };
    let board_type = type_words(parameters.last().unwrap_or(&&[][..]), Types::AfterColon);
    let argument = match board {
        _ if board_type.starts_with(&["&"]) => "&mut flip_game_board",
        Board::AsString => "flip_game_board",
        Board::Converted => "flip_game_board.as_str().into()",
    };
    format!("{scope}{}({receiver}{argument})", function.name)
}

/// An expression that makes a value of `owner`, the path of the method's type: by its `new()` if it
/// has one, and else as a struct with no fields.
fn new_object(outline: &Outline, method: &Definition, owner: &str) -> String {
    let has_new = outline.definitions.iter().any(|other| {
        other.name == "new" && other.owner == method.owner && other.parameters.is_empty()
    });
    if has_new { format!("{owner}::new()") } else { format!("{owner} {{}}") }
}

/// As `first::Solution`. But with `mod first { use super::Solution; impl Solution { ... } }` the type
/// is from above, and the path does not go through the module.
fn path_of_owner(outline: &Outline, function: &Definition) -> String {
    let words = &outline.words;
    let mut path: Vec<&str> = function.owner.split('.').filter(|part| !part.is_empty()).collect();
    if let [.., module, class] = path[..] {
        let is_from_above = |words: &[&str]| words == ["super", ":", ":", class];
        let is_module = words.windows(2).any(|pair| pair == ["mod", module]);
        if is_module && words.windows(4).any(is_from_above) {
            path.remove(path.len() - 2);
        }
    }
    path.join("::")
}
