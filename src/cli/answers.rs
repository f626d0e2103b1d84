//! `moves` and `can-win`: the reference's own answers, streamed.

use super::args::{Input, MovesFormat};
use super::{board_file::BoardFile, program_end::ProgramEnd};
use crate::gate::report::text;
use crate::{Board, grundy_of_run};
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

type Out = BufWriter<StdoutLock<'static>>;

pub fn moves(input: Input, format: MovesFormat) -> Result<(), ProgramEnd> {
    let spaced = format == MovesFormat::Lines;
    for_each_board(input, spaced, |out, board| match format {
        MovesFormat::Json => write_states_as_json(out, board),
        MovesFormat::Lines => board.try_for_each_next_state(|_, state| writeln!(out, "{state}")),
        MovesFormat::Positions => write_moves(out, board.moves()),
        MovesFormat::Count => writeln!(out, "{}", board.count_moves()),
    })
}

pub fn can_win(input: Input, explain: bool) -> Result<(), ProgramEnd> {
    for_each_board(input, explain, |out, board| {
        let value = board.grundy();
        writeln!(out, "{}", value != 0)?;
        if explain { write_explanation(out, board, value) } else { Ok(()) }
    })
}

/// The answer may be far too large to hold, and a state needs no escapes.
fn write_states_as_json(out: &mut Out, board: &Board) -> io::Result<()> {
    let mut opening: &[u8] = b"\"";
    out.write_all(b"[")?;
    board.try_for_each_next_state(|_, state| {
        out.write_all(opening)?;
        opening = b",\"";
        out.write_all(state.as_bytes())?;
        out.write_all(b"\"")
    })?;
    out.write_all(b"]\n")
}

/// `value` is the board's Grundy value.
fn write_explanation(out: &mut Out, board: &Board, value: u8) -> io::Result<()> {
    for run in board.runs() {
        writeln!(out, "  run of {} at {}: value {}", run.len, run.start, grundy_of_run(run.len))?;
    }
    write!(out, "  XOR of the values: {value}\n  winning moves: ")?;
    if value == 0 {
        writeln!(out, "none")?;
    } else {
        write_moves(out, board.winning_moves())?;
    }
    out.write_all(text::explanation(board).as_bytes())
}

fn write_moves(out: &mut Out, moves: impl Iterator<Item = usize>) -> io::Result<()> {
    let mut separator = "";
    for at in moves {
        write!(out, "{separator}{at}")?;
        separator = " ";
    }
    writeln!(out)
}

/// With `spaced`, a blank line goes between the boards' outputs.
fn for_each_board(
    input: Input,
    spaced: bool,
    print: impl Fn(&mut Out, &Board) -> io::Result<()>,
) -> Result<(), ProgramEnd> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    if let Some(board) = input.board {
        print(&mut out, &board)?;
        return Ok(out.flush()?);
    }
    if input.input.is_none() && io::stdin().is_terminal() {
        return Err(ProgramEnd::Error(
            "expected a board such as ++++, or --input FILE, or boards piped in, one a line \
             (to type them here, use --input -)"
                .into(),
        ));
    }
    let mut file = BoardFile::open(&input.input.unwrap_or_else(|| "-".into()))?;
    let mut is_first = true;
    // A caller that waits for each answer must get it. What fails to flush here stays buffered,
    // so a later write reports the error.
    while let Some(board) = file.read(&mut || drop(out.flush()))? {
        if spaced && !is_first {
            writeln!(out)?;
        }
        is_first = false;
        print(&mut out, &board)?;
    }
    Ok(out.flush()?)
}
