//! The bytes that go to a candidate, and the reading of those that come back.

use crate::Board;
use crate::gate::candidate::{Batch, BatchEnd, Cause, Failure};
use crate::gate::problem::{Answer, Problem};
use std::ops::Range;

/// The bytes by which a wrong answer may outgrow the right one and still be read.
const ROOM: usize = 1 << 20;

/// With such a line a driver says why the solution's result is no answer.
const NO_ANSWER: &[u8] = b"flip-game: wrong: ";

/// One JSON string a line.
pub fn request(boards: &[Board]) -> Vec<u8> {
    boards.iter().flat_map(|board| ["\"", board.as_str(), "\"\n"]).collect::<String>().into()
}

/// Cuts a candidate's output into answers, in bounded memory, however it is split into chunks.
pub struct AnswerReader<'a> {
    problem: Problem,
    /// The boards of this start, and the index of the first of them in its batch.
    boards: &'a [Board],
    first: usize,
    answered: usize,
    line: Vec<u8>,
}

impl<'a> AnswerReader<'a> {
    pub fn new(problem: Problem, batch: &Batch<'a>, range: Range<usize>) -> Self {
        Self {
            problem,
            first: range.start,
            boards: &batch.boards[range],
            answered: 0,
            line: Vec::new(),
        }
    }

    /// The index of the board whose answer comes next.
    pub fn answered(&self) -> usize {
        self.answered
    }

    pub fn is_complete(&self) -> bool {
        self.answered == self.boards.len()
    }

    /// For what goes wrong now. Once every answer is in, any board may be the cause.
    pub fn failure(&self, cause: Cause, message: String) -> BatchEnd {
        let first_suspect = if self.is_complete() { 0 } else { self.answered };
        Failure::new(cause, self.boards, first_suspect, message).into()
    }

    pub fn feed(&mut self, mut bytes: &[u8], batch: &mut Batch) -> Result<(), BatchEnd> {
        while let Some(end) = memchr::memchr(b'\n', bytes) {
            self.extend(&bytes[..end])?;
            self.end_line(batch)?;
            bytes = &bytes[end + 1..];
        }
        self.extend(bytes)
    }

    /// The candidate has exited well. Its last line needs no newline.
    pub fn finish(mut self, batch: &mut Batch) -> Result<(), BatchEnd> {
        self.end_line(batch)?;
        if !self.is_complete() {
            return Err(self.failure(Cause::Wrong, "exited with status 0 without an answer".into()));
        }
        Ok(())
    }

    fn extend(&mut self, bytes: &[u8]) -> Result<(), BatchEnd> {
        // Some JSON writers spell `+` as the six bytes `\u002B`.
        let right =
            self.boards.get(self.answered).map_or(0, |board| self.problem.answer_bytes(board));
        let limit = 6 * right + ROOM;
        if self.line.len() + bytes.len() > limit {
            self.line.extend(bytes.iter().take(QUOTED));
            return Err(
                self.reject(&format!("the line goes on for over {limit} bytes"), &self.line)
            );
        }
        self.line.extend_from_slice(bytes);
        Ok(())
    }

    fn end_line(&mut self, batch: &mut Batch) -> Result<(), BatchEnd> {
        let line = self.line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.line).trim_ascii();
        if !line.is_empty() {
            let board = self.boards.get(self.answered).ok_or_else(|| self.reject("", line))?;
            if let Some(cause) = line.strip_prefix(NO_ANSWER) {
                let so_far = &self.boards[..=self.answered];
                return Err(Failure::on_last(Cause::Wrong, so_far, quote(cause)).into());
            }
            let answer = parse(self.problem, board, line).map_err(|why| self.reject(&why, line))?;
            batch.hear(self.first..self.first + self.answered + 1, answer)?;
            self.answered += 1;
        }
        self.line.clear();
        Ok(())
    }

    fn reject(&self, why: &str, line: &[u8]) -> BatchEnd {
        if self.is_complete() {
            return self.failure(
                Cause::Wrong,
                format!("there are more answers than boards: {}", quote(line)),
            );
        }
        let message = format!("{why}: {}{}", quote(line), advice(self.problem, line));
        Failure::on_last(Cause::Wrong, &self.boards[..=self.answered], message).into()
    }
}

fn parse(problem: Problem, board: &Board, line: &[u8]) -> Result<Answer, String> {
    let text = str::from_utf8(line).map_err(|_| "the answer is not UTF-8")?;
    // Millions of tiny strings would take many times the memory of their line.
    if memchr::memchr_iter(b',', line).count() > board.count_moves() + 10_000 {
        return Err("the answer has far too many items".into());
    }
    let answer = match problem {
        Problem::NextStates => serde_json::from_str(text).map(Answer::States),
        Problem::CanWin => serde_json::from_str(text).map(Answer::Wins),
        Problem::Positions => serde_json::from_str(text).map(Answer::Moves),
    };
    if let Ok(Answer::States(states)) = &answer
        && states.iter().map(String::len).sum::<usize>() > problem.answer_bytes(board) + ROOM
    {
        return Err("the answer is far too long".into());
    }
    answer.map_err(|error| {
        if error.is_data() {
            format!("the answer is not {}", problem.answer_type())
        } else {
            "the answer is not one line of JSON (debug output belongs on standard error)".into()
        }
    })
}

fn advice(problem: Problem, line: &[u8]) -> &'static str {
    match (problem, line) {
        (_, b"null") => " (the function returned nothing, or printed its answer)",
        (Problem::CanWin, [b'[', .., b']']) => " (to check a list, use --problem next-states)",
        (Problem::NextStates | Problem::Positions, b"true" | b"false") => {
            " (to check who wins, use --problem can-win)"
        }
        _ => "",
    }
}

/// The bytes of a line that a message shows.
const QUOTED: usize = 100;

fn quote(line: &[u8]) -> String {
    let mut text = String::new();
    for chunk in line[..line.len().min(QUOTED)].utf8_chunks() {
        text += chunk.valid();
        text += &chunk.invalid().escape_ascii().to_string();
    }
    text + if line.len() > QUOTED { "..." } else { "" }
}
