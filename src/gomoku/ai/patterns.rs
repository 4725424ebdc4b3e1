//! Tables that turn the bits of a line into what a stone would make there.
//!
//! From a point, a colour sees along each *arm* of a line up to the first block. Few arms differ,
//! so two small look-ups name them and a third gives the answer for the pair.

use super::shape::{Role, Shape};
use super::threats::Threats;
use crate::gomoku::line::{CENTRE, Direction, Line, REACH};
use crate::gomoku::{Board, Colour, Point, Rule};

/// The most different arms, for one colour and for both together. As odd lengths of the tables'
/// rows they keep the common entries from meeting in the processor's cache.
const ARMS: usize = 47;
const JOINT_ARMS: usize = 89;
/// Powers of two above the squares of those, so that indexing needs no check.
const ARM_PAIRS: usize = 4096;
const JOINT_ARM_PAIRS: usize = 8192;
/// More than the number of different pairs of shapes.
pub const SHAPE_PAIRS: usize = 2048;

/// What one colour sees on one side of a point, the nearest point in the lowest bit.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Arm {
    own: u32,
    empty: u32,
}

impl Arm {
    fn new(own: u32, other: u32, role: Role) -> Self {
        let seen = (1 << (other | 1 << REACH).trailing_zeros()) - 1;
        // The farthest point matters only as a stone that makes a row too long.
        let near = seen & 0b1111;
        let counted = if role.needs_exactly_five() { seen } else { near };
        Self { own: own & counted, empty: !own & near }
    }

    fn join(before: Self, after: Self) -> Line {
        let both = |before, after| reversed(before) | after << (REACH + 1);
        Line { own: both(before.own, after.own) | CENTRE, empty: both(before.empty, after.empty) }
    }
}

fn reversed(arm: u32) -> u32 {
    arm.reverse_bits() >> (u32::BITS - REACH)
}

/// What a stone makes along one line, with the points that carry it on.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct LineThreat {
    /// Black's, whichever colour the stone has.
    pub threats: Threats,
    /// The points that then complete five.
    pub fives: u16,
    /// The points that then make a four, once any five has been blocked.
    pub fours: u16,
    /// The points that then make a three, open or not.
    pub threes: u16,
}

/// One mask of each of four line threats, as a star: see [`star_point`](crate::gomoku::line::star_point).
#[inline(always)]
pub fn star([a, b, c, d]: &[LineThreat; 4], mask: impl Fn(&LineThreat) -> u16) -> u64 {
    let wide = |threat| u64::from(mask(threat));
    wide(a) | wide(b) << 16 | wide(c) << 32 | wide(d) << 48
}

/// One line through an empty point, for both colours at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))]
pub struct Pattern {
    /// Twice its place in [`Patterns::pairs`], plus one if the line is diagonal.
    pub row: u16,
    pub threats: Threats,
}

/// Gives each different value a number, in the order that they first come.
fn number_of<T: PartialEq>(known: &mut Vec<T>, value: T) -> usize {
    known.iter().position(|other| *other == value).unwrap_or_else(|| {
        known.push(value);
        known.len() - 1
    })
}

/// A table on the heap that is never on the stack, which is small in WebAssembly.
pub fn table<T: Clone, const LENGTH: usize>(value: T) -> Box<[T; LENGTH]> {
    let Ok(table) = vec![value; LENGTH].try_into() else { unreachable!() };
    table
}

/// The raw bits of the two arms of a line from [`Board::around`]: five of black, five of white.
#[inline(always)]
fn raw_arms(around: u64) -> [usize; 2] {
    let raw = |bits: u64| (bits & 0x1f | bits >> 27 & 0x3e0) as usize;
    [raw(around), raw(around >> (REACH + 1))]
}

/// The tables of one colour.
pub struct ColourTables {
    /// The number of the arm before a point and after it, by their raw bits.
    arms: [[u8; 1024]; 2],
    line_threats: Box<[LineThreat; ARM_PAIRS]>,
    pub shapes: Vec<Shape>,
    /// Where the shape of each pair of arms is among them.
    shape_numbers: Vec<u16>,
}

