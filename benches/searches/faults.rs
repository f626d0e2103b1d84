//! Faults for `search.py.in`: a family, the slot that it fills, its code, and the values of `N`.

pub type Fault = (&'static str, &'static str, &'static str, &'static [u32]);

/// The harder boards and their allowances were tuned on these.
#[rustfmt::skip]
pub const TUNING: &[Fault] = &[
    ("cap on runs", "TOP", "s = '-'.join(runs(s)[:N])", &[8, 10, 12]),
    ("cap on runs", "TOP", "s = '-'.join(run[:N] for run in runs(s))", &[17]),
    ("cap on cells", "TOP", "s = '-'.join(runs(s))[:N]", &[28, 36]),
    ("cap on depth", "INNER", "if depth > N: return False", &[8, 10, 12]),
    ("shortcut", "TOP", "if s.count('++') > N: return True", &[12, 24]),
    ("shortcut", "TOP", "if len(runs(s)) > N: return len(runs(s)) % 2 == 1", &[9]),
    ("shortcut", "INNER", "if sum(map(len, runs(s))) > N: return False", &[30]),
    ("weak key", "KEY", "int('0' + s.replace('+', '1').replace('-', '0'), 2) % N", &[1000003]),
    ("weak key", "KEY", "tuple(sorted(runs(s))[-N:])", &[8]),
    ("narrow mask", "MOVES", "[i for i in range(len(s) - 1) if s[i:i + 2] == '++'][:N]", &[16]),
];
