//! What becomes of each definition. The first rule that applies decides.
//!
//! Only a fact gives `Other`. A guess may keep code from being run, and then gives `Unchecked`.

use super::code::Code;
use super::recognise::Survey;
use crate::gate::problem::Problem;
use crate::solutions::read::calls;
use crate::solutions::read::names;
use crate::solutions::read::outline::{Definition, Kind};
use crate::solutions::read::signature::{Gives, Takes};
use Fate::{Checked, Helper, Other, Unchecked};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Checked,
    Helper,
    Other,
    Unchecked,
}

pub struct Rule {
    pub name: &'static str,
    applies: fn(&Case) -> bool,
    pub fate: Fate,
    /// What is said of the definition. `{takes}` stands for its parameters, and `{tool}` for what
    /// is missing.
    why: &'static str,
}

const fn rule(
    name: &'static str,
    applies: fn(&Case) -> bool,
    fate: Fate,
    why: &'static str,
) -> Rule {
    Rule { name, applies, fate, why }
}

#[rustfmt::skip]
pub const RULES: [Rule; 17] = [
    rule("other problem",    is_for_the_other_problem, Other,     "is not for the problem that was asked"),
    rule("not chosen",       is_not_chosen,            Unchecked, "is not named by --entry"),
    rule("page",             is_in_an_unwanted_page,   Unchecked, "is in a code block of a page: --all checks it"),
    rule("no toolchain",     lacks_its_toolchain,      Unchecked, "cannot be built: {tool}"),
    rule("further approach", is_a_further_approach,    Unchecked, "is a further approach: --all checks it"),
    rule("solution",         is_a_solution,            Checked,   "is a solution"),
    rule("helper",           serves_a_solution,        Helper,    "is a part of a solution"),
    rule("test",             is_a_test,                Other,     "is a test"),
    rule("no body",          has_no_body,              Other,     "has no body"),
    rule("variable",         is_a_variable,            Other,     "is a variable"),
    rule("extra parameters", may_need_other_arguments, Unchecked, "takes ({takes}), and not just a board"),
    rule("no board",         takes_no_board,           Other,     "takes ({takes}), and not one string"),
    rule("no answer",        gives_no_answer,          Other,     "returns neither states nor a truth"),
    rule("local",            is_local,                 Other,     "is inside another function"),
    rule("other puzzle",     is_another_puzzles,       Unchecked, "may be about another game: --entry checks it"),
    rule("other topic",      is_off_the_topic,         Other,     "is in a file that is not about the game"),
    rule("unknown name",     |_| true,                 Unchecked, "may be a solution: --entry checks it"),
];

/// One definition, with its fate.
pub struct Fated<'a> {
    pub definition: &'a Definition<'a>,
    pub rule: &'static Rule,
    /// The problem that it solves, if it is a solution.
    pub problem: Option<Problem>,
}

impl Fated<'_> {
    /// A sentence about it.
    pub fn why(&self, code: &Code) -> String {
        let why = self.rule.why;
        let why = if why.contains("{tool}") {
            why.replace("{tool}", &code.missing_tool().unwrap_or_default())
        } else if why.contains("{takes}") {
            why.replace("{takes}", &self.definition.parameter_list())
        } else {
            why.into()
        };
        format!("{} {why}", self.definition.label())
    }
}

/// One for each function of the text, in its order.
pub fn of_each<'a>(code: &'a Code<'a>) -> Vec<Fated<'a>> {
    let survey = &Survey::new(code);
    survey.load_bindings();
    let fated = |(index, own): (usize, &'a Definition<'a>)| {
        let case = Case { survey, code, index, own };
        let rule = RULES.iter().find(|rule| (rule.applies)(&case)).expect("the last one applies");
        Fated { definition: own, rule, problem: survey.solves[index] }
    };
    code.outline.callables().map(fated).collect()
}

struct Case<'a> {
    survey: &'a Survey<'a>,
    code: &'a Code<'a>,
    index: usize,
    own: &'a Definition<'a>,
}

fn is_a_solution(case: &Case) -> bool {
    case.survey.solves[case.index].is_some()
}

fn is_for_the_other_problem(case: &Case) -> bool {
    let solved = case.survey.solves[case.index].or(case.survey.known_kind(case.index));
    solved.zip(case.code.request.problem).is_some_and(|(solved, asked)| solved != asked)
}

fn is_not_chosen(case: &Case) -> bool {
    let has_entries = !case.code.request.entries.is_empty();
    is_a_solution(case) && has_entries && !case.survey.is_chosen[case.index]
}

fn is_in_an_unwanted_page(case: &Case) -> bool {
    is_a_solution(case) && case.code.is_unwanted_page()
}

fn lacks_its_toolchain(case: &Case) -> bool {
    is_a_solution(case) && case.code.missing_tool().is_some()
}

fn is_a_further_approach(case: &Case) -> bool {
    is_a_solution(case) && !case.code.request.all && case.survey.is_further(case.index)
}

/// A solution calls it or holds it, or it only hands its board on to a solution.
fn serves_a_solution(Case { survey, code, index, own }: &Case) -> bool {
    let calls_a_solution = survey.callees[*index].iter().any(|&at| survey.solves[at].is_some());
    survey.is_reached[*index]
        || own.outermost_function.is_some_and(|outer| survey.is_reached[outer])
        || calls_a_solution && calls::only_forwards(code.outline, own)
}

/// A test's file may hold a solution too, but only under an entry's name.
fn is_a_test(Case { survey, own, .. }: &Case) -> bool {
    own.is_test || survey.is_a_tests_file && !names::is_like_an_entry(own.name)
}

fn has_no_body(case: &Case) -> bool {
    !case.own.has_body
}

fn is_a_variable(case: &Case) -> bool {
    case.survey.is_a_variable(case.index)
}

/// It has an entry's name, or it looks for pluses in its first parameter.
fn may_need_other_arguments(Case { survey, code, own, .. }: &Case) -> bool {
    let has_the_name = names::is_like_an_entry(own.name) && survey.shows_the_game;
    let seeks_pluses = survey.is_about_the_game && code.outline.spells(&own.span, "+");
    own.gives != Gives::NoAnswer
        && match own.takes {
            Takes::More => has_the_name || seeks_pluses,
            Takes::NoString => has_the_name,
            Takes::Maybe => (has_the_name || seeks_pluses) && own.kind == Kind::Function,
            Takes::Board | Takes::Numbers => false,
        }
}

/// A type of the file's own is no string, unless the rule before has found a sign that it is.
fn takes_no_board(Case { own, .. }: &Case) -> bool {
    own.takes != Takes::Board && own.kind == Kind::Function
}

/// Nothing outside can call it, and its outer function has a fate of its own.
fn is_local(Case { code, own, .. }: &Case) -> bool {
    own.is_local() && !names::is_like_an_entry(own.name) && !code.outline.spells(&own.span, "+")
}

fn gives_no_answer(case: &Case) -> bool {
    case.own.gives == Gives::NoAnswer
}

fn is_another_puzzles(case: &Case) -> bool {
    !case.survey.shows_the_game && names::is_like_an_entry(case.own.name)
}

fn is_off_the_topic(case: &Case) -> bool {
    !case.survey.is_about_the_game
}
