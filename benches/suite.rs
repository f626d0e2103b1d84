//! How many natural faults the default check catches.
//!
//! A fault that passes is set against a far larger search, on boards of its own.
//! It is a miss if that finds a legal board that it gets wrong, and is dropped otherwise.

#[path = "../tests/candidates/faults.rs"]
mod faults;
mod searches;

use faults::Fault;
use flip_game::gate::check::Check;
use flip_game::gate::closure::Closure;
use flip_game::gate::problem::{Answer, Problem};
use flip_game::gate::random::Random;
use flip_game::gate::scope::Scope;
use flip_game::gate::shapes::Shape;
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::time::Duration;

const SEARCHED: usize = 200_000;

fn is_caught(problem: Problem, solve: impl FnMut(&str) -> Answer) -> bool {
    let (scope, clock) = (&Scope::new(problem), &|| Duration::ZERO);
    let check = Check {
        name: "",
        scope,
        named: None,
        shrink_time: Duration::ZERO,
        clock,
        replay: &|_| None,
    };
    check.run(&mut Closure::new(solve), &0.into()).diagnosis().is_some()
}

fn legal_board(problem: Problem, random: &mut Random) -> String {
    let any = random.between(1..=problem.max_len());
    let len = random.pick(&[any, problem.max_len()]);
    let board = Shape::pick(random).draw(len, random).to_string();
    let too_long = "+".repeat(21);
    if problem == Problem::CanWin {
        board.replace(&too_long, &format!("{}-", &too_long[1..]))
    } else {
        board
    }
}

/// Prints a row for each family, and returns the faults that were missed.
fn measure<T: PartialEq>(
    problem: Problem,
    faults: &[Fault<T>],
    right: fn(&str) -> T,
    answer: fn(&str, T) -> Answer,
) -> Vec<String> {
    let try_out = |fault: &Fault<T>| {
        let mut solve = (fault.make)();
        if is_caught(problem, |board| answer(board, solve(board))) {
            return Some(true);
        }
        let (mut solve, mut random) = ((fault.make)(), Random::new(293, 1 << 40));
        let mut boards = (0..SEARCHED).map(|_| legal_board(problem, &mut random));
        boards.any(|board| solve(&board) != right(&board)).then_some(false)
    };
    let results: Vec<Option<bool>> = faults.par_iter().map(try_out).collect();
    let (mut families, mut missed) = (BTreeMap::<_, [usize; 3]>::new(), Vec::new());
    for (fault, result) in faults.iter().zip(results) {
        let [made, wrong, caught] = families.entry(fault.family).or_default();
        *made += 1;
        *wrong += usize::from(result.is_some());
        *caught += usize::from(result == Some(true));
        match result {
            Some(true) => {}
            Some(false) => {
                missed.push(format!("{}, {}: {}", problem.name(), fault.family, fault.name))
            }
            None => {
                eprintln!("dropped as right: {}, {}: {}", problem.name(), fault.family, fault.name)
            }
        }
    }
    for (family, [made, wrong, caught]) in families {
        println!("| {} | {family} | {made} | {wrong} | {caught} |", problem.name());
    }
    missed
}

fn states(board: &str, moves: Vec<usize>) -> Answer {
    let flip = |at: usize| {
        [board.get(..at).unwrap_or(board), "--", board.get(at + 2..).unwrap_or("")].concat()
    };
    Answer::States(moves.into_iter().map(flip).collect())
}

/// `cargo bench -- suite PART...` runs just those of `closures`, `tuning`, `fresh` and `busy`.
fn main() {
    let filters: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |part: &str| filters.len() < 2 || filters.iter().any(|word| word == part);
    if filters.first().is_some_and(|first| first != "suite") {
        return;
    }
    if is_wanted("closures") {
        measure_closures();
    }
    searches::measure(is_wanted);
}

fn measure_closures() {
    println!("| problem | family | generated | wrong | caught |\n|---|---|---|---|---|");
    let mut missed = measure(Problem::NextStates, &faults::of_next_states(), faults::moves, states);
    missed.extend(measure(Problem::CanWin, &faults::of_can_win(), faults::wins, |_, wins| {
        Answer::Wins(wins)
    }));
    assert!(missed.is_empty(), "the default check passes:\n{}", missed.join("\n"));
}
