//! The report for people.

use super::excerpt::{Excerpt, first_change};
use super::pass::{self, Spelling};
use super::runs::by_runs;
use super::{COLUMNS, Item, Screen, inert, printable, wrapped};
use crate::Board;
use crate::gate::candidate::Mismatch;
use crate::gate::outcome::{Diagnosis, Verdict};
use crate::gate::problem::{Answer, Problem};
use crate::gate::shapes::blanked;
use crate::gate::words::counted;
use anstyle::AnsiColor;
use textwrap::{core::Word, wrap_algorithms::wrap_first_fit};

/// The column in which a field's value starts.
const MARGIN: usize = 14;

/// The moves that are shown to lose, each with its reply.
const MOST_MOVES: usize = 3;

/// The states, or earlier boards, that are shown of each kind.
const MOST_SHOWN: usize = 5;

/// The lines of the candidate's output that are shown: half from its start, half from its end.
const MOST_LINES: usize = 200;

/// The characters of each such line that are shown.
const LONGEST_LINE: usize = 2000;

/// The report on one candidate.
pub fn render(item: &Item, screen: Screen) -> String {
    report(item, screen, Spelling::Flags)
}

/// The report on a closure, whose options are methods and not flags.
pub fn of_closure(item: &Item) -> String {
    report(item, Screen::default(), Spelling::Rust)
}

fn report(item: &Item, screen: Screen, spelling: Spelling) -> String {
    let outcome = &item.outcome;
    let message = outcome.headline();
    let mut lines = message.lines();
    let name = outcome.verdict().name();
    let headline = format!("{name} {}: {}", outcome.candidate, lines.next().unwrap_or(""));
    let headline = screen.wrapped(&printable(&headline), 4);
    let coloured = verdict(outcome.verdict(), 0, screen);
    let mut text = Text::new(&(coloured + &headline[name.len()..]), screen);
    text.quote("", lines.collect());
    if let Some((entry, line)) = &item.entry {
        text.prose("function", &format!("{}, line {line}", printable(entry)));
    }
    for (label, line) in pass::in_brief(outcome, spelling) {
        text.paragraph(label, &line);
    }
    if let Some(note) = item.note() {
        text.prose("note", note);
    }
    if let Some(diagnosis) = outcome.diagnosis() {
        text.diagnosis(outcome.scope.problem, diagnosis);
    }
    for warning in &outcome.warnings {
        text.prose("warning", &printable(warning));
    }
    inert(&text.lines)
}

/// The report on one answer. `replay` shows it again.
pub fn mismatch(problem: Problem, board: &Board, mismatch: &Mismatch, replay: &str) -> String {
    let mut text = Text::new(&mismatch.message, Screen::default());
    text.difference(problem, board, mismatch);
    if problem == Problem::CanWin {
        text.best_play(board);
    }
    text.fields("replay", replay.lines());
    text.lines
}

/// The lines that show why the player to move wins, or loses.
#[cfg(feature = "cli")]
pub fn explanation(board: &Board) -> String {
    let mut text = Text::new("", Screen::default());
    text.lines.clear();
    text.paragraph(
        "value",
        "a run's value is the least number that no move in it leads to, and the player to move \
         loses if the XOR of the values is 0",
    );
    text.board("board", board.as_str(), board.winning_moves().next().unwrap_or(0));
    text.best_play(board);
    text.lines
}

/// The name of a verdict, padded to `width`, and in colour if the screen has that.
pub(super) fn verdict(verdict: Verdict, width: usize, screen: Screen) -> String {
    let name = format!("{:width$}", verdict.name());
    let hue = match verdict {
        Verdict::Pass => AnsiColor::Green,
        Verdict::Error => AnsiColor::Yellow,
        Verdict::Wrong | Verdict::Crash | Verdict::Timeout => AnsiColor::Red,
    };
    let style = hue.on_default().bold();
    if screen.has_colour { format!("{style}{name}{style:#}") } else { name }
}

