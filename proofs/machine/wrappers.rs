// This is appended to a copy of src/scan.rs, and gives its private functions names that prove.py can call.

/// SSE2, the scalar fallback and AVX2, or on ARM, NEON.
fn level_number(number: usize) -> Level {
    match number {
        0 => Level::baseline(),
        #[cfg(target_arch = "x86_64")]
        2 => Level::Avx2(unsafe { fearless_simd::Avx2::assume_supported() }),
        _ => Level::fallback(),
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn proof_pluses(level: usize, cells: *const u8, len: usize, start: usize) -> u64 {
    pluses_at(level_number(level), unsafe { core::slice::from_raw_parts(cells, len) }, start)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn proof_count(level: usize, cells: *const u8, len: usize) -> usize {
    count(level_number(level), unsafe { core::slice::from_raw_parts(cells, len) })
}

#[unsafe(no_mangle)]
extern "C" fn proof_pair_ends(pluses: u64, before: u64) -> u64 {
    pair_ends(pluses, before)
}

/// The fields of `Pairs`. `scanned` is what the scan gives, and `asked` is where it was asked.
#[repr(C)]
struct State {
    address: *const u8,
    len: usize,
    start: usize,
    ends: u64,
    current: u64,
    ahead: u64,
    scanned: u64,
    asked: core::cell::Cell<usize>,
}

impl State {
    /// Takes one step, and writes back all that it left of the fields, the cells among them.
    fn step(&mut self, step: impl FnOnce(&mut Pairs, &Self) -> usize) -> usize {
        let cells = unsafe { core::slice::from_raw_parts(self.address, self.len) };
        let Self { start, ends, current, ahead, .. } = *self;
        let mut pairs = Pairs { level: Level::baseline(), cells, start, ends, current, ahead };
        let result = step(&mut pairs, self);
        Pairs {
            start: self.start,
            ends: self.ends,
            current: self.current,
            ahead: self.ahead,
            ..
        } = pairs;
        (self.address, self.len) = (pairs.cells.as_ptr(), pairs.cells.len());
        result
    }
}

#[unsafe(no_mangle)]
extern "C" fn proof_advance(state: &mut State) -> usize {
    state.step(|pairs, state| {
        let scan = |start| {
            state.asked.set(start);
            state.scanned
        };
        usize::from(pairs.advance(scan).is_some())
    })
}

#[unsafe(no_mangle)]
extern "C" fn proof_pop(state: &mut State) -> usize {
    state.step(|pairs, _| pairs.pop())
}
