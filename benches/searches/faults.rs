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

/// Nothing is tuned on these.
#[rustfmt::skip]
pub const FRESH: &[Fault] = &[
    ("cap on runs", "TOP", "s = '-'.join(sorted(runs(s), key=len, reverse=True)[:N])", &[9, 11]),
    ("cap on runs", "TOP", "s = '-'.join(runs(s)[-N:])", &[7, 13]),
    ("cap on runs", "TOP", "s = '-'.join(r for i, r in enumerate(runs(s)) if runs(s)[:i].count(r) < N)", &[9]),
    ("cap on cells", "TOP", "s = s.strip('-')[:N]", &[48]),
    ("cap on cells", "TOP", "s = s.replace('+', 'x', N).replace('+', '-').replace('x', '+')", &[22, 26]),
    ("cap on depth", "INNER", "if depth >= N: return '++' in s", &[9, 11]),
    ("shortcut", "TOP", "if sum(map(len, runs(s))) > N: return sum(len(r) // 2 for r in runs(s)) % 2 == 1", &[21, 40]),
    ("shortcut", "TOP", "if len(runs(s)) >= N: return len(set(runs(s))) > 1 or len(runs(s)) % 2 == 1", &[8]),
    ("shortcut", "TOP", "if len(runs(s)) > 2 and max(map(len, runs(s))) >= N: return True", &[16]),
    ("shortcut", "INNER", "if s.count('++') >= N: return s.count('++') % 2 == 1", &[14]),
    ("weak key", "KEY", "s.strip('-')[:N]", &[45]),
    ("weak key", "KEY", "frozenset((r, runs(s).count(r) % N) for r in runs(s))", &[7]),
    ("narrow mask", "KEY", "int('0' + '-'.join(runs(s)).replace('+', '1').replace('-', '0'), 2) & (2 ** N - 1)", &[32]),
    ("narrow mask", "TOP", "s = '-'.join(runs(s)[:len(runs(s)) % N])", &[16]),
];
