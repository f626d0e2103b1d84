//! The `flip-game` binary.

#![forbid(unsafe_code)]

fn main() -> std::process::ExitCode {
    flip_game::cli::main()
}
