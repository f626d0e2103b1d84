//! How soon a campaign meets each planted rare fault, beside uniform random boards.
//!
//! Both run on one thread against the same closure, and the clock stops before shrinking.

#[path = "../tests/candidates/rare.rs"]
#[expect(dead_code, reason = "nothing is shrunk here")]
mod rare;

use flip_game::Board;
use flip_game::gate::campaign::{Campaign, End};
use flip_game::gate::check::Check;
use flip_game::gate::closure::Closure;
use flip_game::gate::problem::{Answer, Problem};
use flip_game::gate::random::Random;
use flip_game::gate::scope::Scope;
use flip_game::gate::shapes::Shape;
use flip_game::gate::suite::fresh;
use std::sync::atomic::AtomicU64;
use std::time::{Duration, Instant};

const SEEDS: u64 = 5;
const LIMIT: Duration = Duration::from_secs(3);

/// Any length as likely as the next, and a fair coin for each cell.
fn uniform(scope: &Scope, index: u64) -> Vec<Board> {
    let random = &mut Random::new(scope.seed, index);
    (0..100).map(|_| Shape::Coins(32).draw(random.between(scope.lens()), random)).collect()
}

fn row(fault: &rare::Rare, boards: fn(&Scope, u64) -> Vec<Board>) -> String {
    let find = |seed| {
        let scope = &Scope { seed, max_len: fault.max_len, ..Scope::new(Problem::NextStates) };
        let (start, struck) = (Instant::now(), std::sync::OnceLock::new());
        let solve = |text: &str| {
            let board: Board = text.parse().unwrap();
            if !(fault.strikes)(&board) {
                return scope.problem.expected(&board);
            }
            struck.get_or_init(|| start.elapsed());
            Answer::States(vec!["struck".into()])
        };
        let campaign = Campaign {
            check: Check {
                name: fault.name,
                scope,
                named: None,
                shrink_time: Duration::ZERO,
                clock: &|| start.elapsed(),
                replay: &|_| None,
            },
            batch: &|index| boards(scope, index),
            end: &|| (start.elapsed() > LIMIT).then_some(End::TimeIsUp),
            max_cases: None,
            cases: &AtomicU64::new(0),
        };
        let outcome = campaign.run(&mut [Closure::new(solve)]);
        assert_eq!(outcome.diagnosis().is_some(), struck.get().is_some());
        struck.get().map(|&time| (time, outcome.cases))
    };
    let mut finds: Vec<_> = (0..SEEDS).filter_map(find).collect();
    finds.sort();
    match finds.get(SEEDS as usize / 2) {
        Some((time, boards)) => format!("{}/{SEEDS}: {time:.1?}, {boards} boards", finds.len()),
        None => format!("{}/{SEEDS}", finds.len()),
    }
}

fn main() {
    if std::env::args().skip(1).any(|filter| !filter.starts_with('-') && filter != "campaign") {
        return;
    }
    println!("| fault | --max-len | flip-game fuzz | uniform |\n|---|---|---|---|");
    for fault in &rare::RARE {
        println!(
            "| {} | {} | {} | {} |",
            fault.name,
            fault.max_len,
            row(fault, fresh::batch),
            row(fault, uniform)
        );
    }
}
