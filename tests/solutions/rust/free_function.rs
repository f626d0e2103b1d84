// expect: pass
#![allow(unused)]
use std::collections::HashSet;

fn flips<'a>(s: &'a str) -> Vec<String> {
    let brace = '}';
    (1..s.len()).filter(|&i| &s[i - 1..=i] == "++").map(|i| format!("{}--{}", &s[..i - 1], &s[i + 1..])).collect()
}

fn main() {
    panic!("the file's own main ran");
}

#[cfg(test)]
mod tests {
    fn expected(s: &str) -> Vec<String> {
        unavailable_crate::answer(s)
    }
}
