//! Targets for everything that reads users' files or candidates' output.

use flip_game::cli::{board_file::BoardFile, save};
use flip_game::gate::candidate::{Batch, Objection, Observer};
use flip_game::gate::judge::{judge, violations};
use flip_game::gate::problem::{Answer, Problem};
use flip_game::gate::report::{is_unprintable, text};
use flip_game::gate::scope::Scope;
use flip_game::runner::protocol::AnswerReader;
use flip_game::{Board, oracle};
use std::io::Read;

/// Far below the real limit, at which a few bytes of input would take a second to read.
const MOST_CELLS: usize = 5000;

/// A board file reads the same however it arrives, and with its counts written out. Saving to it
/// adds a board and loses none.
pub fn board_file(data: &[u8]) {
    let whole = read(&mut &*data);
    let (front, back) = data.split_at(data.len() / 2);
    assert_eq!(read(&mut front.chain(back)), whole);
    match whole {
        Err(message) => {
            assert!(message.starts_with("file: line ") && message.contains(", column "))
        }
        Ok(mut boards) => {
            assert!(boards.iter().all(|board| board.len() <= MOST_CELLS));
            if let Ok(text) = str::from_utf8(data) {
                // `+{0}` is the empty board, but written out it is a blank line.
                let plain = read(&mut without_counts(text).as_bytes()).unwrap();
                let has_cells = |board: &&Board| !board.is_empty();
                assert!(plain.iter().filter(has_cells).eq(boards.iter().filter(has_cells)));
            }
            let saved = [data, &save::addition(data, &[Board::default()])].concat();
            if !boards.contains(&Board::default()) {
                boards.push(Board::default());
            }
            assert_eq!(read(&mut &*saved), Ok(boards));
        }
    }
}

fn read(input: &mut dyn Read) -> Result<Vec<Board>, String> {
    BoardFile::new("file", input).up_to(MOST_CELLS).collect()
}

/// `text` with each count after a cell written out.
fn without_counts(text: &str) -> String {
    let mut pieces = text.split('{');
    let mut plain = String::from(pieces.next().unwrap());
    for piece in pieces {
        let (digits, rest) = piece.split_once('}').unwrap_or_default();
        match digits.parse() {
            Ok(count @ ..=MOST_CELLS) if plain.ends_with(['+', '-']) => {
                let cell = plain.pop().unwrap();
                plain.extend(std::iter::repeat_n(cell, count));
                plain += rest;
            }
            _ => plain.extend(["{", piece]),
        }
    }
    plain
}

/// The first line is a board and the rest is a candidate's output. The gate accepts it exactly if
/// a plain reading says that it is right, however it is cut into chunks.
pub fn answers(data: &[u8]) {
    let (head, output) = data.split_at(data.iter().position(|&byte| byte == b'\n').unwrap_or(0));
    let board: Board = head.iter().take(12).map(|&byte| byte == b'+').collect();
    let lines = output.split(|&byte| byte == b'\n');
    let lines = lines.map(|line| line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(line).trim_ascii());
    let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    let value: Option<serde_json::Value> =
        if let [line] = lines[..] { serde_json::from_slice(line).ok() } else { None };

    let sorted = |mut states: Vec<String>| {
        states.sort();
        states
    };
    let (right, states) = (
        oracle::next_states(board.as_str()),
        value.clone().and_then(|value| serde_json::from_value(value).ok()),
    );
    let plainly = [
        (Problem::NextStates, true, states == Some(right.clone())),
        (Problem::NextStates, false, states.map(sorted) == Some(sorted(right))),
        (Problem::Positions, true, value == Some(board.moves().collect())),
        (Problem::CanWin, false, value == Some(board.can_win().into())),
    ];
    for (problem, ordered, is_right) in plainly {
        let scope = Scope { ordered, ..Scope::new(problem) };
        let chunk = if ordered { usize::MAX } else { 1 + head.len() % 7 };
        assert_eq!(accepts(&scope, &board, output.chunks(chunk)), is_right);
    }
}

/// Judges, and holds the judge to the invariants and its report to printable text.
struct Doubter<'a>(&'a Scope);

impl Observer for Doubter<'_> {
    fn judge(&mut self, board: &Board, answer: &Answer) -> Result<(), Objection> {
        let scope = self.0;
        let result = judge(scope, board, answer);
        if scope.problem != Problem::CanWin {
            assert_eq!(violations(scope, board, answer).is_empty(), result.is_ok());
        }
        assert_ne!(result, Err(Objection::Reference));
        if let Err(Objection::Wrong(mismatch)) = &result {
            let report = text::mismatch(scope.problem, board, mismatch, "");
            assert!(!report.contains(|c| is_unprintable(c) && c != '\n'));
        }
        result
    }
}

fn accepts<'a>(scope: &Scope, board: &Board, mut chunks: impl Iterator<Item = &'a [u8]>) -> bool {
    let doubter = &mut Doubter(scope);
    let batch = &mut Batch::new(std::slice::from_ref(board), doubter);
    let mut reader = AnswerReader::new(scope.problem, batch, 0..1);
    chunks
        .try_for_each(|chunk| reader.feed(chunk, batch))
        .and_then(|()| reader.finish(batch))
        .is_ok()
}
