//! Boards for quickcheck.

use crate::Board;
use crate::gate::{random::Random, shapes::Shape, simpler::simpler};
use quickcheck::{Arbitrary, Gen};

/// Boards have up to five times the generator's size in cells: 500 at its default.
impl Arbitrary for Board {
    fn arbitrary(g: &mut Gen) -> Self {
        let random = &mut Random::new(u64::arbitrary(g), 0);
        let len = random.magnitude(0..=g.size().saturating_mul(5));
        Shape::pick(random).draw(len, random)
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(simpler(self))
    }
}
