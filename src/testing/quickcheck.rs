//! Boards for quickcheck.

use super::{BoardUpTo, draw};
use crate::Board;
use crate::gate::simpler::simpler;
use quickcheck::{Arbitrary, Gen};

/// Boards have up to five times the generator's size in cells: 500 at its default.
impl Arbitrary for Board {
    fn arbitrary(g: &mut Gen) -> Self {
        draw(0..=g.size().saturating_mul(5), u64::arbitrary(g))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(simpler(self))
    }
}

impl<const CELLS: usize> Arbitrary for BoardUpTo<CELLS> {
    fn arbitrary(g: &mut Gen) -> Self {
        Self(draw(0..=CELLS, u64::arbitrary(g)))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(simpler(&self.0).map(Self))
    }
}
