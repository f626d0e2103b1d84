//! Builds the claims of one text, and sees what each of them is.
//!
//! One build serves all the claims of a [version](super::versions). If it fails, these are tried in turn:
//!
//! 1. the text without its tests and its `main` (`whole_or_trimmed`);
//! 2. each claim in a build of its own, if only our call of one of them may be at fault (`of_version`);
//! 3. for a claim whose problem is unknown, a call for can-win (`after_a_refused_call`).

use super::build_dir::{BuildDir, Source};
use super::languages::toolchain;
use super::toolchain::Call;
use super::{edits, loading, notes, versions};
use crate::gate::problem::Problem;
use crate::runner::process::{Launch, Limits};
use crate::solutions::find::rules::claims::{Claim, Shown};
use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::{Definition, Kind, Outline};
use crate::solutions::read::signature::{Takes, each_parameter, is_receiver};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use tempfile::TempDir;

/// A command that speaks the protocol.
#[derive(Default)]
pub struct Program {
    pub launch: Launch,
    pub warnings: Vec<String>,
    /// Whether a part of the file was left out, since it did not build.
    pub is_incomplete: bool,
    /// The solutions of one build share a scratch folder, which goes with the last of them.
    pub _scratch: Option<Arc<TempDir>>,
}

/// What became of one claim: a program, or the reason why there is none.
pub struct Built {
    pub shown: Shown,
    pub program: Result<Program, String>,
}

enum Failure {
    /// A compiler refused the text, or one of the calls in it.
    Build(String),
    /// The driver could not start, or the text failed as it was loaded.
    Load(String),
}

pub struct Builder<'a> {
    pub path: &'a Path,
    pub language: Language,
    pub outline: &'a Outline<'a>,
    pub limits: Limits,
}

