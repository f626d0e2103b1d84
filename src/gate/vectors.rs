//! A small file of cases, for tests that cannot run the gate.

use super::problem::Problem;
use super::suite::Vector;
use serde_json::json;

/// The file, with one case a line. `hard` adds cases that minimax cannot finish.
pub fn render(problem: Problem, hard: bool) -> String {
    let suite = problem.suite();
    let witnesses = (suite.mistakes)().into_iter().filter_map(|mistake| {
        let (id, board) = mistake.vector?;
        Some(Vector::new(id, board, mistake.hint))
    });
    let vectors = witnesses.chain((suite.vectors)(hard));
    let lines: Vec<String> = vectors.map(|vector| line(problem, vector)).collect();
    format!(
        "{{\"version\":1,\"problem\":\"{}\",\"cases\":[\n{}\n]}}\n",
        problem.name(),
        lines.join(",\n")
    )
}

fn line(problem: Problem, Vector { id, board, catches }: Vector) -> String {
    let answer = problem.confirmed(&board).to_json();
    json!({ "id": id, "board": board.as_str(), "answer": answer, "catches": catches }).to_string()
}
