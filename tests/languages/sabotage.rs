//! Makes one function of a fixture fail, so that a test can tell whether it was called.
//!
//! This reads the text by itself, and so shares no mistake with the gate's own reader.

/// What the function on `line` says when it fails.
pub fn cry(line: usize) -> String {
    format!("sabotaged line {line}.")
}

/// `source` in which the function `name` on `line` fails as soon as it is called. No earlier line moves.
pub fn sabotaged(source: &str, language: &str, name: &str, line: usize) -> String {
    let start: usize = source.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let this_line = source[start..].lines().next().unwrap();
    let at = this_line.find(name).unwrap_or_else(|| panic!("{name} is not in {this_line:?}"));
    let (before, rest) = source.split_at(start + at);
    let cry = format!("{:?}", cry(line));
    let rest = match language {
        "python" => in_python(rest, this_line.contains("def "), &cry),
        _ => in_braces(rest, language, &cry),
    };
    before.to_owned() + &rest
}

fn in_python(text: &str, is_def: bool, cry: &str) -> String {
    if !is_def {
        let (name, value) = text.split_once(" = ").unwrap();
        return format!("{name} = lambda *_: {{}}[{cry}] # {value}");
    }
    let (head, body) = text.split_once(":\n").unwrap();
    let indent = &body[..body.len() - body.trim_start().len()];
    format!("{head}:\n{indent}raise Exception({cry})\n{body}")
}

/// The body is a block, or else an expression.
fn in_braces(text: &str, language: &str, cry: &str) -> String {
    let block = match language {
        "c" | "cpp" => format!("__builtin_puts({cry}); __builtin_abort();"),
        "csharp" => format!("throw new System.Exception({cry});"),
        "go" => format!("panic({cry});"),
        "java" => format!("if (true) throw new Error({cry});"),
        "javascript" | "typescript" => format!("throw new Error({cry});"),
        "kotlin" => format!("error({cry});"),
        "rust" => format!("panic!({cry});"),
        _ => panic!("{language} has no sabotage"),
    };
    let (arrow, expression) = match language {
        "csharp" => ("=> ", format!("true ? throw new System.Exception({cry}) : ")),
        "kotlin" => ("Boolean = ", format!("if (true) error({cry}) else ")),
        _ => ("=> ", format!("(() => {{ {block} }})() || ")),
    };
    let after = |mark: &str| text.find(mark).map_or(usize::MAX, |at| at + mark.len());
    let (at, failure) = if after(arrow) < after("{") && !text[after(arrow)..].starts_with('{') {
        (after(arrow), expression)
    } else {
        (after("{"), block)
    };
    [&text[..at], &failure, &text[at..]].concat()
}
