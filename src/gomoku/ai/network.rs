//! The network's weights, as its files hold them. `docs/gomoku-bots.md` lays them out.
//!
//! A point's features are the sum of one row for each of its lines' shapes, cut off at zero. It has
//! one set of them for the position's value and one for its own policy. `head` has the layers above.

use std::borrow::Cow;
use std::slice::from_mut;

use super::features::{CHANNELS, WIDTH};
use super::head::{DENSE, Dense, Head, NEAR};
use super::shape::{Class, Role};
use super::unsealed;
use crate::table::error::error_codes;
use crate::table::{self, FromWeights, HEADER_LENGTH, WeightsReader, native_only};

const MAGIC: &[u8; 4] = b"QGMK";
/// How many shapes each [`Role`] has.
pub const SHAPES: [usize; 4] = [471, 153, 154, 471];
const ALL_SHAPES: usize = SHAPES[0] + SHAPES[1] + SHAPES[2] + SHAPES[3];
const ROLES: usize = Role::ALL.len();

const SMALL_FILE: &[u8; HEADER_LENGTH + Layout::Small.bytes()] =
    include_bytes!("../../../weights/gomoku-small.bin");
pub const FULL_FILE: &[u8] = native_only(include_bytes!("../../../weights/gomoku.bin"));

/// The numbers of a weights file.
#[derive(Clone, Debug)]
pub struct Network {
    layout: Layout,
    bytes: Cow<'static, [u8]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layout {
    /// Of version 1, in which the value and the policy share a row for each class of shape.
    Small,
    /// Of version 1, with a row for each shape.
    Shared,
    /// Of version 2, with a shape's rows by [`Output`], straight and diagonal, and layers by role.
    Split,
}

/// What a row serves.
#[derive(Clone, Copy)]
pub enum Output {
    Value,
    Policy,
}

/// How many numbers a layer has, with its biases.
const fn layer(inputs: usize, outputs: usize) -> usize {
    (inputs + 1) * outputs
}

impl Layout {
    const SQUARE: usize = layer(WIDTH, WIDTH);
    const OF_A_ROLE: usize = 3 * Self::SQUARE + layer(WIDTH, DENSE) + layer(WIDTH + DENSE, 1);

    const fn rows(self) -> usize {
        match self {
            Self::Small => ROLES * Class::COUNT,
            Self::Shared => ALL_SHAPES,
            Self::Split => 4 * ALL_SHAPES,
        }
    }

    const fn bytes(self) -> usize {
        let layers = match self {
            Self::Split => ROLES * Self::OF_A_ROLE,
            _ => (WIDTH + ROLES) * WIDTH + layer(WIDTH, 1) + Self::SQUARE,
        };
        2 * (self.rows() * WIDTH + layers + 2 * NEAR * NEAR)
    }
}

/// Why some bytes are not a [`Network`]. It is released, and so stays a type of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct WeightsError(table::WeightsError);

error_codes!(WeightsError: Self(cause) => because cause,);

impl FromWeights for Network {
    fn from_weights(file: &[u8]) -> Result<Self, table::WeightsError> {
        let first = [Layout::Small, Layout::Shared].as_slice();
        let sealed =
            |version| WeightsReader::open(file, MAGIC, version).map(|_| &file[HEADER_LENGTH..]);
        let (bytes, layouts) = match file.strip_prefix(unsealed::MAGIC) {
            Some(numbers) => (unsealed::check(numbers)?, first),
            None => match sealed(2) {
                Err(table::WeightsError::OtherVersion(1)) => (sealed(1)?, first),
                numbers => (numbers?, [Layout::Split].as_slice()),
            },
        };
        let layout = layouts.iter().find(|layout| layout.bytes() == bytes.len());
        Ok(Self {
            layout: *layout.ok_or(table::WeightsError::Damaged)?,
            bytes: bytes.to_vec().into(),
        })
    }
}

impl Network {
    /// Reads a weights file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        Self::from_weights(bytes).map_err(WeightsError)
    }

    /// The small network, which every build holds.
    pub fn small() -> Self {
        Self { layout: Layout::Small, bytes: Cow::Borrowed(&SMALL_FILE[HEADER_LENGTH..]) }
    }

    /// The full network, which WebAssembly builds leave to a file of its own.
    pub fn full() -> Option<Self> {
        Self::from_weights(FULL_FILE).ok()
    }

    /// The numbers from the `first` on.
    fn numbers(&self, first: usize) -> Numbers<'_> {
        Numbers(&self.bytes[2 * first..])
    }

    /// What the `number`th of a role's shapes adds to its own colour's channels, and to the other's.
    pub(super) fn row(
        &self,
        output: Output,
        is_diagonal: bool,
        role: Role,
        number: usize,
        class: Class,
    ) -> [[i16; CHANNELS]; 2] {
        let among_shapes = SHAPES[..role as usize].iter().sum::<usize>() + number;
        let table = 2 * output as usize + usize::from(is_diagonal);
        let row = match self.layout {
            Layout::Small => role as usize * Class::COUNT + class as usize,
            Layout::Shared => among_shapes,
            Layout::Split => table * ALL_SHAPES + among_shapes,
        };
        let mut halves = [[0; CHANNELS]; 2];
        self.numbers(row * WIDTH).fill(halves.as_flattened_mut());
        halves
    }

    /// The layers for a mover who plays `role`.
    pub(super) fn head(&self, role: Role) -> Box<Head> {
        let (mut head, role) = (Box::<Head>::default(), role as usize);
        let mut numbers = self.numbers(self.layout.rows() * WIDTH);
        if self.layout == Layout::Split {
            numbers.skip(role * Layout::OF_A_ROLE);
            numbers.weights(&mut head.first).biases(&mut head.first);
            let second = from_mut(&mut head.second);
            numbers.weights(second).biases(second);
            numbers.fill(head.value.as_flattened_mut()).fill(from_mut(&mut head.value_bias));
            numbers.weights(&mut head.hidden).biases(&mut head.hidden);
        } else {
            numbers.weights(&mut head.first).skip(role * WIDTH).biases(&mut head.first);
            numbers.skip((ROLES - 1 - role) * WIDTH);
            numbers.fill(head.value[..2].as_flattened_mut()).fill(from_mut(&mut head.value_bias));
            head.hidden = head.first;
        }
        numbers.weights(&mut head.query).biases(&mut head.query);
        let mut near = [[[0; NEAR]; NEAR]; 2];
        let last = near.as_flattened_mut().as_flattened_mut();
        self.numbers(self.bytes.len() / 2 - last.len()).fill(last);
        head.set_nearness(&near);
        head
    }
}

/// The numbers of a file that are still to be read.
struct Numbers<'a>(&'a [u8]);

impl Numbers<'_> {
    fn next(&mut self) -> i16 {
        let number = i16::from_le_bytes([self.0[0], self.0[1]]);
        self.skip(1);
        number
    }

    fn skip(&mut self, count: usize) -> &mut Self {
        self.0 = &self.0[2 * count..];
        self
    }

    fn fill(&mut self, part: &mut [i16]) -> &mut Self {
        part.fill_with(|| self.next());
        self
    }

    fn weights(&mut self, layer: &mut [Dense]) -> &mut Self {
        for input in 0..WIDTH {
            for output in 0..layer.len() * DENSE {
                layer[output / DENSE].weights[input / 2][output % DENSE][input % 2] = self.next();
            }
        }
        self
    }

    fn biases(&mut self, layer: &mut [Dense]) {
        for output in 0..layer.len() * DENSE {
            layer[output / DENSE].set_bias(output % DENSE, self.next());
        }
    }
}
