//! What a pass says: what was checked, what was not, and how to ask for more.

use crate::gate::coverage::{Coverage, Reach};
use crate::gate::exhaustive::{self, Exhaustive};
use crate::gate::outcome::{Asked, CheckEnd, Outcome};
use crate::gate::problem::Problem;
use crate::gate::words::{cells_between, counted};

/// A label and a sentence.
type Line = (&'static str, String);

/// How the reader gives an option.
#[derive(Clone, Copy)]
pub enum Spelling {
    /// On the command line.
    Flags,
    /// As a method of `Conformance`.
    Rust,
}

struct Pass<'a> {
    outcome: &'a Outcome,
    asked: Asked,
    coverage: &'a Coverage,
}

/// The few lines that a person reads. Any outcome but a pass has none.
pub fn in_brief(outcome: &Outcome, spelling: Spelling) -> Vec<Line> {
    let (&CheckEnd::Pass(asked), Some(coverage)) = (&outcome.ending, &outcome.coverage) else {
        return Vec::new();
    };
    let pass = Pass { outcome, asked, coverage };
    let mut lines = vec![("covered", pass.covered())];
    match (outcome.is_cut_short(), outcome.exhaustive()) {
        (true, _) => {
            lines.push(("cut short", pass.how_far()));
            lines.extend(pass.first_unanswered());
        }
        (false, Some(exhaustive)) => lines.push(("certain", pass.certainty(exhaustive.total))),
        (false, None) => {}
    }
    lines.extend(pass.option_for_more(spelling).map(|advice| ("for more", advice)));
    lines
}

impl Outcome {
    /// For programs: the headline, and for a pass the lines beneath it.
    pub fn message(&self) -> String {
        let lines = in_brief(self, Spelling::Flags);
        let sentences: Vec<String> = lines.into_iter().map(|(_, line)| line).collect();
        match sentences.is_empty() {
            true => self.headline(),
            false => format!("{}: {}", self.headline(), sentences.join("; ")),
        }
    }
}

impl Pass<'_> {
    fn covered(&self) -> String {
        let Coverage { shortest, longest, largest_answer, pattern_width, .. } = *self.coverage;
        let (lens, seed) = (cells_between(shortest, longest), self.outcome.scope.seed);
        match (self.asked, &self.coverage.games) {
            (Asked::Named, _) => "as named".into(),
            (_, Some(games)) => format!(
                "{} on boards of {lens}, with runs up to {} (seed {seed})",
                counted(games.different as u64, "game"),
                games.longest_run
            ),
            (Asked::Suite, None) => self.outcome.scope.coverage(),
            (Asked::Campaign, None) => format!(
                "random boards of {lens} with up to {}, every pattern of {}, in {:.1} s (seed {seed})",
                counted(largest_answer as u64, "move"),
                counted(pattern_width as u64, "cell"),
                self.outcome.elapsed.as_secs_f64(),
            ),
        }
    }

    fn how_far(&self) -> String {
        if let Some(Exhaustive { answered, total, .. }) = &self.coverage.exhaustive {
            return format!(
                "there was time for the smallest {answered} of the {total} legal games"
            );
        }
        let Reach { answered, total, .. } = self.reach();
        format!("it answered {answered} of {total} harder boards in the time")
    }

    fn reach(&self) -> Reach {
        self.coverage.games.as_ref().map(|games| games.harder.clone()).unwrap_or_default()
    }

    fn first_unanswered(&self) -> Option<Line> {
        let board = match &self.coverage.exhaustive {
            Some(games) => exhaustive::boards(&self.outcome.scope).nth(games.answered as usize),
            None => self.reach().first_unanswered,
        }?;
        Some(("left open", format!("the first board without an answer is {board}")))
    }

    fn certainty(&self, total: u64) -> String {
        let scope = &self.outcome.scope;
        let (shortest, longest) = exhaustive::lens(scope).into_inner();
        if scope.problem != Problem::CanWin {
            let limit = if longest < scope.max_len { ", but longer ones are a sample" } else { "" };
            return format!(
                "it is right on every board of {}{limit}",
                cells_between(shortest, longest)
            );
        }
        let narrowed = match longest < scope.problem.max_len() {
            true => format!(" in {}", counted(longest as u64, "cell")),
            false => String::new(),
        };
        format!(
            "it is right on every game that LeetCode 294 allows{narrowed}, {total} in all, each \
             in one arrangement"
        )
    }

    fn option_for_more(&self, spelling: Spelling) -> Option<String> {
        let (hard, exhaustive, positions) = match spelling {
            Spelling::Flags => ("--hard", "--exhaustive", "--problem positions"),
            Spelling::Rust => ("`.hard()`", "`.exhaustive()`", "`.assert_positions()`"),
        };
        let scope = &self.outcome.scope;
        let is_can_win = scope.problem == Problem::CanWin;
        if self.asked == Asked::Named {
            None
        } else if self.coverage.answer_cap.is_some() {
            Some(format!("no answer over 8 MiB was asked, but {positions} has no such cap"))
        } else if is_can_win && !scope.hard && scope.max_len > scope.problem.max_len() {
            Some(format!("{hard} asks for runs longer than 20"))
        } else if !self.outcome.is_cut_short() {
            None
        } else if self.asked == Asked::Campaign {
            Some(format!("{hard} requires the largest boards too"))
        } else if self.coverage.exhaustive.is_some() {
            Some(format!("{exhaustive} requires every game that LeetCode 294 allows"))
        } else {
            Some(format!(
                "{hard} requires that board, and {exhaustive} requires every game that LeetCode \
                 294 allows"
            ))
        }
    }
}
