//! How inputs are numbered and listed.

/// A table of inputs with `N` dimensions. An index past the end of one counts as its last.
pub(super) struct Block<const N: usize> {
    pub start: u16,
    pub sizes: [u8; N],
}

impl<const N: usize> Block<N> {
    pub const fn end(&self) -> u16 {
        let (mut inputs, mut dimension) = (1, 0);
        while dimension < N {
            inputs *= self.sizes[dimension] as u16;
            dimension += 1;
        }
        self.start + inputs
    }

    pub const fn then<const M: usize>(&self, sizes: [u8; M]) -> Block<M> {
        Block { start: self.end(), sizes }
    }

    #[inline(always)]
    pub fn at(&self, indices: [u8; N]) -> u16 {
        // Spelled out, because a build for size would leave a loop rolled.
        let step = |offset: u16, dimension: usize| match self.sizes.get(dimension) {
            Some(&size) => offset * u16::from(size) + u16::from(indices[dimension].min(size - 1)),
            None => offset,
        };
        self.start + step(step(step(step(0, 0), 1), 2), 3)
    }
}

/// The inputs that are on. One that comes twice counts twice.
#[derive(Clone, Debug)]
pub struct Inputs {
    numbers: [u16; 128],
    len: usize,
}

impl Inputs {
    pub(crate) const NONE: Self = Self { numbers: [0; 128], len: 0 };

    #[inline(always)]
    pub(super) fn add(&mut self, number: u16) {
        self.add_if(true, number);
    }

    /// It has no branch, which the processor would often guess wrong.
    #[inline(always)]
    pub(super) fn add_if(&mut self, is_on: bool, number: u16) {
        self.numbers[self.len] = number;
        self.len += usize::from(is_on);
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    /// Their numbers.
    pub fn numbers(&self) -> &[u16] {
        &self.numbers[..self.len]
    }
}
