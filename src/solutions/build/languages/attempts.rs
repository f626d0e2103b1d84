//! Builds that are tried again.
//!
//! A solution may be pasted from LeetCode or be part of a project, and often only the compiler can
//! tell which. So a toolchain makes a first attempt, and has an ordered list of remedies for it.

/// Given an attempt and its error, the attempt to make next, if this remedy is for that error.
/// It must take a step that it cannot take for ever.
pub type Remedy<Attempt> = fn(&Attempt, &str) -> Option<Attempt>;

/// Builds until an attempt succeeds or no remedy is left, and then gives the last error.
pub fn with_remedies<Attempt>(
    mut attempt: Attempt,
    remedies: &[Remedy<Attempt>],
    build: impl Fn(&Attempt) -> Result<(), String>,
) -> Result<(), String> {
    loop {
        let Err(error) = build(&attempt) else { return Ok(()) };
        match remedies.iter().find_map(|remedy| remedy(&attempt, &error)) {
            Some(next) => attempt = next,
            None => return Err(error),
        }
    }
}

/// For attempts that do not depend on the error: builds each in turn, until one succeeds. If none
/// does, the error is that of the first, which is the usual way to build.
pub fn first_that_builds<Attempt, Built>(
    attempts: impl IntoIterator<Item = Attempt>,
    build: impl Fn(Attempt) -> Result<Built, String>,
) -> Result<Built, String> {
    let mut first_error = None;
    for attempt in attempts {
        match build(attempt) {
            Ok(built) => return Ok(built),
            Err(error) => first_error.get_or_insert(error),
        };
    }
    Err(first_error.expect("there is an attempt"))
}
