//! Imports point up the list of rooms, and up the list of modules in each room.

use std::fs;
use std::path::{Path, PathBuf};

const ROOMS: [&str; 7] =
    ["gate", "testing", "runner", "solutions/read", "solutions/find", "solutions/build", "cli"];

/// The Rust of a module, whether that is a file or a folder, without its comments.
fn code_of(path: &Path) -> String {
    if let Ok(entries) = fs::read_dir(path) {
        let paths = entries.map(|entry| entry.unwrap().path());
        return paths
            .filter(|path| !path.ends_with("driver.rs"))
            .map(|path| code_of(&path))
            .collect();
    }
    let text = fs::read_to_string(path.with_extension("rs")).unwrap_or_default();
    text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
}

fn room(name: &str) -> PathBuf {
    Path::new("src").join(name)
}

#[test]
fn no_room_uses_a_later_one() {
    for (index, name) in ROOMS.iter().enumerate() {
        let code = code_of(&room(name));
        assert!(!code.is_empty(), "{name} is gone");
        for later in &ROOMS[index + 1..] {
            let path = format!("crate::{}", later.replace('/', "::"));
            assert!(!code.contains(&path), "{name} uses {later}");
        }
    }
}

#[test]
fn no_module_uses_a_later_one_of_its_room() {
    for name in ["gate", "runner", "solutions/read", "solutions/find", "solutions/build", "cli"] {
        let list = fs::read_to_string(room(name).join("mod.rs")).unwrap();
        let modules: Vec<_> =
            list.lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';')).collect();
        assert!(modules.len() > 4);
        for (index, module) in modules.iter().enumerate() {
            let code = code_of(&room(name).join(module));
            let absolute = format!("use crate::{}::", name.replace('/', "::"));
            let paths =
                ["use super::", &absolute].into_iter().flat_map(|start| code.split(start).skip(1));
            let imports: String = paths.map(|rest| &rest[..=rest.find(';').unwrap()]).collect();
            let words: Vec<_> = imports.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
            let later = modules[index + 1..].iter().find(|later| words.contains(later));
            assert_eq!(later, None, "{name}::{module}");
        }
    }
}