/// A report as it is written: a headline, and then fields, each a label and a value.
struct Text {
    lines: String,
    screen: Screen,
    /// The columns for the value of a field.
    width: usize,
    /// What was last said of the size of a board or state.
    last_size: String,
}

impl Text {
    fn new(headline: &str, screen: Screen) -> Self {
        let width = screen.columns.unwrap_or(COLUMNS).min(COLUMNS) - MARGIN;
        Self { lines: format!("{headline}\n"), screen, width, last_size: String::new() }
    }

    /// One line, as it is.
    fn field(&mut self, label: &str, value: &str) {
        self.lines += format!("  {label:11} {value}").trim_end();
        self.lines.push('\n');
    }

    /// Text of our own, which is wrapped wherever it is shown.
    fn paragraph(&mut self, label: &str, value: &str) {
        self.field(label, &wrapped(value, MARGIN, self.screen.columns.unwrap_or(COLUMNS)));
    }

    /// A message, which is wrapped only on a terminal.
    fn prose(&mut self, label: &str, value: &str) {
        self.field(label, &self.screen.wrapped(value, MARGIN));
    }

    /// The label goes on the first line only.
    fn fields(&mut self, mut label: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        for value in values {
            self.field(std::mem::take(&mut label), value.as_ref());
        }
    }

    /// All of a board, by its runs if it is long.
    fn whole_board(&mut self, label: &str, board: &Board) {
        if board.len() <= self.width {
            return self.board(label, board.as_str(), 0);
        }
        let runs = by_runs(board);
        let words: Vec<Word> = runs.iter().map(|run| Word::from(run)).collect();
        let lines = wrap_first_fit(&words, &[self.width as f64]);
        self.fields(
            label,
            lines.iter().map(|line| String::from_iter(line.iter().map(|run| run.word))),
        );
    }

    /// Lines that a candidate printed, without the middle ones if they are many.
    /// The bar keeps a candidate's line from passing for ours, or for a command to a CI runner.
    fn quote(&mut self, mut label: &str, lines: Vec<&str>) {
        let left_out = MOST_LINES / 2..lines.len().saturating_sub(MOST_LINES / 2);
        let indent = if label.is_empty() { 0 } else { MARGIN - 2 };
        for (index, line) in lines.iter().enumerate() {
            if !left_out.contains(&index) {
                for piece in self.screen.pieces(&quotable(line), indent + "  | ".len()) {
                    self.lines += &format!("  {:indent$}| {piece}\n", std::mem::take(&mut label));
                }
            } else if index == left_out.start {
                self.lines +=
                    &format!("  {:indent$}... {} lines left out ...\n", "", left_out.len());
            }
        }
    }

    fn diagnosis(&mut self, problem: Problem, diagnosis: &Diagnosis) {
        let Diagnosis { shrunk, expected, mismatch, violations, hint, replay } = diagnosis;
        let (board, earlier) = diagnosis.board_and_earlier();
        self.list("after", earlier, Self::whole_board);
        self.difference(problem, board, mismatch);
        if mismatch.missing.is_empty() && mismatch.unexpected.is_empty() {
            self.answer("expected", board.as_str(), expected);
            if let Some(actual) = &shrunk.failure.actual {
                self.answer("actual", board.as_str(), actual);
            }
        }
        if let Some(Answer::Wins(_)) = shrunk.failure.actual {
            self.best_play(board);
        }
        if !violations.is_empty() {
            let names: Vec<_> = violations.iter().map(|invariant| invariant.name()).collect();
            self.field("breaks", &names.join(", "));
        }
        if let Some(hint) = hint {
            self.paragraph("hint", hint);
        }
        self.quote("printed", shrunk.failure.stderr.lines().collect());
        if !shrunk.finished {
            self.paragraph("note", "shrinking did not finish, so something smaller may fail too");
        }
        if let Some(replay) = replay {
            self.fields("replay", replay.lines());
        }
    }

