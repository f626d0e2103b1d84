//! Rust. The solution is a module of the driver, so its own `main` and tests are just never called.

use crate::solutions::build_dir::{BuildDir, PROGRAM};
use crate::solutions::language::{Call, Function, Language, Redefinition, fits, numbered_commands};
use crate::solutions::outline::{Head, Layout, Syntax, each_parameter};
use crate::solutions::tokens::{self, Lexer, escaped, group, nesting_comment, quoted, raw, until};
use crate::solutions::tool::Tool;

const RUSTC: Tool = Tool { variable: "RUSTC", names: &["rustc"], install: "Rust" };

pub const LANGUAGE: Language = Language {
    extensions: &["rs"],
    labels: &["rust"],
    syntax: SYNTAX,
    redefinition: Redefinition::Error,
    optional_tools: &[],
    test_imports: &[],
    env: |_| vec![("RUSTUP_AUTO_INSTALL", "0".into()), ("RUST_BACKTRACE", "0".into())],
    functions: |dir| {
        let functions = declared(dir.source.text);
        if functions.is_empty() {
            // If a syntax error is the reason, the compiler says it best.
            compile(dir, &[])?;
        }
        Ok(functions)
    },
    commands: |dir, calls| compile(dir, calls).and_then(|()| numbered_commands(dir, calls)),
};

const SYNTAX: Syntax = Syntax {
    lexer: Lexer { comment: nesting_comment, literal },
    layout: Layout::Semicolons,
    head: |before, after| {
        let (parameters, rest) = group(&after[until(after, &["("]).len()..]);
        let is_function =
            before.ends_with(&["fn"]) && rest.get(until(rest, &["{", ";"]).len()) != Some(&";");
        is_function.then_some(Head::Function(parameters))
    },
    takes_board: |parameters| match each_parameter(parameters)[..] {
        [board] | [[.., "self"], board] => {
            board.iter().any(|word| ["String", "str"].contains(word))
        }
        _ => false,
    },
};

fn literal(rest: &str, _: &str) -> Option<usize> {
    match rest.as_bytes() {
        [b'r', b'"' | b'#', ..] | [b'b', b'r', b'"' | b'#', ..] => {
            let hashes = rest.trim_start_matches(['b', 'r']);
            let body = hashes.trim_start_matches('#').strip_prefix('"')?;
            let closer = format!("\"{}", &hashes[..hashes.len() - body.len() - 1]);
            Some(raw(rest, rest.len() - body.len(), &closer))
        }
        [b'"', ..] => Some(escaped(rest, 1, "\"")),
        // A lifetime is a quote that does not close after one character.
        [b'\'', next, ..] if *next != b'\\' && rest.chars().nth(2) != Some('\'') => None,
        _ => quoted(rest),
    }
}

const IN_A_CRATE: &str = "A file that uses its crate is not built alone. Call flip_game::assert_conforms \
    in a test of that crate, or check it through a small binary: flip-game check -- cargo run -q --bin adapter";

fn compile(dir: &BuildDir, calls: &[Call]) -> Result<(), String> {
    let arm = |(number, (function, _)): (usize, &Call)| {
        format!("\"{number}\" => crate::Json::json(&{}), ", function.call)
    };
    let arms: String = calls.iter().enumerate().map(arm).collect();
    let entry = format!(
        "pub fn flip_game_entry(flip_game_call: &str, mut board: String) -> String {{ match flip_game_call {{ {arms}_ => board }} }}"
    );
    // The glob brings `Solution` and the collections, and yields to names that the file defines.
    dir.write_solution(&format!("{}\nuse crate::implicit::*;\n{entry}\n", dir.source.text))?;
    let mut rustc = RUSTC.find()?;
    if let Some(root) =
        dir.locate(&["rust-toolchain.toml", "rust-toolchain"], RUSTC.with(["--print", "sysroot"])?)
        && rustc.len() == 1
    {
        rustc[0] = root.join("bin").join("rustc").into();
    }
    let build = |edition: &str, driver: &str| {
        dir.write("driver.rs", driver)?;
        let checks =
            ["--cap-lints=allow", "-Copt-level=1", "-Coverflow-checks=on", "-Cdebug-assertions=on"];
        // So small a program is built sooner in one piece.
        let args =
            ["driver.rs", "-o", PROGRAM, edition, "-Ccodegen-units=1"].into_iter().chain(checks);
        dir.build(rustc.iter().cloned().chain(args.map(Into::into)).collect())
    };
    // LeetCode has the 2024 edition. That of 2021 goes first, since old compilers have it too.
    let driver = include_str!("driver.rs");
    let built = build("--edition=2021", driver).or_else(|old| {
        let new = build("--edition=2024", &driver.replace("extern \"", "unsafe extern \""));
        new.map_err(|new| if old.contains("2024") { new } else { old })
    });
    built.map(drop).map_err(|error| {
        let is_unresolved = ["E0432", "E0433", "E0583"].iter().any(|code| error.contains(code));
        let uses_its_crate =
            ["crate::", "super::", "mod "].iter().any(|part| dir.source.text.contains(part));
        if is_unresolved && uses_its_crate { format!("{error}\n{IN_A_CRATE}") } else { error }
    })
}

/// The functions in `source` that take one string.
pub fn declared(source: &str) -> Vec<Function> {
    let words = tokens::words(&tokens::split(source, &SYNTAX.lexer).0);
    let (mut functions, mut path) = (Vec::new(), Vec::new());
    let mut rest = &words[..];
    while let Some((_, after)) = rest.split_first() {
        let body = || &rest[until(rest, &["{", ";"]).len()..];
        rest = match rest {
            ["#", "[", "cfg", "(", "test", ")", "]", ..] => group(body()).1,
            ["mod" | "impl", name, "{", inside @ ..]
            | ["impl", _, "for", name, "{", inside @ ..] => {
                path.push(*name);
                inside
            }
            ["}", ..] => {
                path.pop();
                after
            }
            ["fn", name, ..] => {
                functions.extend(function(&path, name, until(rest, &["{", ";"]), &words));
                group(body()).1
            }
            ["{", ..] => group(rest).1,
            _ => after,
        };
    }
    functions
}

fn function(path: &[&str], name: &str, head: &[&str], file: &[&str]) -> Option<Function> {
    let (parameters, returns) = group(&head[until(head, &["("]).len()..]);
    let parameters = parameters.strip_suffix(&[","]).unwrap_or(parameters);
    let parameters: Vec<&[&str]> = parameters.split(|word| *word == ",").collect();
    let owner = path.join("::");
    let (receiver, board) = match parameters[..] {
        [board] if path.is_empty() => (String::new(), board),
        [board] => (format!("{owner}::"), board),
        [[.., "self"], board] if file.windows(4).any(|words| words == ["fn", "new", "(", ")"]) => {
            (format!("{owner}::new()."), board)
        }
        [[.., "self"], board] => (format!("{owner} {{}}."), board),
        _ => return None,
    };
    let argument = match &board[until(board, &[":"]).len()..] {
        [":", "String"] | [":", "impl", ..] => "board",
        [":", "&", .., "str" | "String"] => "&mut board",
        _ => return None,
    };
    let is_list =
        ["Vec", "VecDeque", "HashSet", "BTreeSet"].iter().any(|list| returns.contains(list));
    let fits = fits(is_list, returns.contains(&"bool"));
    Some(Function {
        owner: path.join("."),
        name: name.into(),
        fits,
        call: format!("{receiver}{name}({argument})"),
    })
}