impl Builder<'_> {
    /// One for each claim, in their order. Claims that can share a build do.
    pub fn programs(&self, claims: &[Claim]) -> Vec<Built> {
        let mut claims_by_version: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (number, claim) in claims.iter().enumerate() {
            let text = versions::isolating(self.outline, self.language, self.reported(claim));
            let text = text.unwrap_or_else(|| self.outline.text.into());
            claims_by_version.entry(text).or_default().push(number);
        }
        let mut built = BTreeMap::new();
        for (text, numbers) in claims_by_version {
            let sharing: Vec<&Claim> = numbers.iter().map(|&number| &claims[number]).collect();
            for (number, mut one) in numbers.into_iter().zip(self.of_version(&text, &sharing)) {
                let reported = self.reported(&claims[number]);
                if let Some(note) =
                    notes::on_namesakes(self.outline, self.language, reported, &text)
                {
                    one.add_note(note);
                }
                built.insert(number, one);
            }
        }
        built.into_values().collect()
    }

    /// Fails if the text cannot be built and loaded, whatever is to be called.
    pub fn load(&self) -> Result<(), String> {
        self.whole_or_trimmed(self.outline.text, &[], Problem::NextStates)
            .map(drop)
            .map_err(Failure::message)
    }

    /// What stands on the line that the report gives: the function, or the class that inherits it.
    fn reported(&self, claim: &Claim) -> &Definition<'_> {
        &self.outline.definitions[claim.heir.unwrap_or(claim.index)]
    }

    /// The function, with the class that it is to be called on as its owner.
    fn function(&self, claim: &Claim) -> Definition<'_> {
        let mut function = self.outline.definitions[claim.index].clone();
        if let Some(heir) = claim.heir {
            function.owner = self.outline.definitions[heir].label();
        }
        function
    }

    /// One for each of the claims that count in `text`.
    fn of_version(&self, text: &str, claims: &[&Claim]) -> Vec<Built> {
        // Asked for states, a driver passes any answer on as it is, if that compiles.
        let failure = match self.whole_or_trimmed(text, claims, Problem::NextStates) {
            Ok(built) => return built,
            Err(failure) => failure,
        };
        match (claims, failure) {
            ([claim], Failure::Build(why))
                if self.may_be_mended(claim) && self.fails_for_a_call(text) =>
            {
                vec![self.after_a_refused_call(text, claim, why)]
            }
            ([_, _, ..], _) if self.fails_for_a_call(text) => {
                claims.iter().flat_map(|&claim| self.of_version(text, &[claim])).collect()
            }
            (_, failure) => Built::errors(claims.len(), &failure.message()),
        }
    }

    /// Whether a refused call of it may end otherwise than in that error: a doubtful claim is
    /// dropped, and one of unknown problem is called again.
    fn may_be_mended(&self, claim: &Claim) -> bool {
        self.language.is_compiled() && (claim.is_doubtful || claim.problem.is_none())
    }

    /// Whether the text builds and loads without our calls, so that one of those is at fault. If it
    /// does so as it was written, the fault is ours too: in a call, or in what was blanked out for one.
    fn fails_for_a_call(&self, text: &str) -> bool {
        let as_written = self.outline.text;
        self.builds_without_calls(as_written)
            || text != as_written && self.builds_without_calls(text)
    }

    fn builds_without_calls(&self, text: &str) -> bool {
        self.whole_or_trimmed(text, &[], Problem::NextStates).is_ok()
    }

    /// A function of unknown problem that cannot be called for states may return a truth.
    fn after_a_refused_call(&self, text: &str, claim: &Claim, why: String) -> Built {
        if claim.problem.is_none()
            && let Ok(mut built) = self.whole_or_trimmed(text, &[claim], Problem::CanWin)
        {
            return built.remove(0);
        }
        Built::uncallable(claim, why)
    }

    /// A text that fails gets a second try without its tests and scaffold, and then a warning.
    /// `guess` is the problem for the claims that state none.
    fn whole_or_trimmed(
        &self,
        text: &str,
        claims: &[&Claim],
        guess: Problem,
    ) -> Result<Vec<Built>, Failure> {
        let failure = match self.build_and_load(text, claims, guess) {
            Ok(built) => return Ok(built),
            Err(failure) => failure,
        };
        let outline = &Outline::new(text, self.outline.first_line, self.language.syntax());
        let trimmed = edits::trimmed(outline);
        if trimmed.text == text {
            return Err(failure);
        }
        let mut built = self.build_and_load(&trimmed.text, claims, guess)?;
        let warning = notes::on_leaving_out(&trimmed.left_out, &failure.message());
        for program in built.iter_mut().flat_map(|built| &mut built.program) {
            program.warnings.push(warning.clone());
            program.is_incomplete = true;
        }
        Ok(built)
    }

    /// Builds `text` in a new scratch folder, with a driver that can call each claim, and loads each.
    fn build_and_load(
        &self,
        text: &str,
        claims: &[&Claim],
        guess: Problem,
    ) -> Result<Vec<Built>, Failure> {
        let toolchain = toolchain(self.language);
        // The blank lines give a block the line numbers of its page.
        let text = &("\n".repeat(self.outline.first_line - 1) + text);
        let extension = self.language.extensions()[0];
        let source = Source { path: self.path, text, extension, env: toolchain.env };
        let dir = BuildDir::new(source, self.limits).map_err(Failure::Load)?;

        let functions: Vec<Definition> = claims.iter().map(|claim| self.function(claim)).collect();
        let problems = claims.iter().map(|claim| claim.problem.unwrap_or(guess));
        let calls: Vec<Call> = functions.iter().zip(problems).collect();
        // The outline is that of the text as it was written. Edits keep every line where it was.
        let driver = (toolchain.build)(&dir, self.outline, &calls)
            .map_err(|error| Failure::Build(self.as_written(&error)))?;

        if claims.is_empty() {
            dir.load(loading::command(&driver, 0, None, guess), loading::NO_BOARD)
                .map_err(|error| Failure::Load(self.as_written(&error)))?;
        }
        let mut launches = Vec::new();
        for (number, (claim, &(function, problem))) in claims.iter().zip(&calls).enumerate() {
            let first_try = loading::command(&driver, number, Some(function), problem);
            let shown = loading::shown(&dir, first_try, claim.problem)
                .map_err(|error| Failure::Load(self.as_written(&error)))?;
            let command =
                loading::command(&driver, number, Some(function), claim.problem_after(shown));
            launches.push((shown, dir.driver_launch(command)));
        }

        let warnings = dir.warnings.into_inner();
        let scratch = Arc::new(dir.scratch);
        let mut built = Vec::new();
        for ((claim, function), (shown, launch)) in claims.iter().zip(&functions).zip(launches) {
            built.push(if shown == Shown::NoFunction {
                Built::uncallable(claim, self.not_found(function))
            } else {
                let _scratch = Some(Arc::clone(&scratch));
                let program =
                    Program { launch, warnings: warnings.clone(), is_incomplete: false, _scratch };
                Built { shown, program: Ok(program) }
            });
        }
        Ok(built)
    }

    /// `error` without what the toolchain added to the lines that it quotes.
    fn as_written(&self, error: &str) -> String {
        edits::without_added(error, toolchain(self.language).additions)
    }

    /// The likely reason why a driver found nothing to call.
    fn not_found(&self, function: &Definition) -> String {
        let lacks_self = self.language == Language::Python
            && !function.owner.is_empty()
            && matches!(each_parameter(&function.parameters)[..], [only] if !is_receiver(only));
        let cause = match function.kind {
            Kind::Function if lacks_self => "a method needs self as its first parameter".into(),
            Kind::Function if function.takes == Takes::Board => format!(
                "the one on line {} is hidden, left out, or replaced by a namesake once the file is loaded",
                function.line
            ),
            Kind::Function => format!("the one on line {} has other parameters", function.line),
            _ => format!(
                "the name on line {} holds no function, so name one with --entry",
                function.line
            ),
        };
        format!("found no function {} that takes just a board: {cause}", function.label())
    }
}

impl Built {
    /// Says something beside its verdict: as a warning, or under its error.
    pub fn add_note(&mut self, note: String) {
        match &mut self.program {
            Ok(program) => program.warnings.push(note),
            Err(error) => *error += &format!("\n{note}"),
        }
    }

    fn errors(count: usize, why: &str) -> Vec<Self> {
        (0..count).map(|_| Self { shown: Shown::Unclear, program: Err(why.into()) }).collect()
    }

    /// The text builds, but not with a call of `claim`. That drops a doubtful claim, and is an error
    /// for any other.
    fn uncallable(claim: &Claim, why: String) -> Self {
        Self {
            shown: if claim.is_doubtful { Shown::NoFunction } else { Shown::Unclear },
            program: Err(why),
        }
    }
}

impl Failure {
    fn message(self) -> String {
        let (Self::Build(message) | Self::Load(message)) = self;
        message
    }
}
