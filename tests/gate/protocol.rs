//! The answer reader, on bytes.

use crate::boards;
use flip_game::gate::candidate::{Batch, BatchEnd, Cause, Failure};
use flip_game::gate::problem::Problem::{self, CanWin, NextStates, Positions};
use flip_game::gate::scope::Scope;
use flip_game::runner::protocol::{AnswerReader, request};

const MIB: usize = 1 << 20;

fn failure_of(halt: BatchEnd) -> Failure {
    let BatchEnd::Failed(failure) = halt else { panic!("{halt:?}") };
    failure
}

/// Reads `output` in chunks of `size`. A rejection is the index of the first suspect, and why.
fn read(problem: Problem, asked: &str, output: &[u8], size: usize) -> Result<(), (usize, String)> {
    let boards = boards(asked);
    let scope = &mut &Scope::new(problem);
    let batch = &mut Batch::new(&boards, scope);
    let mut reader = AnswerReader::new(problem, batch, batch.all());
    let fed = output.chunks(size).try_for_each(|chunk| reader.feed(chunk, batch));
    let result = fed.and_then(|()| reader.finish(batch));
    result.map_err(failure_of).map_err(|failure| {
        assert_eq!(failure.cause, Cause::Wrong);
        (failure.first_suspect, failure.message)
    })
}

/// Why `line` is not the next states of `++++`.
fn rejection(line: &str) -> String {
    read(NextStates, "++++", line.as_bytes(), 4096).unwrap_err().1
}

#[test]
fn a_request_is_one_json_string_a_line() {
    assert_eq!(request(&boards("+-  ++")), b"\"+-\"\n\"\"\n\"++\"\n");
}

#[test]
fn right_answers_pass_in_any_legal_form_and_any_chunks() {
    let outputs = [
        (NextStates, "[]\n[\"--+\",\"+--\"]\n"),
        (NextStates, "\u{feff}[ ]\r\n\r\n  [\"\\u002B--\", \"--+\"]"),
        (CanWin, "false\ntrue\n\n"),
        (Positions, "[]\n[1,0]\n"),
    ];
    for (problem, output) in outputs {
        for size in 1..=output.len() {
            assert_eq!(read(problem, "+ +++", output.as_bytes(), size), Ok(()), "{output}");
        }
    }
}

#[test]
fn anything_else_is_wrong_on_the_board_whose_turn_it_is() {
    let outputs: [(&[u8], usize, &str); 9] = [
        (b"false\nfalse\n", 1, "the answer is false, but"),
        (b"", 0, "exited with status 0 without an answer"),
        (b"false\n", 1, "exited with status 0 without an answer"),
        (b"false\ntrue\ntrue\n", 0, "there are more answers than boards: true"),
        (b"false\n1\n", 1, "the answer is not true or false: 1"),
        (b"null\n", 0, "the answer is not true or false: null (the function returned nothing"),
        (b"false true\n", 0, "the answer is not one line of JSON"),
        (b"false\ncaf\xe9!\n", 1, "the answer is not UTF-8: caf\\xe9!"),
        (b"false\nflip-game: wrong: it returned None\n", 1, "it returned None"),
    ];
    for (output, index, start) in outputs {
        let (suspect, message) = read(CanWin, "+ ++", output, 3).unwrap_err();
        assert!(suspect == index && message.starts_with(start), "{suspect}: {message}");
        assert_eq!(message.contains("returned nothing"), output == b"null\n", "{message}");
    }
}

#[test]
fn a_crash_is_on_the_next_board_or_after_the_last_answer_on_any() {
    let boards = boards("+ ++ +++");
    let scope = &mut &Scope::new(CanWin);
    let batch = &mut Batch::new(&boards, scope);
    let mut reader = AnswerReader::new(CanWin, batch, batch.all());
    for (line, answered, first_suspect) in [("false\n", 1, 1), ("true\n", 2, 2), ("true\n", 3, 0)] {
        reader.feed(line.as_bytes(), batch).unwrap();
        let failure = failure_of(reader.failure(Cause::Crash, String::new()));
        assert_eq!((reader.answered(), failure.first_suspect), (answered, first_suspect));
    }
}

#[test]
fn a_line_may_be_six_times_the_right_answer_and_a_mebibyte() {
    let limit = 6 * 21 + MIB;
    let padded = |len: usize| {
        let answer = r#"["--++","+--+","++--"]"#;
        answer.to_owned() + &" ".repeat(len - answer.len())
    };
    assert_eq!(read(NextStates, "++++", padded(limit).as_bytes(), 4096), Ok(()));
    let message = rejection(&padded(limit + 1));
    assert!(message.starts_with(&format!("the line goes on for over {limit} bytes: [")));
}

#[test]
fn an_answer_is_judged_unless_it_is_far_too_large() {
    let with_commas = |commas: usize| format!("[\"\"{}]", ",\"\"".repeat(commas));
    assert!(rejection(&with_commas(10_003)).starts_with("3 of 3 states are missing"));
    assert!(rejection(&with_commas(10_004)).starts_with("the answer has far too many items"));

    let with_cells = |cells: usize| format!("[\"{}\"]", "+".repeat(cells));
    assert!(rejection(&with_cells(21 + MIB)).starts_with("3 of 3 states are missing"));
    assert!(rejection(&with_cells(22 + MIB)).starts_with("the answer is far too long"));
}

#[test]
fn a_message_quotes_100_bytes_of_a_line() {
    let shown = "x".repeat(100);
    assert!(rejection(&shown).ends_with(&format!(": {shown}")));
    assert!(rejection(&"x".repeat(101)).ends_with(&format!(": {shown}...")));
}

#[test]
fn an_answer_to_the_other_problem_is_told_the_option_for_it() {
    assert!(rejection("true").ends_with("(to check who wins, use --problem can-win)"));
    let (_, message) = read(CanWin, "++", b"[\"--\"]", 4096).unwrap_err();
    assert!(message.ends_with("(to check a list, use --problem next-states)"), "{message}");
}
