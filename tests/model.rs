//! The Lean model, compiled, beside the library. No judge stands between them. `.ci/proofs` runs this.

use flip_game::gate::random::Random;
use flip_game::gate::shapes::{Shape, every_board, joined, lone_run, pluses};
use flip_game::{Board, oracle};

/// The model's line for each board, which must be `expected`.
fn compare(definitions: &str, boards: &[Board], expected: fn(&Board) -> String) {
    let model =
        std::env::var_os("FLIP_GAME_MODEL").expect("FLIP_GAME_MODEL names the compiled model");
    let input: String = boards.iter().map(|board| format!("{board}\n")).collect();
    let output =
        assert_cmd::Command::new(model).args([definitions, "all"]).write_stdin(input).unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    assert_eq!(lines.lines().count(), boards.len());
    for (board, line) in boards.iter().zip(lines.lines()) {
        assert!(
            line == expected(board),
            "the model and the library differ on {} cells: {board:.300}",
            board.len()
        );
    }
}

#[test]
fn the_model_of_the_rules_is_the_oracle() {
    compare("rules", &Vec::from_iter(every_board(0..=12)), |board| {
        let states = oracle::next_states(board.as_str());
        format!("{} {}", format!("{states:?}").replace(' ', ""), oracle::can_win(board.as_str()))
    });
}

#[test]
fn the_model_of_the_fast_code_has_the_librarys_moves_count_value_and_winning_moves() {
    let random = &mut Random::new(293, 0);
    let mut boards = Vec::from_iter(every_board(0..=12));
    for len in (13..400).chain([1025, 2049, 127 * 64, 128 * 64 + 1, (1 << 16) + 66]) {
        boards.extend([pluses(len), lone_run(len, len - 3..len), joined(&vec![2; len / 3])]);
        boards.extend((0..3).map(|_| Shape::pick(random).draw(len, random)));
    }
    compare("fast", &boards, |board| {
        let mut folded = Vec::new();
        board.moves().for_each(|at| folded.push(at));
        let mut moves = board.moves();
        let lists = [
            std::iter::from_fn(|| moves.next()).collect(),
            folded,
            board.winning_moves().collect(),
        ];
        let lists = lists.map(|list| format!("{list:?}").replace(' ', "")).join(" ");
        format!("{lists} {} {}", board.count_moves(), board.grundy())
    });
}
