//! Text that is known to be a board.

use alloc::{string::String, vec::Vec};
use ascii::{AsciiChar, AsciiString};
use core::{fmt, str::FromStr};

/// A string of `+` and `-`, possibly empty.
///
/// ```
/// use flip_game::Board;
///
/// let board: Board = "++-".parse()?;
/// assert_eq!(board.len(), 3);
///
/// let error = "++x".parse::<Board>().unwrap_err();
/// assert_eq!((error.character(), error.position()), ('x', 2));
/// # Ok::<(), flip_game::ParseBoardError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    // Unlike `String`, this lets safe code change a cell in place and still lend a `&str` in O(1).
    pub(crate) cells: AsciiString,
}

impl Board {
    /// The board as text.
    #[inline]
    #[must_use]
    pub fn as_str(&self) -> &str {
        self.cells.as_str()
    }

    /// The board as ASCII bytes.
    #[inline]
    #[must_use]
    pub fn as_bytes(&self) -> &[u8] {
        self.cells.as_bytes()
    }

    /// The number of cells.
    #[inline]
    #[must_use]
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Whether the board has no cells.
    #[inline]
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }
}

/// Checks that `text` is a board, without copying it.
pub(crate) fn validate(text: &str) -> Result<(), ParseBoardError> {
    let is_cell = |byte: u8| matches!(byte, b'+' | b'-');
    // A fold has no early exit, so the compiler vectorises it.
    if text.bytes().fold(true, |all, byte| all & is_cell(byte)) {
        return Ok(());
    }
    let position = text.bytes().take_while(|&byte| is_cell(byte)).count();
    let character = text[position..].chars().next().unwrap_or_default();
    Err(ParseBoardError { character, position })
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::try_from(String::from(text))
    }
}

/// The same as [`str::parse`].
///
/// ```
/// assert_eq!(flip_game::Board::try_from("++-")?.len(), 3);
/// # Ok::<(), flip_game::ParseBoardError>(())
/// ```
impl TryFrom<&str> for Board {
    type Error = ParseBoardError;

    fn try_from(text: &str) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// Takes over the string's buffer.
impl TryFrom<String> for Board {
    type Error = ParseBoardError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        validate(&text)?;
        let cells = AsciiString::from_ascii(text).expect("`+` and `-` are ASCII");
        Ok(Self { cells })
    }
}

/// Builds a board cell by cell: `true` is `+`.
impl FromIterator<bool> for Board {
    fn from_iter<I: IntoIterator<Item = bool>>(pluses: I) -> Self {
        let cell = |plus| if plus { AsciiChar::Plus } else { AsciiChar::Minus };
        let cells: Vec<AsciiChar> = pluses.into_iter().map(cell).collect();
        Self { cells: cells.into() }
    }
}

impl From<Board> for String {
    #[inline]
    fn from(board: Board) -> Self {
        board.cells.into()
    }
}

impl AsRef<str> for Board {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({:?})", self.as_str())
    }
}

/// The text holds a character other than `+` and `-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseBoardError {
    character: char,
    position: usize,
}

impl ParseBoardError {
    /// The first character that is not a cell.
    #[must_use]
    pub fn character(&self) -> char {
        self.character
    }

    /// Its index, counted from 0.
    #[must_use]
    pub fn position(&self) -> usize {
        self.position
    }
}

impl fmt::Display for ParseBoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { character, position } = self;
        write!(f, "unexpected {character:?} at position {position}: a board holds only '+' and '-'")
    }
}

impl core::error::Error for ParseBoardError {}
