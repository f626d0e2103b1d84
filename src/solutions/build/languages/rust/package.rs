//! What Cargo would give rustc for the package around a solution, in its `dev` profile.
//!
//! `cargo metadata` tells nothing of profiles, and `cargo build` wants every dependency and writes
//! `Cargo.lock`. So the manifests are parsed here.

use crate::solutions::build::build_dir::{BuildDir, Variables};
use crate::solutions::read::source;
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub const MANIFEST: &str = "Cargo.toml";

/// The edition of a package that names none.
const FIRST_EDITION: &str = "2015";

/// The settings of a profile that change what code means. rustc knows them by the same names.
const OF_THE_PROFILE: [&str; 3] = ["overflow-checks", "debug-assertions", "panic"];

/// The variables that `env!` can read, each with the field of `[package]` that it holds.
const FIELDS: [(&str, &str); 8] = [
    ("CARGO_PKG_NAME", "name"),
    ("CARGO_PKG_AUTHORS", "authors"),
    ("CARGO_PKG_DESCRIPTION", "description"),
    ("CARGO_PKG_HOMEPAGE", "homepage"),
    ("CARGO_PKG_REPOSITORY", "repository"),
    ("CARGO_PKG_LICENSE", "license"),
    ("CARGO_PKG_LICENSE_FILE", "license-file"),
    ("CARGO_PKG_RUST_VERSION", "rust-version"),
];

/// A TOML file. It is held as JSON's `Value`, where a missing key gives null and not a panic.
struct Document {
    path: PathBuf,
    toml: Value,
}

impl Document {
    fn read(path: PathBuf) -> Result<Self, String> {
        let unreadable = |why: String| format!("cannot read {}: {}", path.display(), why.trim());
        let text = source::read(&path).map_err(|error| unreadable(error.to_string()))?;
        let toml = toml::from_str(&text).map_err(|error| unreadable(error.to_string()))?;
        Ok(Self { path, toml })
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }
}

/// A library or a binary that the manifest may say more about.
struct Target<'a> {
    root: PathBuf,
    edition: Option<&'a str>,
}

pub struct Package {
    manifest: Document,
    /// The manifest of its workspace, if that is another one.
    workspace: Option<Document>,
    /// Each `.cargo/config.toml` above it, the nearest first.
    configs: Vec<Document>,
}

impl Package {
    /// The package of the nearest manifest above the solution.
    pub fn around(dir: &BuildDir) -> Result<Option<Self>, String> {
        let Some(path) = dir.nearest(&[MANIFEST]) else { return Ok(None) };
        let manifest = Document::read(path)?;
        if !manifest.toml["package"].is_object() {
            let path = manifest.path.display();
            dir.warn(&format!("{path} describes no package, so its settings do not hold"));
            return Ok(None);
        }
        let workspace = workspace_of(&manifest)?;
        let configs = manifest.folder().ancestors().filter_map(config_in).map(Document::read);
        let configs = configs.collect::<Result<_, _>>()?;
        Ok(Some(Self { manifest, workspace, configs }))
    }

    /// The files that the manifest makes the root of a crate.
    pub fn roots(&self) -> Vec<PathBuf> {
        self.targets().into_iter().map(|target| target.root).collect()
    }

    /// That of the crate with this root.
    pub fn edition(&self, root: &Path) -> Result<&str, String> {
        let target = self.targets().into_iter().find(|target| target.root == root);
        let named = target.and_then(|target| target.edition).or(self.field("edition").as_str());
        match named {
            Some(edition) => Ok(edition),
            None if self.manifest.toml["package"]["edition"].is_null() => Ok(FIRST_EDITION),
            None => Err(format!(
                "{} inherits its edition, and no workspace above it names one",
                self.manifest.path.display()
            )),
        }
    }

    /// For rustc: the default features, the profile, and the `rustflags` for every platform.
    pub fn options(&self) -> Vec<String> {
        let features = self.default_features().into_iter();
        let mut options: Vec<_> =
            features.map(|name| format!("--cfg=feature=\"{name}\"")).collect();
        for name in OF_THE_PROFILE {
            match self.profile_setting(name) {
                Some(Value::Bool(true)) => options.push(format!("-C{name}=on")),
                Some(Value::Bool(false)) => options.push(format!("-C{name}=off")),
                Some(Value::String(value)) => options.push(format!("-C{name}={value}")),
                _ => {}
            }
        }
        for config in self.configs.iter().rev() {
            let flags = &config.toml["build"]["rustflags"];
            let of_a_string = flags.as_str().unwrap_or_default().split_whitespace();
            options.extend(of_a_string.chain(strings(flags)).map(String::from));
        }
        options
    }

    /// What Cargo sets for `env!`.
    pub fn variables(&self) -> Variables {
        let mut variables = vec![("CARGO_MANIFEST_DIR", self.manifest.folder().into())];
        for (variable, name) in FIELDS {
            let field = self.field(name);
            let parts: Vec<_> = field.as_str().into_iter().chain(strings(field)).collect();
            variables.push((variable, parts.join(":").into()));
        }
        let version = self.field("version").as_str().unwrap_or("0.0.0");
        variables.push(("CARGO_PKG_VERSION", version.into()));
        let parts =
            ["CARGO_PKG_VERSION_MAJOR", "CARGO_PKG_VERSION_MINOR", "CARGO_PKG_VERSION_PATCH"];
        variables.extend(parts.into_iter().zip(version.split(['.', '-', '+']).map(Into::into)));
        variables
    }

