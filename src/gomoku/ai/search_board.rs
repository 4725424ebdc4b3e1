//! A position as the searches hold it.
//!
//! Each empty point keeps the pattern of its four lines and the threats that follow from them,
//! and the board keeps the sum of the points' features for the network. A stone changes only the
//! points that see it, so all of this is updated as stones come and go.

use std::rc::Rc;

use bytemuck::{cast, cast_mut, cast_ref};
use wide::{CmpEq, i8x16, i16x8, i16x16};

use super::eval_tables::EvalTables;
use super::features::Features;
use super::head::policy;
use super::key;
use super::network::Output;
use super::patterns::{LineThreat, Pattern};
use super::point_set::PointSet;
use super::score::Score;
use super::threats::Threats;
use crate::gomoku::line::{CENTRE, Direction, REACH, WHOLE, star_point};
use crate::gomoku::{Board, Colour, Point, Position, Rule};

/// A power of two above every point's number, so that indexing needs no check.
pub const SLOTS: usize = 1024;
/// The most points that one stone changes, rounded up likewise.
const MOST_CHANGES: usize = 64;

#[inline(always)]
pub fn slot(point: Point) -> usize {
    usize::from(point.0) % SLOTS
}

/// What a point had before a stone changed one of its lines.
#[derive(Clone, Copy, Default)]
struct Change {
    /// Four times the point's slot, plus the direction.
    place: u16,
    threats: Threats,
    pattern: Pattern,
}

/// What it takes to take back a stone.
#[derive(Clone)]
struct Undo {
    point: Point,
    threats: Threats,
    sum: Features,
    count: usize,
    changes: [Change; MOST_CHANGES],
}

/// One block, so that one register reaches both.
struct Points {
    patterns: [[Pattern; 4]; SLOTS],
    /// The threats of each point, row by row. A point that is not empty has none.
    threats: [[i16x8; 4]; 32],
}

pub struct SearchBoard {
    pub tables: Rc<EvalTables>,
    /// Whoever changes it puts it back before the board is next used.
    pub stones: Board,
    turn: Colour,
    key: u64,
    vacant: usize,
    points: Box<Points>,
    sum: Features,
    /// The two moves that led to the first position, the later one first.
    before: [Option<Point>; 2],
    undos: Vec<Undo>,
    ply: usize,
}

impl SearchBoard {
    pub fn new(tables: Rc<EvalTables>, position: &Position) -> Self {
        let mut recent = position.moves().iter().rev().copied();
        let mut board = Self {
            tables,
            stones: position.board().clone(),
            turn: position.turn(),
            key: key::of_turn(position.turn()),
            vacant: 0,
            points: Box::new(Points {
                patterns: [Default::default(); SLOTS],
                threats: Default::default(),
            }),
            sum: Features::default(),
            before: [recent.next(), recent.next()],
            undos: Vec::new(),
            ply: 0,
        };
        for point in board.stones.points() {
            if let Some(colour) = board.stones.stone(point) {
                board.key ^= key::of_stone(point, colour);
                continue;
            }
            let patterns = Direction::ALL
                .map(|way| board.tables.patterns.of(board.stones.around(point, way), way as usize));
            board.points.patterns[slot(point)] = patterns;
            *board.threats_mut(slot(point)) = Threats::combine(patterns.map(|it| it.threats)).0;
            board.sum = board.sum + board.features(Output::Value, point);
            board.vacant += 1;
        }
        board
    }

    #[inline]
    pub fn rule(&self) -> Rule {
        self.tables.patterns.rule
    }

    #[inline]
    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// How many stones have been played since the first position.
    #[inline]
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// How many points are empty.
    #[inline]
    pub fn vacant(&self) -> usize {
        self.vacant
    }

    /// A hash of the stones and the turn.
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The hash that the position would have after `point`.
    #[inline]
    pub fn key_after(&self, point: Point) -> u64 {
        self.key ^ key::of_move(point, self.turn)
    }

