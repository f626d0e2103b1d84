//! The subclasses that inherit a method, and may make it answer otherwise.
//!
//! Only the classes of one text are known here. A method *uses* each name that it mentions, and
//! what the functions of those names mention in turn.

use super::bodies;
use super::languages::Language;
use super::names;
use super::outline::{Definition, Kind, Outline};
use super::tokens::{group, is_word, until};
use std::collections::{HashMap, HashSet};

/// A class, by its index among the definitions.
pub type Class = usize;

pub struct Classes<'a> {
    outline: &'a Outline<'a>,
    language: Language,
    parents: HashMap<Class, Vec<Class>>,
    children: HashMap<Class, Vec<Class>>,
    by_label: HashMap<String, Vec<Class>>,
    /// The functions, by their owner.
    functions: HashMap<&'a str, Vec<&'a Definition<'a>>>,
}

/// What becomes of one method in the subclasses of its class.
#[derive(Default)]
pub struct Inheritance {
    pub heirs: Vec<Heir>,
    /// Whether the method is meant to be called only on them.
    pub is_left_to_heirs: bool,
    /// Whether its class as a whole is marked `flip-game: skip`.
    pub is_base_skipped: bool,
}

/// A subclass that can be called, and does not define the method anew.
pub struct Heir {
    pub class: Class,
    /// False if it overrides nothing that the method uses, and so answers as its parent does.
    pub is_an_approach: bool,
}

impl<'a> Classes<'a> {
    pub fn new(outline: &'a Outline<'a>, language: Language) -> Self {
        let mut classes = Self {
            outline,
            language,
            parents: HashMap::new(),
            children: HashMap::new(),
            by_label: HashMap::new(),
            functions: HashMap::new(),
        };
        for function in outline.callables() {
            classes.functions.entry(&function.owner).or_default().push(function);
        }
        let all = || {
            outline.definitions.iter().enumerate().filter(|(_, other)| other.kind == Kind::Class)
        };
        // A name means the nearest class above that has it, or else the first below.
        let mut by_name: HashMap<&str, Class> =
            all().rev().map(|(index, class)| (class.name, index)).collect();
        for (index, class) in all() {
            for name in names_of_bases(outline, class, language) {
                if let Some(&parent) = by_name.get(name).filter(|&&parent| parent != index) {
                    classes.parents.entry(index).or_default().push(parent);
                    classes.children.entry(parent).or_default().push(index);
                }
            }
            by_name.insert(class.name, index);
            classes.by_label.entry(class.label()).or_default().push(index);
        }
        classes
    }

    pub fn inheritance(&self, method: &Definition) -> Inheritance {
        let Some(base) = self.parent_that_has(method) else { return Inheritance::default() };
        let descendants = self.descendants_that_inherit(base, method.name);
        let supplied: HashSet<&str> =
            descendants.iter().flat_map(|&(_, class)| self.members_added(base, class)).collect();
        let is_abstract = |class| self.is_abstract(class, method, &supplied);

        let mut inheritance = Inheritance {
            heirs: Vec::new(),
            is_left_to_heirs: is_abstract(base),
            is_base_skipped: self.outline.definitions[base].is_skipped,
        };
        for &(parent, class) in &descendants {
            let definition = &self.outline.definitions[class];
            if is_abstract(class) || definition.is_test || names::is_test_name(definition.name) {
                continue;
            }
            // LeetCode calls `Solution`, and without types its base need not work alone.
            let is_leetcodes = definition.name == "Solution" && !self.language.is_compiled();
            inheritance.is_left_to_heirs |= is_leetcodes;
            let overrides =
                !self.members_added(parent, class).is_disjoint(&self.uses(parent, method));
            let is_an_approach = overrides || is_leetcodes || is_abstract(parent);
            inheritance.heirs.push(Heir { class, is_an_approach });
        }
        inheritance
    }

    /// The class of `method`, if that has children, and they get this definition and no later one.
    fn parent_that_has(&self, method: &Definition) -> Option<Class> {
        let namesakes = self.by_label.get(&method.owner)?.iter().copied();
        let mut parents = namesakes.filter(|class| self.children.contains_key(class));
        let class = parents
            .find(|&class| self.functions_of(class).any(|own| own.name_at == method.name_at))?;
        let is_replaced = !self.language.is_compiled()
            && self
                .functions_of(class)
                .any(|own| own.name == method.name && own.name_at > method.name_at);
        (!is_replaced).then_some(class)
    }

    /// Each class below `base` that has no `method` of its own, after the parent that it gets it from.
    fn descendants_that_inherit(&self, base: Class, method: &str) -> Vec<(Class, Class)> {
        let mut found = Vec::new();
        let mut seen = HashSet::from([base]);
        let mut to_visit = vec![base];
        while let Some(parent) = to_visit.pop() {
            for &child in self.children.get(&parent).into_iter().flatten() {
                let redefines = self
                    .functions_of(child)
                    .any(|own| own.name == method && own.may_take_a_board());
                if !redefines && seen.insert(child) {
                    found.push((parent, child));
                    to_visit.push(child);
                }
            }
        }
        found
    }

    /// Whether it, or a class above it, has several bases.
    pub fn has_several_bases(&self, class: Class) -> bool {
        let lineage = self.lineage(class);
        lineage.iter().any(|class| self.parents.get(class).is_some_and(|bases| bases.len() > 1))
    }

