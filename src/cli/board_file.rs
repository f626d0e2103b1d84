//! Reads a file of boards as a stream, one line in memory at a time.

use super::board_line;
use crate::Board;
use crate::solutions::read::source;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

/// The longest line, in bytes, and the most cells that a line with counts may stand for.
pub const MAX_LINE: usize = 256 << 20;

pub struct BoardFile<'a> {
    name: String,
    input: BufReader<Box<dyn Read + 'a>>,
    line: usize,
    /// Whether the last line ended in CR, so that an LF which comes next belongs to it.
    after_cr: bool,
    most_cells: usize,
}

impl<'a> BoardFile<'a> {
    /// `name` is what errors call the input.
    pub fn new(name: &str, input: impl Read + 'a) -> Self {
        let input = BufReader::with_capacity(1 << 16, source::decoded(input));
        Self { name: name.into(), input, line: 0, after_cr: false, most_cells: MAX_LINE }
    }

    /// Lowers the limit on a board, for a caller that keeps them all.
    pub fn up_to(self, most_cells: usize) -> Self {
        Self { most_cells, ..self }
    }

    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self, String> {
        if path == Path::new("-") {
            return Ok(Self::new("standard input", io::stdin()));
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| format!("cannot read {name}: {error}"))?;
        Ok(Self::new(&name, file))
    }

    /// The file and line of the board that was read last.
    pub fn place(&self) -> String {
        format!("{}: line {}", self.name, self.line)
    }

    /// The next board. `before_waiting` is called before each read that could block.
    pub fn read(&mut self, before_waiting: &mut dyn FnMut()) -> Result<Option<Board>, String> {
        while let Some(line) = self.read_line(before_waiting)? {
            let board = board_line::parse(line, self.most_cells)
                .map_err(|e| format!("{}, {e}", self.place()))?;
            if board.is_some() {
                return Ok(board);
            }
        }
        Ok(None)
    }

    /// `BufRead` has no way to end a line at a lone CR, or to say that it is about to wait.
    fn read_line(&mut self, before_waiting: &mut dyn FnMut()) -> Result<Option<Vec<u8>>, String> {
        self.line += 1;
        let mut line = Vec::new();
        loop {
            if self.input.buffer().is_empty() {
                before_waiting();
            }
            let buffer = match self.input.fill_buf() {
                Ok([]) => return Ok(Some(line).filter(|line| !line.is_empty())),
                Ok(buffer) => buffer,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(format!("cannot read {}: {error}", self.name)),
            };
            if std::mem::take(&mut self.after_cr) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let len = end.unwrap_or(buffer.len());
            if line.len() + len > MAX_LINE {
                return Err(format!(
                    "{}: the line is longer than the limit of 256 MiB",
                    self.place()
                ));
            }
            line.extend_from_slice(&buffer[..len]);
            self.after_cr = buffer.get(len) == Some(&b'\r');
            self.input.consume(len + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }
}

impl Iterator for BoardFile<'_> {
    type Item = Result<Board, String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read(&mut || ()).transpose()
    }
}