    /// The last move if `back` is 0, and the one before it if `back` is 1.
    #[inline]
    pub fn recent(&self, back: usize) -> Option<Point> {
        match self.ply.checked_sub(back + 1) {
            Some(ply) => Some(self.undos[ply].point),
            None => self.before[back - self.ply],
        }
    }

    /// What the network takes the position to be worth to the mover.
    #[inline]
    pub fn value(&self) -> Score {
        self.tables.heads[self.turn].value(&self.sum, self.turn)
    }

    /// Calls `visit` with each of some empty points and the network's policy for it.
    #[inline]
    pub fn weigh(&self, points: PointSet, mut visit: impl FnMut(Point, i32)) {
        let head = &*self.tables.heads[self.turn];
        let (query, recent) = (head.query(&self.sum, self.turn), [self.recent(0), self.recent(1)]);
        let near = head.nearness(recent);
        for point in points {
            visit(point, policy(query, self.features(Output::Policy, point), near(point)));
        }
    }

    /// The patterns of an empty point.
    #[inline(always)]
    pub fn patterns(&self, point: Point) -> &[Pattern; 4] {
        &self.points.patterns[slot(point)]
    }

    /// The features of an empty point.
    #[inline(always)]
    fn features(&self, output: Output, point: Point) -> Features {
        let [a, b, c, d] = *self.patterns(point);
        let rows = self.tables.rows(output);
        (rows.of(a) + rows.of(b) + rows.of(c) + rows.of(d)).positive()
    }

    /// What a stone of `colour` on `point` makes in each direction.
    #[inline]
    pub fn line_threats(&self, point: Point, colour: Colour) -> [LineThreat; 4] {
        self.tables.patterns.colours[colour].line_threats(&self.stones, point)
    }

    #[inline(always)]
    pub fn threats(&self, point: Point) -> Threats {
        Threats(cast_ref::<_, [u16; SLOTS]>(&self.points.threats)[slot(point)])
    }

    #[inline(always)]
    fn threats_mut(&mut self, slot: usize) -> &mut u16 {
        &mut cast_mut::<_, [u16; SLOTS]>(&mut self.points.threats)[slot % SLOTS]
    }

    #[inline(always)]
    fn threat_rows(&self) -> &[[i16x8; 4]] {
        &self.points.threats[..usize::from(self.stones.size().get()) % 32]
    }

    /// Every threat that some point has.
    #[inline]
    pub fn all_threats(&self) -> Threats {
        let mut all = i16x8::ZERO;
        for row in self.threat_rows() {
            all |= row[0] | row[1] | row[2];
        }
        let [low, high]: [u64; 2] = cast(all);
        let four = low | high;
        let two = four | four >> 32;
        Threats((two | two >> 16) as u16)
    }

    /// The points that have any of `wanted`.
    pub fn points_with(&self, wanted: Threats) -> PointSet {
        let four = u64::from(wanted.0) * 0x0001_0001_0001_0001;
        let wanted: i16x8 = cast([four, four]);
        let lacks = |eight: i16x8| (eight & wanted).cmp_eq(i16x8::ZERO);
        let columns = |low, high| {
            let lacking = i8x16::from_i16x16_saturate(cast::<_, i16x16>([lacks(low), lacks(high)]));
            lacking.move_mask() as u32 ^ 0xffff
        };
        let wide = self.stones.size().get() > 16;
        let mut set = PointSet::default();
        for (number, row) in self.threat_rows().iter().enumerate() {
            let far = if wide { columns(row[2], row[3]) << 16 } else { 0 };
            set.insert_row(number, columns(row[0], row[1]) | far);
        }
        set
    }

    /// Whether the rule bars `colour` from an empty point.
    #[inline]
    pub fn forbids(&mut self, point: Point, colour: Colour) -> bool {
        self.is_suspect(point, colour) && self.stones.foul_in_place(point).is_some()
    }

    /// Whether the rule might.
    #[inline]
    pub fn is_suspect(&self, point: Point, colour: Colour) -> bool {
        self.rule().restricts(colour) && self.threats(point).has(colour, Threats::SUSPECT)
    }

