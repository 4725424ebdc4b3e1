//! The same random hands for both calculators. `run.mjs` times them.

use qipai::riichi::{Kind, Tiles, Wall};
use qipai::table::{Rng, Seed};
use wasm_bindgen::prelude::wasm_bindgen;

/// Hands of 14 tiles, each in the form that either calculator takes.
#[wasm_bindgen]
pub struct Hands {
    ours: Vec<Tiles>,
    peer: Vec<[u8; Kind::COUNT]>,
}

#[wasm_bindgen]
impl Hands {
    /// Draws `count` hands from the lowest `kinds` kinds: 34 for the whole wall, 9 for one suit.
    #[wasm_bindgen(constructor)]
    pub fn new(count: u32, kinds: usize, seed: u32) -> Self {
        let (mut rng, Wall(mut wall)) = (Rng::new(Seed(seed.into())), Wall::sorted(false));
        let mut hands = Self { ours: Vec::new(), peer: Vec::new() };
        for _ in 0..count {
            for place in 0..14 {
                wall.swap(place, place + rng.below((4 * kinds - place) as u32) as usize);
            }
            let (tiles, mut counts) =
                (Tiles::of(&wall[..14]).unwrap_or_default(), [0; Kind::COUNT]);
            Kind::all().for_each(|kind| counts[kind.index()] = tiles.count(kind));
            hands.ours.push(tiles);
            hands.peer.push(counts);
        }
        hands
    }

    /// The sum of their shanten, by qipai.
    #[cfg(feature = "ours")]
    pub fn ours(&self) -> i32 {
        self.ours.iter().map(|hand| qipai::riichi::shanten(hand).map_or(99, i32::from)).sum()
    }

    /// The sum of their shanten, by xiangting.
    #[cfg(feature = "peer")]
    pub fn peer(&self) -> i32 {
        let lacking =
            |hand| xiangting::calculate_replacement_number(hand, xiangting::PlayerCount::Four);
        self.peer.iter().map(|hand| lacking(hand).map_or(-99, i32::from) - 1).sum()
    }
}
