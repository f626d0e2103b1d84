//! Builds the claims of one text, and sees what each of them is.

use super::build_dir::{BuildDir, Source};
use super::languages::toolchain;
use super::toolchain::Call;
use super::{edits, notes};
use crate::gate::problem::Problem;
use crate::runner::process::{Launch, Limits};
use crate::solutions::find::rules::claims::{Claim, Shown};
use crate::solutions::read::languages::Language;
use crate::solutions::read::outline::{Definition, Kind, Outline};
use crate::solutions::read::signature::{Takes, each_parameter, is_receiver};
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use tempfile::TempDir;

/// What a driver answers, in place of its blank line, when it finds no function to call.
const NO_FUNCTION: &str = "no function";

/// The board whose answer says which problem a function solves, as a driver reads it.
const FIRST_BOARD: &str = "\"++++\"\n";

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

pub struct Built {
    pub shown: Shown,
    pub program: Result<Program, String>,
}

enum Failure {
    /// A compiler refused the text, or one of the calls in it.
    Build(String),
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
        let mut versions: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (number, claim) in claims.iter().enumerate() {
            let text = versions::isolating(self.outline, self.language, self.reported(claim));
            versions
                .entry(text.unwrap_or_else(|| self.outline.text.into()))
                .or_default()
                .push(number);
        }
        let mut built = BTreeMap::new();
        for (text, numbers) in versions {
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
        self.build(self.outline.text, &[], Problem::NextStates).map(drop).map_err(Failure::message)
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

    fn of_version(&self, text: &str, claims: &[&Claim]) -> Vec<Built> {
        // Asked for states, a driver passes any answer on as it is, if that compiles.
        let why = match self.build(text, claims, Problem::NextStates) {
            Ok(built) => return built,
            Err(Failure::Build(why)) if self.may_fail_for_a_call(text, claims) => why,
            Err(failure) => return Built::errors(claims.len(), &failure.message()),
        };
        match claims {
            [claim] => vec![self.after_a_refused_call(text, claim, why)],
            _ => claims.chunks(1).flat_map(|alone| self.of_version(text, alone)).collect(),
        }
    }

    /// Whether the text builds without the calls, where knowing that would change anything.
    fn may_fail_for_a_call(&self, text: &str, claims: &[&Claim]) -> bool {
        let builds = |text| self.build(text, &[], Problem::NextStates).is_ok();
        let is_plain = matches!(claims, [claim] if !claim.is_doubtful && claim.problem.is_some());
        self.language.is_compiled()
            && !is_plain
            && (builds(self.outline.text) || text != self.outline.text && builds(text))
    }

    fn after_a_refused_call(&self, text: &str, claim: &Claim, why: String) -> Built {
        if claim.problem.is_none()
            && let Ok(mut built) = self.build(text, &[claim], Problem::CanWin)
        {
            return built.remove(0);
        }
        Built::uncallable(claim, why)
    }

    /// A text that fails gets a second try without its tests and scaffold. `guess` is the problem
    /// for the claims that state none.
    fn build(&self, text: &str, claims: &[&Claim], guess: Problem) -> Result<Vec<Built>, Failure> {
        let failure = match self.attempt(text, claims, guess) {
            Ok(built) => return Ok(built),
            Err(failure) => failure,
        };
        let outline = &Outline::new(text, self.outline.first_line, self.language.syntax());
        let trimmed = edits::trimmed(outline);
        if trimmed.text == text {
            return Err(failure);
        }
        let mut built = self.attempt(&trimmed.text, claims, guess)?;
        let warning = notes::on_leaving_out(&trimmed.left_out, &failure.message());
        for program in built.iter_mut().flat_map(|built| &mut built.program) {
            program.warnings.push(warning.clone());
            program.is_incomplete = true;
        }
        Ok(built)
    }

    fn attempt(
        &self,
        text: &str,
        claims: &[&Claim],
        guess: Problem,
    ) -> Result<Vec<Built>, Failure> {
        let toolchain = toolchain(self.language);
        let as_written = |error: String| edits::without_added(&error, toolchain.additions);
        // The blank lines give a block the line numbers of its page.
        let text = &("\n".repeat(self.outline.first_line - 1) + text);
        let extension = self.language.extensions()[0];
        let source = Source { path: self.path, text, extension, env: toolchain.env };
        let dir = BuildDir::new(source, self.limits).map_err(Failure::Load)?;
        let functions: Vec<Definition> = claims.iter().map(|claim| self.function(claim)).collect();
        let problems = claims.iter().map(|claim| claim.problem.unwrap_or(guess));
        let calls: Vec<Call> = functions.iter().zip(problems).collect();
        let driver = (toolchain.build)(&dir, self.outline, &calls)
            .map_err(as_written)
            .map_err(Failure::Build)?;
        let command = |number: usize, problem: Problem| {
            let (owner, name) = calls
                .get(number)
                .map_or(("", ""), |(function, _)| (&function.owner, function.name));
            let args = [&number.to_string(), problem.name(), owner, name].map(Into::into);
            [&driver[..], &args].concat()
        };
        let load = |argv| dir.load(argv, "").map_err(as_written).map_err(Failure::Load);
        if claims.is_empty() {
            load(command(0, guess))?;
        }
        let mut launches = Vec::new();
        for (number, claim) in claims.iter().enumerate() {
            let argv = command(number, calls[number].1);
            let shown = match claim.problem {
                _ if load(argv.clone())?.trim() == NO_FUNCTION => Shown::NoFunction,
                Some(problem) => Shown::Ready(problem),
                None => {
                    dir.load(argv, FIRST_BOARD).map_or(Shown::Unclear, |answer| kind_of(&answer))
                }
            };
            launches.push((shown, dir.driver_launch(command(number, claim.problem_after(shown)))));
        }
        let warnings = dir.warnings.into_inner();
        let scratch = Some(Arc::new(dir.scratch));
        let built = |(claim, (shown, launch)): (&&Claim, _)| match shown {
            Shown::NoFunction => Built::uncallable(claim, self.not_found(&self.function(claim))),
            _ => Built {
                shown,
                program: Ok(Program {
                    launch,
                    warnings: warnings.clone(),
                    is_incomplete: false,
                    _scratch: scratch.clone(),
                }),
            },
        };
        Ok(claims.iter().zip(launches).map(built).collect())
    }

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

fn kind_of(answer: &str) -> Shown {
    match serde_json::from_str(answer) {
        Ok(Value::Bool(_)) => Shown::Ready(Problem::CanWin),
        Ok(Value::Array(states)) if states.iter().all(Value::is_string) => {
            Shown::Ready(Problem::NextStates)
        }
        _ => Shown::Unclear,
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

    /// The text builds, but not with a call of `claim`.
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