    /// Plays on an empty point.
    pub fn play(&mut self, point: Point) {
        if self.undos.len() == self.ply {
            let (threats, sum, changes) = Default::default();
            self.undos.push(Undo {
                point,
                threats,
                sum,
                count: 0,
                changes: [changes; MOST_CHANGES],
            });
        }
        let mut sum = self.sum - self.features(Output::Value, point);
        self.stones.toggle(point, self.turn);
        let (lines, neighbours) = self.neighbours(point);

        let (tables, undo) = (&*self.tables, &mut self.undos[self.ply]);
        let (Points { patterns, threats }, rows) = (&mut *self.points, tables.rows(Output::Value));
        let (patterns, threats) =
            (patterns.as_flattened_mut(), cast_mut::<_, [u16; SLOTS]>(threats));
        undo.threats = Threats(std::mem::take(&mut threats[slot(point)]));
        let mut count = 0;
        // One loop for all four directions has one exit to mispredict, not four.
        let mut left = neighbours;
        while left != 0 {
            let bit = left.trailing_zeros();
            left &= left - 1;
            let (direction, at) = (bit as usize / 16, slot(star_point(point, bit)));
            let (line, first) = lines[direction];
            let new = tables.patterns.of(line.wrapping_shr(first.wrapping_add(bit)), direction);

            let place = 4 * at + direction;
            let old = std::mem::replace(&mut patterns[place], new);
            undo.changes[count % MOST_CHANGES] =
                Change { place: place as u16, threats: Threats(threats[at]), pattern: old };
            count += 1;
            let (a, b, c) = (patterns[place ^ 1], patterns[place ^ 2], patterns[place ^ 3]);
            threats[at] = Threats::combine([new.threats, a.threats, b.threats, c.threats]).0;
            let others = rows.of(a) + rows.of(b) + rows.of(c);
            sum = sum + (others + rows.of(new)).positive() - (others + rows.of(old)).positive();
        }
        (undo.point, undo.sum, undo.count) = (point, self.sum, count);

        self.sum = sum;
        self.key = self.key_after(point);
        self.turn = !self.turn;
        self.vacant -= 1;
        self.ply += 1;
    }

    /// The empty points that see `point`, as a star, and for each direction
    /// its whole line with the shift that a bit's number makes into that of [`Board::around`].
    #[inline(always)]
    fn neighbours(&self, point: Point) -> ([(u64, u32); 4], u64) {
        let exact = self.rule().needs_exactly_five(self.turn);
        // Five points away, a stone can only be what makes a row too long.
        let colour_tables = if exact { WHOLE } else { WHOLE & WHOLE >> 1 & WHOLE << 1 } & !CENTRE;
        let mut neighbours = 0;
        let mut along = |direction: Direction| {
            let (line, along) = self.stones.whole_line(point, direction);
            let start = 16 * direction as u32;
            neighbours |= (!(line | line >> 32) >> along & u64::from(colour_tables)) << start;
            (line, u32::from(along).wrapping_sub(start + REACH))
        };
        use Direction::{Across, Falling, Rising, Up};
        ([along(Across), along(Up), along(Rising), along(Falling)], neighbours)
    }

    /// Takes back the last stone.
    pub fn undo(&mut self) {
        self.ply -= 1;
        self.vacant += 1;
        self.turn = !self.turn;
        let undo = &self.undos[self.ply];
        let Points { patterns, threats } = &mut *self.points;
        let threats = cast_mut::<_, [u16; SLOTS]>(threats);
        for change in &undo.changes[..undo.count] {
            let place = usize::from(change.place) % (4 * SLOTS);
            patterns.as_flattened_mut()[place] = change.pattern;
            threats[place / 4] = change.threats.0;
        }
        threats[slot(undo.point)] = undo.threats.0;
        self.stones.toggle(undo.point, self.turn);
        self.key ^= key::of_move(undo.point, self.turn);
        self.sum = undo.sum;
    }
}
