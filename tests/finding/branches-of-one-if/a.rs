#[cfg(flip_game_never_set)]
fn can_win(s: &str) -> bool {
    s.is_empty()
}

#[cfg(not(flip_game_never_set))]
fn can_win(s: &str) -> bool {
    (1..s.len()).any(|at| &s[at - 1..=at] == "++" && !can_win(&[&s[..at - 1], "--", &s[at + 1..]].concat()))
}