impl ColourTables {
    pub fn new(role: Role, colour: Colour) -> Self {
        let (mut arms, mut known) = ([[0; 1024]; 2], Vec::new());
        // Own stones count up first, so that both colours number their shapes alike.
        for (own, other) in (0..1024).map(|bits| (bits % 32, bits / 32)) {
            let number = number_of(&mut known, Arm::new(own, other, role)) as u8;
            let raw = |own: u32, other: u32| [own | other << 5, other | own << 5][colour] as usize;
            arms[0][raw(reversed(own), reversed(other))] = number;
            arms[1][raw(own, other)] = number;
        }
        let (mut line_threats, mut shapes) = (table(LineThreat::default()), Vec::new());
        let mut shape_numbers = vec![0; ARM_PAIRS];
        for (first, &before) in known.iter().enumerate() {
            for (second, &after) in known.iter().enumerate() {
                let (line, place) = (Arm::join(before, after), first * ARMS + second);
                let (shape, fives) = (role.shape(line), role.gaps(line, 1));
                let blocked = Line { empty: line.empty & !fives, ..line };
                shape_numbers[place] = number_of(&mut shapes, shape) as u16;
                line_threats[place] = LineThreat {
                    threats: Threats::along(shape.class),
                    fives: fives as u16,
                    fours: role.gaps(blocked, 2) as u16,
                    threes: role.gaps(blocked, 3) as u16,
                };
            }
        }
        Self { arms, line_threats, shapes, shape_numbers }
    }

    #[inline(always)]
    fn place(before: u8, after: u8) -> usize {
        (usize::from(before) * ARMS + usize::from(after)) % ARM_PAIRS
    }

    /// What a stone on `point` makes in each direction.
    #[inline(always)]
    pub fn line_threats(&self, board: &Board, point: Point) -> [LineThreat; 4] {
        let along = |direction| {
            let [before, after] = raw_arms(board.around(point, direction));
            self.line_threats[Self::place(self.arms[0][before], self.arms[1][after])]
        };
        use Direction::{Across, Falling, Rising, Up};
        [along(Across), along(Up), along(Rising), along(Falling)]
    }
}

/// The tables of one rule.
pub struct Patterns {
    pub rule: Rule,
    pub colours: [ColourTables; 2],
    joint_arms: [[u8; 1024]; 2],
    patterns: Box<[Pattern; JOINT_ARM_PAIRS]>,
    /// Black's shape and white's that a line can have, as places among their [`ColourTables::shapes`].
    pub pairs: Vec<[u16; 2]>,
}

impl Patterns {
    pub fn new(rule: Rule) -> Self {
        let colours = Colour::BOTH.map(|colour| ColourTables::new(Role::of(rule, colour), colour));
        let (mut joint_arms, mut known) = ([[0; 1024]; 2], Vec::new());
        for (side, numbers) in joint_arms.iter_mut().enumerate() {
            for (raw, number) in numbers.iter_mut().enumerate() {
                let arms = [colours[0].arms[side][raw], colours[1].arms[side][raw]];
                *number = number_of(&mut known, arms) as u8;
            }
        }
        let (mut patterns, mut pairs) = (table(Pattern::default()), Vec::new());
        for (first, before) in known.iter().enumerate() {
            for (second, after) in known[..=first].iter().enumerate() {
                let places =
                    [0, 1].map(|colour| ColourTables::place(before[colour], after[colour]));
                let threats = |colour: Colour| {
                    colours[colour].line_threats[places[colour]].threats.of(colour)
                };
                let threats = threats(Colour::Black) | threats(Colour::White);
                let pair = [0, 1].map(|colour| colours[colour].shape_numbers[places[colour]]);
                let pattern = Pattern { row: 2 * number_of(&mut pairs, pair) as u16, threats };
                patterns[first * JOINT_ARMS + second] = pattern;
                patterns[second * JOINT_ARMS + first] = pattern;
            }
        }
        Self { rule, colours, joint_arms, patterns, pairs }
    }

    /// The pattern of a line from [`Board::around`], whose direction has that number.
    #[inline(always)]
    pub fn of(&self, around: u64, direction: usize) -> Pattern {
        let [before, after] = raw_arms(around);
        let [before, after] = [self.joint_arms[0][before], self.joint_arms[1][after]];
        let place = usize::from(before) * JOINT_ARMS + usize::from(after);
        let straight = self.patterns[place % JOINT_ARM_PAIRS];
        Pattern { row: straight.row | (direction / 2) as u16, ..straight }
    }
}
