//! Files of boards, as people save them.

use crate::support::*;

const COUNT: &[&str] = &["moves", "--format", "count"];

#[test]
fn every_spelling_of_a_board_reads_the_same() {
    let spellings = [
        "++++",
        "\"++++\"",
        "'++++'",
        "currentState = \"++++\"",
        "s = \"++++\"",
        "s='++++'",
        " \t++++\u{a0} ",
        "++++ # three moves",
        "\u{feff}++++",
        "+{4}",
        "s = \"++{2}-{0}+{01}\" # {",
    ];
    for line in spellings {
        assert_eq!(pipe(COUNT, format!("{line}\n{line}")).succeeded(), "3\n3\n", "{line:?}");
    }
}

#[test]
fn every_encoding_and_line_ending_reads_the_same_and_counts_lines_alike() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        for ending in ["\n", "\r\n", "\r"] {
            let text = ["# 翻转游戏", "+++", "", "\"\"", "++", ""].join(ending);
            assert_eq!(pipe(COUNT, encode(&text)).succeeded(), "2\n0\n1\n");
            let ran = pipe(COUNT, encode(&(text + "+?")));
            ran.refused("standard input: line 6, column 2: unexpected '?'");
            assert_eq!(ran.stdout, "2\n0\n1\n");
        }
    }
    assert_eq!(pipe(COUNT, b"# caf\xe9\n++ # \xff\n").succeeded(), "1\n");
}

#[test]
fn anything_else_is_refused_with_line_column_and_character() {
    let cases: &[(&[u8], &str)] = &[
        (b"++\n++x+", "line 2, column 3: unexpected 'x' (U+0078)"),
        ("+−".as_bytes(), "column 2: unexpected '−' (U+2212): type '-'"),
        ("–".as_bytes(), "type '-'"),
        ("\"+—\"".as_bytes(), "column 3: unexpected '—' (U+2014): type '-'"),
        ("\u{a0}＋".as_bytes(), "column 2: unexpected '＋' (U+FF0B): type '+'"),
        ("“++”".as_bytes(), "type a straight quote"),
        (b"++ ++", "column 4: unexpected '+' (U+002B): a line holds one board"),
        (b"\"++\",", "column 5: unexpected ','"),
        (b"\"++", "column 4: the line ends too soon"),
        (b"\"++'", "column 4: unexpected '\\''"),
        (b"s = ++", "column 5: unexpected '+' (U+002B): put the board in quotes"),
        (b"t = \"++\"", "column 1: unexpected 't'"),
        (b"++\x96+", "column 3: byte 0x96 is not UTF-8"),
        (b"+\0+\0", "column 2: unexpected '\\0' (U+0000): save the file as UTF-8"),
        (b"\xff\xfe+\0+", "column 2: unexpected '\u{fffd}'"),
        (b"+\x1b[0m", "column 2: unexpected '\\u{1b}'"),
        (b"{3}", "column 1: unexpected '{' (U+007B): a count follows the cell"),
        (b"+{3}{4}", "column 5: unexpected '{' (U+007B): a count follows the cell"),
        (b"+{}", "column 3: unexpected '}' (U+007D): a count is a number in braces"),
        (b"+{+3}", "column 3: unexpected '+' (U+002B): a count is a number in braces"),
        (b"+{2,3}", "column 4: unexpected ','"),
        (b"+{3", "column 4: the line ends too soon: a count is a number in braces"),
        (b"+3}", "column 2: unexpected '3'"),
    ];
    for (input, reason) in cases {
        pipe(COUNT, *input).refused(reason);
    }
}

#[test]
fn an_endless_line_is_refused_at_the_limit() {
    let endless = std::io::repeat(b'+');
    let error = flip_game::cli::board_file::BoardFile::new("endless", endless).next().unwrap();
    assert_eq!(error.unwrap_err(), "endless: line 1: the line is longer than the limit of 256 MiB");
}

#[test]
fn counts_that_come_to_more_cells_than_a_line_may_have_are_refused() {
    let huge = usize::MAX;
    for line in
        ["+{268435457}", "+{268435456}-", &format!("+{{{huge}}}-{{2}}"), &format!("+{{{huge}0}}")]
    {
        pipe(COUNT, format!("++\n {line}"))
            .refused("line 2, column 2: the board is over the limit of 268435456 cells");
    }
}

#[test]
fn a_first_line_of_one_cell_is_answered_while_the_pipe_stays_open() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};
    let mut moves = Command::new(BINARY);
    let mut moves = moves.args(COUNT).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    moves.stdin.as_mut().unwrap().write_all(b"+\n").unwrap();
    let mut lines = BufReader::new(moves.stdout.take().unwrap()).lines();
    let (sender, answer) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(lines.next().unwrap().unwrap()));
    let answer = answer.recv_timeout(std::time::Duration::from_secs(60));
    assert!(moves.wait().unwrap().success());
    assert_eq!(answer.as_deref(), Ok("0"));
}
