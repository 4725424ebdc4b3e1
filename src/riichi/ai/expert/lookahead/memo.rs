//! Results remembered by a key.

const VACANT: u32 = u32::MAX;

/// Where each key's result lies in a list. It is a fraction of `HashMap`'s size in the download.
pub(super) struct Memo {
    /// Open addressing, never more than half full.
    slots: Vec<(Key, u32)>,
    len: usize,
}

pub(super) type Key = [u32; 4];

impl Memo {
    pub(super) fn new() -> Self {
        Self::with_slots(256)
    }

    #[inline(never)]
    fn with_slots(slots: usize) -> Self {
        Self { slots: vec![([0; 4], VACANT); slots], len: 0 }
    }

    /// The key's slot, or the one that it would take.
    fn slot(&self, key: Key) -> usize {
        let mix = |hash: u64, &word| (hash ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut slot = (key.iter().fold(0, mix) >> 40) as usize;
        loop {
            slot &= self.slots.len() - 1;
            let (other, place) = self.slots[slot];
            if place == VACANT || other == key {
                return slot;
            }
            slot += 1;
        }
    }

    pub(super) fn get(&self, key: Key) -> Option<usize> {
        let (_, place) = self.slots[self.slot(key)];
        (place != VACANT).then_some(place as usize)
    }

    /// Adds a key that is new.
    #[inline(never)]
    pub(super) fn insert(&mut self, key: Key, place: usize) {
        if 2 * self.len >= self.slots.len() {
            let old = std::mem::replace(self, Self::with_slots(4 * self.slots.len()));
            for &(key, place) in old.slots.iter().filter(|(_, place)| *place != VACANT) {
                self.insert(key, place as usize);
            }
        }
        let slot = self.slot(key);
        self.slots[slot] = (key, place as u32);
        self.len += 1;
    }
}