    /// `class` and all that it descends from.
    fn lineage(&self, class: Class) -> HashSet<Class> {
        let mut lineage = HashSet::new();
        let mut to_visit = vec![class];
        while let Some(next) = to_visit.pop() {
            if lineage.insert(next) {
                to_visit.extend(self.parents.get(&next).into_iter().flatten());
            }
        }
        lineage
    }

    /// Those in its body, and those that name it from outside, as `Solution::canWin` does.
    fn functions_of(&self, class: Class) -> impl Iterator<Item = &'a Definition<'a>> {
        let label = self.outline.definitions[class].label();
        let functions = self.functions.get(label.as_str()).into_iter().flatten().copied();
        // Among classes of one name, a function belongs to the last that starts above it.
        let namesakes = &self.by_label[&label];
        functions.filter(move |function| {
            let above = namesakes.partition_point(|&other| {
                self.outline.definitions[other].name_at < function.name_at
            });
            namesakes[above.saturating_sub(1)] == class
        })
    }

    /// The members that `class` has over `ancestor`: its own, and those of what it mixes in.
    fn members_added(&self, ancestor: Class, class: Class) -> HashSet<&'a str> {
        let added = &self.lineage(class) - &self.lineage(ancestor);
        added.into_iter().flat_map(|class| self.members(class)).collect()
    }

    /// Its functions that have a body, and the names that it or its constructor gives a value.
    fn members(&self, class: Class) -> HashSet<&'a str> {
        let mut members = HashSet::new();
        let mut in_methods = HashSet::new();
        for function in
            self.functions_of(class).filter(|function| !function.is_called_by_the_language())
        {
            if !self.is_a_stub(function) {
                members.insert(function.name);
            }
            in_methods.extend(function.span.clone());
        }
        let words = &self.outline.words;
        for at in self.outline.definitions[class].span.clone().filter(|at| !in_methods.contains(at))
        {
            // A value may follow a type, as in `limit: int = 3`, and a property of C# may have a body.
            if matches!(words[at + 1..], ["=" | "{", ..] | [":", _, "=", ..]) && is_word(words[at])
            {
                members.insert(words[at]);
            }
        }
        members
    }

    /// Whether its body is empty, or only throws.
    fn is_a_stub(&self, function: &Definition) -> bool {
        let body = group(&self.outline.body(function)[1..]).1;
        let first_statement = body.get(until(body, &["{", "raise"]).len()..).unwrap_or_default();
        matches!(first_statement, ["{", "throw", ..])
            || bodies::is_empty(self.outline, function, self.language.syntax().layout)
    }

    /// The names that `method` uses when it is called on `class`.
    fn uses(&self, class: Class, method: &Definition) -> HashSet<&'a str> {
        let mut unreached: HashMap<&str, Vec<&Definition>> = HashMap::new();
        let inherited = self.lineage(class).into_iter().flat_map(|class| self.functions_of(class));
        for function in inherited.chain(self.functions.get("").into_iter().flatten().copied()) {
            unreached.entry(function.name).or_default().push(function);
        }
        // A constructor runs before every call.
        let constructors =
            unreached.values().flatten().filter(|function| function.is_called_by_the_language());
        let mut to_read: Vec<&Definition> = constructors.copied().chain([method]).collect();
        let mut used = HashSet::new();
        while let Some(function) = to_read.pop() {
            for &word in self.outline.body(function).iter().skip(1).filter(|word| is_word(word)) {
                used.insert(word);
                to_read.extend(unreached.remove(word).unwrap_or_default());
            }
        }
        used
    }

    /// Whether it says that it is, or the method uses a member that only a subclass supplies.
    fn is_abstract(&self, class: Class, method: &Definition, supplied: &HashSet<&str>) -> bool {
        let definition = &self.outline.definitions[class];
        let head = &self.outline.words[definition.span.start..definition.name_at];
        let body = self.outline.body(definition);
        let is_a_template_base = head.contains(&"template") && self.children.contains_key(&class);
        if head.contains(&"abstract") || head.contains(&"interface") || is_a_template_base {
            return true;
        } else if self.language.is_compiled() {
            return body.windows(4).any(|words| matches!(words, [")" | "const", "=", "0", ";"]));
        }
        let lineage = self.lineage(class);
        let owned: HashSet<&str> = lineage.iter().flat_map(|&class| self.members(class)).collect();
        let used = self.uses(class, method);
        let bodies =
            lineage.iter().map(|&class| self.outline.body(&self.outline.definitions[class]));
        bodies.flat_map(|body| body.windows(4)).any(|words| match words {
            ["self" | "this" | "cls", ".", name, next] if *next != "=" => {
                used.contains(name) && supplied.contains(name) && !owned.contains(name)
            }
            _ => false,
        })
    }
}

/// The words in a class's head that may name a base. A type's arguments and a constructor's
/// parameters do not, but in Python the brackets after the name hold the bases themselves.
fn names_of_bases<'a>(
    outline: &Outline<'a>,
    class: &Definition,
    language: Language,
) -> Vec<&'a str> {
    let mut rest = &outline.body(class)[1..];
    if language == Language::Python {
        rest = group(rest).0;
    }
    let mut names = Vec::new();
    while let [word, after @ ..] = rest {
        rest = match *word {
            "{" | "where" | "permits" => break,
            "(" | "[" | "<" => group(rest).1,
            _ => after,
        };
        names.push(*word);
    }
    names
}