    /// The board, around its first wrong item, and what is missing from the answer or unexpected.
    fn difference(&mut self, problem: Problem, board: &Board, mismatch: &Mismatch) {
        if board.len() > self.width {
            self.whole_board("whole board", board);
        }
        let board = board.as_str();
        let first = mismatch.missing.iter().chain(&mismatch.unexpected).next();
        let are_moves = problem == Problem::Positions;
        let focus = first.map_or(0, |item| {
            if are_moves { item.parse().unwrap_or(0) } else { first_change(board, item) }
        });
        self.board("board", board, focus);
        let marked = |text: &mut Self, label: &str, item: &String| {
            if are_moves { text.field(label, item) } else { text.state(label, board, item) }
        };
        self.list("missing", &mismatch.missing, marked);
        self.list("unexpected", &mismatch.unexpected, marked);
    }

    /// Shows why the player to move wins, or loses.
    fn best_play(&mut self, board: &Board) {
        if let Some(next) = after_a_winning_move(board) {
            self.paragraph("why", "this move wins, since it leaves the other player a lost board");
            return self.state("move", board.as_str(), next.as_str());
        }
        let moves = board.count_moves();
        if moves == 0 {
            return self.paragraph("why", "there is no move, and whoever cannot move has lost");
        }
        self.paragraph("why", "after each move, the other player has a reply that wins");
        for next in board.next_states().take(MOST_MOVES) {
            let reply = after_a_winning_move(&next).expect("each move from a lost board is beaten");
            self.state("move", board.as_str(), next.as_str());
            self.state("reply", next.as_str(), reply.as_str());
        }
        if moves > MOST_MOVES {
            self.field("", &format!("and {}", counted((moves - MOST_MOVES) as u64, "more move")));
        }
    }

    /// Shows the first few items, and counts the rest.
    fn list<T>(&mut self, mut label: &str, items: &[T], show: impl Fn(&mut Self, &str, &T)) {
        for item in items.iter().take(MOST_SHOWN) {
            show(self, std::mem::take(&mut label), item);
        }
        if items.len() > MOST_SHOWN {
            self.field("", &format!("and {} more", items.len() - MOST_SHOWN));
        }
    }

    fn answer(&mut self, label: &str, board: &str, answer: &Answer) {
        match answer {
            Answer::Wins(wins) => self.field(label, &wins.to_string()),
            Answer::Moves(moves) if moves.is_empty() => self.field(label, "no moves"),
            Answer::Moves(moves) => {
                self.list(label, moves, |text, label, at| text.field(label, &at.to_string()))
            }
            Answer::States(states) if states.is_empty() => self.field(label, "no states"),
            Answer::States(states) => self.list(label, states, |text, label, state| {
                let excerpt = Excerpt::new(state, board, first_change(board, state), text.width);
                text.excerpt(label, Excerpt { marks: String::new(), ..excerpt });
            }),
        }
    }

    /// As much of a board as fits, around the cell `focus`.
    fn board(&mut self, label: &str, board: &str, focus: usize) {
        self.last_size.clear();
        self.excerpt(label, Excerpt::new(board, board, focus, self.width));
    }

    /// A state, over a line that marks the cells in which it differs from the board.
    fn state(&mut self, label: &str, board: &str, state: &str) {
        self.excerpt(label, Excerpt::new(state, board, first_change(board, state), self.width));
    }

    /// A size is written only where it changes: beside the cells if it fits, and else below.
    fn excerpt(&mut self, label: &str, Excerpt { cells, marks, size }: Excerpt) {
        let new_size = if size == self.last_size { "" } else { &size };
        let beside = format!("{cells}  {new_size}");
        let fits = beside.trim_end().len() <= self.width;
        self.field(label, if fits { &beside } else { &cells });
        if marks.contains('^') {
            self.field("", &marks);
        }
        if !fits {
            self.field("", new_size);
        }
        self.last_size = size;
    }
}

/// A line of a candidate's, made printable and no longer than is shown.
fn quotable(line: &str) -> String {
    match line.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => printable(&line[..end]) + " ...",
        None => printable(line),
    }
}

fn after_a_winning_move(board: &Board) -> Option<Board> {
    let at = board.winning_moves().next()?;
    Some(blanked(board, at..at + 2))
}
