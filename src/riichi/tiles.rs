//! A heap of tiles in no order: a hand, or all that a player has seen.

use super::{Kind, Kinds, Tile, TileError};

/// How many there are of each kind.
pub(super) type Counts = [u8; Kind::COUNT];

/// Tiles in no order, with never more of a tile than a set holds.
///
/// ```
/// use qipai::riichi::Tiles;
///
/// let tiles: Tiles = "11z 605p 321m".parse()?;
/// assert_eq!((tiles.len(), tiles.to_string().as_str()), (8, "123m506p11z"));
/// # Ok::<(), qipai::riichi::TileError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tiles {
    counts: Counts,
    reds: Kinds,
}

impl Default for Tiles {
    fn default() -> Self {
        Self { counts: [0; Kind::COUNT], reds: Kinds::NONE }
    }
}

impl Tiles {
    /// Gathers tiles that one set can supply.
    pub fn of(tiles: &[Tile]) -> Result<Self, TileError> {
        Self::default().plus(tiles)
    }

    /// These and some more, if one set can supply them all.
    pub fn plus(mut self, tiles: &[Tile]) -> Result<Self, TileError> {
        tiles.iter().try_for_each(|&tile| self.add(tile)).map(|()| self)
    }

    /// Adds a tile, unless a set has no more like it.
    pub fn add(&mut self, tile: Tile) -> Result<(), TileError> {
        if self.count(tile.kind()) == 4 {
            return Err(TileError::FifthCopy(tile.kind()));
        }
        if tile.is_red() && self.has(tile) {
            return Err(TileError::SecondRed(tile));
        }
        self.put(tile);
        Ok(())
    }

    /// Adds a tile that is known to be from the same set.
    pub(super) fn put(&mut self, tile: Tile) {
        self.counts[tile.kind().index()] += 1;
        if tile.is_red() {
            self.reds = self.reds.with(tile.kind());
        }
    }

    /// These less some, if they are all there.
    pub fn minus(mut self, tiles: &[Tile]) -> Option<Self> {
        for &tile in tiles {
            if !self.has(tile) {
                return None;
            }
            self.counts[tile.kind().index()] -= 1;
            if tile.is_red() {
                self.reds = self.reds & !Kinds::NONE.with(tile.kind());
            }
        }
        Some(self)
    }

    /// Only those of some kinds.
    pub fn only(mut self, kinds: Kinds) -> Self {
        for kind in (!kinds).iter() {
            self.counts[kind.index()] = 0;
        }
        self.reds = self.reds & kinds;
        self
    }

    /// How many are of `kind`, red or not.
    pub const fn count(&self, kind: Kind) -> u8 {
        self.counts[kind.index()]
    }

    /// How many of the four copies of `kind` are not among these.
    pub(super) const fn missing(&self, kind: Kind) -> u8 {
        4_u8.saturating_sub(self.count(kind))
    }

    /// How many are just like `tile`: a red five and a plain one differ.
    pub fn copies(&self, tile: Tile) -> u8 {
        let red = u8::from(self.reds.has(tile.kind()));
        if tile.is_red() { red } else { self.count(tile.kind()) - red }
    }

    /// Whether one is just like `tile`.
    pub fn has(&self, tile: Tile) -> bool {
        self.copies(tile) > 0
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.counts.iter().sum::<u8>().into()
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The kinds of which there are at least `copies`.
    pub fn kinds(&self, copies: u8) -> Kinds {
        Kind::all().filter(|&kind| self.count(kind) >= copies).collect()
    }

    /// How many are red fives.
    pub const fn reds(&self) -> u8 {
        self.reds.len() as u8
    }

    /// One of each different tile of `kind`: the plain one, then the red.
    pub fn variants(&self, kind: Kind) -> impl Iterator<Item = Tile> + Clone {
        [Some(kind.into()), Tile::red(kind)].into_iter().flatten().filter(|&tile| self.has(tile))
    }

    /// One of each different tile, sorted.
    pub fn distinct(&self) -> Vec<Tile> {
        let mut tiles = self.sorted();
        tiles.dedup();
        tiles
    }

    /// Every tile, sorted.
    pub fn sorted(&self) -> Vec<Tile> {
        let mut tiles = Vec::with_capacity(self.len());
        for kind in self.kinds(1).iter() {
            for tile in self.variants(kind) {
                tiles.extend(std::iter::repeat_n(tile, self.copies(tile).into()));
            }
        }
        tiles
    }

    pub(super) const fn counts(&self) -> &Counts {
        &self.counts
    }
}
