//! A small file of cases, for tests that cannot run the gate.

use super::problem::Problem;
use serde_json::json;

/// The file, with one case a line. `hard` adds cases that minimax cannot finish.
pub fn render(problem: Problem, hard: bool) -> String {
    let suite = problem.suite();
    let witnesses = (suite.mistakes)()
        .into_iter()
        .filter_map(|mistake| mistake.vector.map(|(id, board)| (id.into(), board, mistake.hint)));
    let lines: Vec<String> = witnesses
        .chain((suite.vectors)(hard))
        .map(|(id, board, catches)| {
            let answer = problem.confirmed(&board).to_json();
            json!({ "id": id, "board": board.as_str(), "answer": answer, "catches": catches })
                .to_string()
        })
        .collect();
    format!(
        "{{\"version\":1,\"problem\":\"{}\",\"cases\":[\n{}\n]}}\n",
        problem.name(),
        lines.join(",\n")
    )
}