    /// A file that may set a `cfg` or a variable which is not known here: the build script, or a
    /// configuration with variables or with flags for some platforms.
    pub fn unheeded_file(&self) -> Option<PathBuf> {
        let script = match &self.manifest.toml["package"]["build"] {
            Value::Bool(false) => None,
            named => Some(self.manifest.folder().join(named.as_str().unwrap_or("build.rs"))),
        };
        let sets_more =
            |config: &&Document| !config.toml["env"].is_null() || !config.toml["target"].is_null();
        let config = self.configs.iter().find(sets_more).map(|config| config.path.clone());
        script.filter(|script| script.is_file()).or(config)
    }

    fn workspace(&self) -> &Value {
        &self.workspace.as_ref().unwrap_or(&self.manifest).toml
    }

    /// A field of `[package]`, which may be inherited.
    fn field(&self, name: &str) -> &Value {
        let own = &self.manifest.toml["package"][name];
        if own["workspace"] == true { &self.workspace()["workspace"]["package"][name] } else { own }
    }

    fn targets(&self) -> Vec<Target<'_>> {
        let toml = &self.manifest.toml;
        // Each target's table, and the places where Cargo seeks its root if that has no `path`.
        let mut tables = vec![(&toml["lib"], vec!["src/lib.rs".to_owned()])];
        for binary in toml["bin"].as_array().into_iter().flatten() {
            let name = binary["name"].as_str().unwrap_or_default();
            let mut usual = vec![format!("src/bin/{name}.rs"), format!("src/bin/{name}/main.rs")];
            usual.extend((toml["package"]["name"] == name).then(|| "src/main.rs".into()));
            tables.push((binary, usual));
        }
        let mut targets = Vec::new();
        for (table, usual) in tables {
            let paths = table["path"].as_str().map_or(usual, |path| vec![path.into()]);
            let mut paths = paths.iter().map(|path| self.manifest.folder().join(path));
            if let Some(root) = paths.find_map(|path| dunce::canonicalize(path).ok()) {
                targets.push(Target { root, edition: table["edition"].as_str() });
            }
        }
        targets
    }

    /// `default`, and all that it turns on.
    fn default_features(&self) -> BTreeSet<&str> {
        let table = &self.manifest.toml["features"];
        let mut features = BTreeSet::new();
        let mut waiting = Vec::from_iter(table.get("default").map(|_| "default"));
        while let Some(entry) = waiting.pop() {
            // `crate/feature` turns on the feature that is named for an optional crate. Neither
            // `dep:crate` nor `crate?/feature` does.
            let name = entry.split('/').next().unwrap_or(entry);
            let is_feature = name == entry
                || table.get(name).is_some()
                || self.manifest.toml["dependencies"][name]["optional"] == true;
            if is_feature && !name.starts_with("dep:") && features.insert(name) {
                waiting.extend(strings(&table[name]));
            }
        }
        features
    }

    /// What is said of this package comes before the rest, and a configuration before the manifest.
    fn profile_setting(&self, name: &str) -> Option<&Value> {
        let documents = self.configs.iter().map(|config| &config.toml).chain([self.workspace()]);
        let profiles = documents.map(|toml| &toml["profile"]["dev"]);
        let package = self.field("name").as_str().unwrap_or_default();
        let of_the_package = profiles.clone().map(|profile| &profile["package"][package]);
        of_the_package.chain(profiles).find_map(|profile| profile.get(name))
    }
}

/// As Cargo finds it: the one that the package names, or else the nearest above that does not exclude
/// it. `None` if there is none, or the manifest is a workspace's itself.
fn workspace_of(manifest: &Document) -> Result<Option<Document>, String> {
    if !manifest.toml["workspace"].is_null() {
        return Ok(None);
    }
    if let Some(folder) = manifest.toml["package"]["workspace"].as_str() {
        return Document::read(manifest.folder().join(folder).join(MANIFEST)).map(Some);
    }
    let above = manifest.folder().ancestors().skip(1).map(|folder| folder.join(MANIFEST));
    for path in above.filter(|path| path.is_file()) {
        let other = Document::read(path)?;
        let workspace = &other.toml["workspace"];
        let holds_it = |folder: &str| manifest.path.starts_with(other.folder().join(folder));
        let is_excluded = strings(&workspace["exclude"]).any(holds_it)
            && !strings(&workspace["members"]).any(holds_it);
        if !workspace.is_null() && !is_excluded {
            return Ok(Some(other));
        }
    }
    Ok(None)
}

fn config_in(folder: &Path) -> Option<PathBuf> {
    let paths = [".cargo/config", ".cargo/config.toml"].map(|name| folder.join(name));
    paths.into_iter().find(|path| path.is_file())
}

/// The strings of an array. Any other value has none.
fn strings(value: &Value) -> impl Iterator<Item = &str> {
    value.as_array().into_iter().flatten().filter_map(Value::as_str)
}
