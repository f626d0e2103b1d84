//! The solutions in one source file or code block, each built and ready to run.

use super::build_dir::{BuildDir, Source};
use super::choose::{self, Approach};
use super::edits;
use super::evidence::{self, Origin};
use super::found::{Found, Program, Solution};
use super::language::{Function, Language, Redefinition, label};
use super::names::{self, Likeness, PROBLEMS};
use super::outline::{Definition, Kind, Outline};
use super::request::Request;
use crate::gate::problem::Problem;
use crate::gate::report::{Reason, Skip};
use std::collections::BTreeMap;
use std::sync::Arc;

const FURTHER: &str = "is a further approach: --all checks it";

pub struct Code<'a> {
    pub outline: &'a Outline<'a>,
    pub language: &'static Language,
    pub origin: Origin<'a>,
    pub request: &'a Request,
}

/// A version of the text to build, and the definitions that it is built for.
struct Version<'a> {
    text: &'a str,
    wanted: &'a [&'a Definition<'a>],
    /// Definitions that other versions are for, or that are no solutions.
    unwanted_lines: &'a [usize],
}

impl Code<'_> {
    pub fn find(&self) -> Found {
        let Self { outline, origin, request, .. } = *self;
        let (mut wanted, mut dismissals) = (Vec::new(), Vec::new());
        for definition in
            outline.callables().filter(|definition| request.wants(definition.name).is_some())
        {
            match evidence::against(definition, outline, origin, request) {
                Some(skip) => dismissals.push(skip),
                None if request.line.is_some_and(|line| line != definition.line) => {}
                None => wanted.push(definition),
            }
        }
        let mut found = Found::default();
        let versions = self.versions(&wanted, &mut found.skips);
        for (text, own) in &versions {
            let others = wanted.iter().filter(|other| own.iter().all(|own| own.line != other.line));
            let dismissed = dismissals.iter().filter_map(|skip| skip.line);
            let mut unwanted_lines: Vec<_> =
                others.map(|other| other.line).chain(dismissed).collect();
            unwanted_lines.retain(|&line| own.iter().all(|own| own.line != line));
            let text = text.as_deref().unwrap_or(outline.text);
            found.extend(self.in_version(&Version {
                text,
                wanted: own,
                unwanted_lines: &unwanted_lines,
            }));
        }
        let may_hide_one = outline.is_unclosed && request.line.is_none();
        if wanted.is_empty()
            && (may_hide_one || evidence::allows_any_name(outline, origin, request))
        {
            found =
                self.in_version(&Version { text: outline.text, wanted: &[], unwanted_lines: &[] });
        }
        if found.solutions.is_empty() && found.skips.is_empty() {
            let weightiest =
                dismissals.into_iter().min_by_key(|skip| skip.reason != Reason::Unchecked);
            found.skips.push(
                weightiest.unwrap_or_else(|| evidence::of_nothing_found(outline, origin, request)),
            );
        }
        found
    }

    /// The edited texts to build, with `None` for the text as it is. A definition that a later
    /// one replaces is a further approach.
    fn versions<'d>(
        &self,
        wanted: &[&'d Definition<'d>],
        skips: &mut Vec<Skip>,
    ) -> BTreeMap<Option<String>, Vec<&'d Definition<'d>>> {
        let mut versions: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (index, &definition) in wanted.iter().enumerate() {
            let replaces = |later: &&Definition| {
                (later.name, &later.owner) == (definition.name, &definition.owner)
            };
            let is_replaced = self.language.redefinition == Redefinition::Replaces
                && wanted[index + 1..].iter().any(replaces);
            // Neither `canWin = None` nor `canWin = cache(canWin)` makes a second approach.
            let wraps = |later: &&Definition| {
                let uses = self.outline.tokens[later.span.clone()]
                    .iter()
                    .filter(|token| token.text == later.name);
                replaces(later) && later.kind == Kind::Binding && uses.count() > 1
            };
            if is_replaced
                && (definition.kind == Kind::Binding || wanted[index + 1..].iter().any(wraps))
            {
                continue;
            }
            if is_replaced && !self.request.all {
                let message = format!("{} {FURTHER}", label(&definition.owner, definition.name));
                skips.push(self.origin.skip(Some(definition.line), Reason::Unchecked, message));
            } else {
                let text = edits::isolating(self.outline, self.language, definition);
                versions.entry(text).or_default().push(definition);
            }
        }
        versions
    }

    /// A text that cannot be built gets a second try without its tests and scaffold.
    fn in_version(&self, version: &Version) -> Found {
        let missing = self.language.optional_tools.iter().find_map(|tool| tool.find().err());
        if let Some(message) = missing.filter(|_| !self.origin.is_named) {
            let line = version.wanted.first().map(|definition| definition.line);
            return self.origin.skip(line, Reason::Unchecked, message).into();
        }
        let outline = &Outline::new(version.text, &self.language.syntax);
        let built = self.build(version, outline).or_else(|error| {
            let text = &edits::trimmed(outline, self.language);
            if text == version.text {
                Err(error)
            } else {
                self.build(&Version { text, ..*version }, outline)
            }
        });
        built.unwrap_or_else(|why| {
            let mut solutions: Vec<_> = PROBLEMS
                .into_iter()
                .filter_map(|problem| {
                    let definition = self.best_for(problem, version.wanted)?;
                    let entry = Some((label(&definition.owner, definition.name), definition.line));
                    Some(Solution { problem, entry, program: Err(why.clone()) })
                })
                .collect();
            if solutions.is_empty() {
                solutions.push(Solution::broken(self.likely_problem(), why));
            }
            Found { solutions, skips: Vec::new() }
        })
    }

    fn build(&self, version: &Version, outline: &Outline) -> Result<Found, String> {
        let dir = self.build_dir(version.text)?;
        let functions = (self.language.functions)(&dir)?;
        let mut approaches = choose::by_name(&functions, outline, self.request);
        approaches.retain(|approach| !version.unwanted_lines.contains(&approach.line));
        let has_no_entry = version.wanted.iter().all(|definition| !self.is_exact(definition));
        if approaches.is_empty()
            && has_no_entry
            && evidence::allows_any_name(outline, self.origin, self.request)
        {
            approaches =
                choose::by_signature(&functions, outline, self.request, self.likely_problem());
        }
        let mut found = self.not_listed(version, &approaches, &functions);
        let (chosen, further): (Vec<_>, Vec<_>) =
            approaches.into_iter().partition(|approach| approach.is_default || self.request.all);
        for approach in &further {
            let message = format!("{} {FURTHER}", approach.function.label());
            found.skips.push(self.origin.skip(Some(approach.line), Reason::Unchecked, message));
        }
        if chosen.is_empty() {
            return Ok(found);
        }
        let programs = match self.programs(dir, &chosen) {
            Ok(programs) => programs.into_iter().map(Ok).collect(),
            Err(why) if chosen.len() == 1 => return Err(why),
            // One function that cannot be called must not take the others with it.
            Err(why) => {
                let alone = |approach| {
                    let dir = self.build_dir(version.text)?;
                    (self.language.functions)(&dir)?;
                    Ok(self.programs(dir, approach)?.remove(0))
                };
                let programs: Vec<Result<Program, String>> = chosen.chunks(1).map(alone).collect();
                if programs.iter().all(Result::is_err) {
                    return Err(why);
                }
                programs
            }
        };
        for (approach, mut program) in chosen.iter().zip(programs) {
            let passed_over: Vec<_> = further
                .iter()
                .filter(|other| other.problem == approach.problem)
                .map(|other| other.function.label())
                .collect();
            let entry = approach.function.label();
            if let Ok(program) = &mut program
                && !passed_over.is_empty()
            {
                program
                    .warnings
                    .push(format!("checked {entry}, but not {}", passed_over.join(", ")));
            }
            found.solutions.push(Solution {
                problem: approach.problem,
                entry: Some((entry, approach.line)),
                program,
            });
        }
        Ok(found)
    }

    fn build_dir<'t>(&'t self, text: &'t str) -> Result<BuildDir<'t>, String> {
        let (path, language) = (self.origin.path, self.language);
        let source = Source { path, text, extension: language.extensions[0], env: language.env };
        BuildDir::new(source, self.request.limits)
    }

    fn programs(&self, dir: BuildDir, approaches: &[Approach]) -> Result<Vec<Program>, String> {
        let calls: Vec<_> =
            approaches.iter().map(|approach| (approach.function, approach.problem)).collect();
        let commands = (self.language.commands)(&dir, &calls)?;
        let launches: Vec<_> = commands.into_iter().map(|argv| dir.driver_launch(argv)).collect();
        let (warnings, scratch) = (dir.warnings.into_inner(), Arc::new(dir.scratch));
        let program = |launch| Program {
            launch,
            warnings: warnings.clone(),
            _scratch: Some(Arc::clone(&scratch)),
        };
        Ok(launches.into_iter().map(program).collect())
    }

    /// Accounts for each problem that a definition was wanted for, and no listed function serves.
    fn not_listed(
        &self,
        version: &Version,
        approaches: &[Approach],
        functions: &[Function],
    ) -> Found {
        let mut found = Found::default();
        for problem in PROBLEMS
            .into_iter()
            .filter(|&problem| approaches.iter().all(|approach| approach.problem != problem))
        {
            let Some(definition) = self.best_for(problem, version.wanted) else { continue };
            let (name, line) = (definition.name, Some(definition.line));
            if self.is_entry(definition) && version.unwanted_lines.is_empty() {
                let entry = self.request.entry.as_deref().unwrap_or(name);
                let labels: Vec<_> = functions.iter().map(Function::label).collect();
                let cause = match definition.parameters[..] {
                    _ if self.request.entry.is_some() => {
                        format!("choose from: {}", labels.join(", "))
                    }
                    [only] | [only, ":", _] if only != "self" && !definition.owner.is_empty() => {
                        "a method needs self as its first parameter".into()
                    }
                    _ => format!(
                        "the one on line {} takes ({})",
                        definition.line,
                        definition.parameters.join(" ")
                    ),
                };
                let why = format!("found no function {entry} that takes just a board: {cause}");
                found.solutions.push(Solution::broken(problem, why));
            } else if definition.kind == Kind::Binding {
                found.skips.push(self.origin.skip(
                    line,
                    Reason::Other,
                    format!("{name} is no function of a board"),
                ));
            } else if approaches.is_empty() {
                found.skips.push(self.origin.skip(
                    line,
                    Reason::Unchecked,
                    format!("{name} cannot be called with just a board"),
                ));
            }
        }
        found
    }

    fn is_exact(&self, definition: &Definition) -> bool {
        self.request.wants(definition.name).is_some_and(|(_, likeness)| likeness == Likeness::Exact)
    }

    /// Whether it is surely meant as the entry.
    fn is_entry(&self, definition: &Definition) -> bool {
        self.is_exact(definition) && definition.kind == Kind::Function && !definition.is_local
    }

    fn best_for<'d>(
        &self,
        problem: Problem,
        wanted: &[&'d Definition<'d>],
    ) -> Option<&'d Definition<'d>> {
        let is_for_it = |definition: &&Definition| {
            self.request.wants(definition.name).is_some_and(|(own, _)| own == problem)
        };
        wanted.iter().copied().filter(is_for_it).min_by_key(|definition| !self.is_entry(definition))
    }

    fn likely_problem(&self) -> Problem {
        let of_path = names::game_path(self.origin.path).map(|game| game.problem);
        self.request.problem.or(of_path).unwrap_or(self.request.default_problem())
    }
}
