//! Boards for quickcheck.

use super::BoardUpTo;
use crate::Board;
use crate::gate::{random::Random, shapes::Shape, simpler::simpler};
use quickcheck::{Arbitrary, Gen};

/// Boards have up to five times the generator's size in cells: 500 at its default.
impl Arbitrary for Board {
    fn arbitrary(g: &mut Gen) -> Self {
        draw(g.size().saturating_mul(5), g)
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(simpler(self))
    }
}

impl<const CELLS: usize> Arbitrary for BoardUpTo<CELLS> {
    fn arbitrary(g: &mut Gen) -> Self {
        Self(draw(CELLS, g))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(simpler(&self.0).map(Self))
    }
}

fn draw(max_len: usize, g: &mut Gen) -> Board {
    let random = &mut Random::new(u64::arbitrary(g), 0);
    let len = random.magnitude(0..=max_len);
    Shape::pick(random).draw(len, random)
}
