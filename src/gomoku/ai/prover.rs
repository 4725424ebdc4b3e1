//! Proving wins by fours and threes, with depth-first proof-number search (Nagai, 2002).
//!
//! Each of the attacker's moves must threaten to win by fours. The defender tries every point
//! that could spoil that win, and every four of its own, so no move that matters is left out.
//! The network only says where to look first.

use std::rc::Rc;

use serde::Serialize;

use super::eval_tables::EvalTables;
use super::head::NAT;
use super::point_set::PointSet;
use super::search_board::SearchBoard;
use super::tactics::Urgency;
use super::threats::Threats;
use super::vcf::{VcfLimits, VcfSearch};
use crate::gomoku::{Colour, Point, Position, Refusal};
use crate::table::{Progress, Search};

/// About a millisecond's worth of nodes.
const STEP: u64 = 400;
const INFINITE: u32 = 1 << 30;
/// The hash table's length, and the most moves of proofs that are kept: 6 MB and 16 MB.
const ENTRIES: usize = 1 << 18;
const MOST_LINKS: usize = 1 << 21;
/// With this few points left, black in renju may get a draw by using up its legal ones.
const CROWDED: usize = 48;
const EFFORT: VcfLimits = VcfLimits { tries: 200, ..VcfLimits::USUAL };

/// What a [`Prover`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "SolveResult"))]
pub struct Proof {
    /// Whether a win for the side to move was proved.
    pub win: bool,
    /// Its main line up to the five, with the longest defence that was found.
    pub line: Vec<Point>,
    /// Whether every sequence of threats was tried in vain, so that more time would not help.
    pub refuted: bool,
    /// How many positions were searched.
    pub nodes: u64,
}

/// A position's proof and disproof numbers, for the side to move there.
#[derive(Clone, Copy, Default)]
struct Numbers {
    /// The work that it may take to show that the mover gets its way, and that it does not.
    succeed: u32,
    fail: u32,
    /// Once the attacker's win is proved: one past its first [`Link`], and its length.
    link: u32,
    stones: u32,
}

impl Numbers {
    fn settled(mover_succeeds: bool) -> Self {
        let (succeed, fail) = if mover_succeeds { (0, INFINITE) } else { (INFINITE, 0) };
        Self { succeed, fail, link: 0, stones: 0 }
    }
}

/// A move of a main line, and one past the place of the next. The closing fours are not kept.
struct Link {
    point: Point,
    next: u32,
}

/// A position being searched, until one of its numbers reaches its limit.
struct Frame {
    succeed_limit: u32,
    fail_limit: u32,
    /// Where its moves start in [`Prover::moves`], and which of them is on the board.
    start: usize,
    current: usize,
}

/// A search for a forced win.
pub struct Prover {
    pub(super) board: SearchBoard,
    vcf: VcfSearch,
    attacker: Colour,
    table: Vec<(u64, Numbers)>,
    frames: Vec<Frame>,
    moves: Vec<(Point, Numbers)>,
    links: Vec<Link>,
    proof: Proof,
}

impl Prover {
    pub(super) fn new(position: &Position, tables: Rc<EvalTables>) -> Result<Self, Refusal> {
        if position.winner().is_some() {
            return Err(Refusal::Over);
        }
        let mut prover = Self {
            board: SearchBoard::new(tables, position),
            vcf: VcfSearch::default(),
            attacker: position.turn(),
            table: vec![Default::default(); ENTRIES],
            frames: Vec::new(),
            moves: Vec::new(),
            links: Vec::new(),
            proof: Proof::default(),
        };
        if let Some(numbers) = prover.enter(INFINITE, INFINITE) {
            prover.report(numbers);
        }
        Ok(prover)
    }

    /// Searches the position that is now on the board, for its side to move, and leaves it there.
    ///
    /// It keeps what earlier searches found. After `most` nodes it is neither won nor refuted.
    pub(super) fn prove_again(&mut self, most: u64) -> Proof {
        let ply = self.board.ply();
        self.frames.clear();
        self.moves.clear();
        (self.attacker, self.proof) = (self.board.turn(), Proof::default());
        if let Some(numbers) = self.enter(INFINITE, INFINITE) {
            self.report(numbers);
        }
        while self.proof.nodes < most && self.step(most - self.proof.nodes) != Progress::Finished {}
        (ply..self.board.ply()).for_each(|_| self.board.undo());
        std::mem::take(&mut self.proof)
    }

    /// If the side to move is threatened with a win by fours, the only points that may stop it.
    pub(super) fn stops(&mut self) -> Option<PointSet> {
        self.board.defences(self.board.all_threats(), &mut self.vcf, EFFORT)
    }

    /// Keeps one attacker's entries in the table from the other's.
    fn salt(&self) -> u64 {
        (self.attacker as u64) << 63
    }

    /// Settles the position on the board, or else pushes a frame for it.
    fn enter(&mut self, succeed_limit: u32, fail_limit: u32) -> Option<Numbers> {
        let choices = match self.board.turn() == self.attacker {
            true => self.attacks(),
            false => self.defences().ok_or(Numbers::settled(true)),
        };
        let mut points = match choices {
            Ok(points) => points,
            Err(settled) => return Some(settled),
        };
        let us = self.board.turn();
        points = points.filter(|&point| !self.board.forbids(point, us)).collect();
        if points.len() == 0 && us != self.attacker {
            // Any move loses, but having none is a draw.
            let Some(point) = self.board.last_resort() else { return Some(Numbers::settled(true)) };
            points.insert(point);
        }

        let (start, mut best) = (self.moves.len(), i32::MIN);
        let mut policies = Vec::new();
        self.board.weigh(points, |point, policy| {
            best = best.max(policy);
            policies.push((point, policy));
        });
        for (point, policy) in policies {
            let key = self.board.key_after(point) ^ self.salt();
            let doubt = (best - policy).min(12 * NAT) / (NAT / 2);
            let guess =
                Numbers { succeed: 2, fail: (2 + doubt * doubt / 2) as u32, link: 0, stones: 0 };
            let (known_key, known) = self.table[key as usize % ENTRIES];
            self.moves.push((point, if known_key == key { known } else { guess }));
        }
        self.frames.push(Frame { succeed_limit, fail_limit, start, current: start });
        None
    }

    /// The attacker's moves that may be threats, unless the position is settled.
    fn attacks(&mut self) -> Result<PointSet, Numbers> {
        let won = |stones: usize| Numbers { stones: stones as u32, ..Numbers::settled(true) };
        match self.board.urgency(self.board.all_threats()) {
            Urgency::Five(_) => Err(won(1)),
            Urgency::Lost => Err(Numbers::settled(false)),
            Urgency::Block(point) => Ok(PointSet::from_iter([point])),
            Urgency::Unstoppable(_) | Urgency::Free => match self.vcf_line() {
                Some(stones) => Err(won(stones)),
                None => Ok(self.board.points_with(Threats::LIVELY.of(self.attacker))),
            },
        }
    }

    fn vcf_line(&mut self) -> Option<usize> {
        let stones = self.vcf.find(&mut self.board, self.attacker, EFFORT)?;
        let may_draw = self.board.rule().restricts(!self.attacker);
        (!may_draw || self.board.played_out(self.vcf.line()).is_some()).then_some(stones)
    }

    /// The defender's moves that may hold, unless it is not threatened or wins first.
    fn defences(&mut self) -> Option<PointSet> {
        let (all, defender) = (self.board.all_threats(), !self.attacker);
        match self.board.urgency(all) {
            Urgency::Five(_) | Urgency::Unstoppable(_) => None,
            Urgency::Lost => Some(PointSet::default()),
            Urgency::Block(point) => Some(PointSet::from_iter([point])),
            Urgency::Free => {
                let defences = self.board.defences(all, &mut self.vcf, EFFORT)?;
                let may_draw =
                    self.board.rule().restricts(defender) && self.board.vacant() <= CROWDED;
                let counter = self.vcf.find(&mut self.board, defender, EFFORT);
                counter
                    .is_none()
                    .then(|| if may_draw { self.board.open_points() } else { defences })
            }
        }
    }

    /// Goes down into the top frame's most promising move, or else ends the frame.
    fn advance(&mut self) -> Option<Numbers> {
        let frame = self.frames.last_mut()?;
        let (mut least, mut second, mut sum) = (INFINITE, INFINITE, 0);
        for (index, (_, numbers)) in self.moves.iter().enumerate().skip(frame.start) {
            second = second.min(least.max(numbers.fail));
            if numbers.fail < least {
                (least, frame.current) = (numbers.fail, index);
            }
            sum = (sum + numbers.succeed).min(INFINITE - 1);
        }
        if least == 0 || sum == 0 {
            return Some(self.leave(Numbers::settled(least == 0)));
        }
        if least >= frame.succeed_limit || sum >= frame.fail_limit {
            return Some(self.leave(Numbers { succeed: least, fail: sum, link: 0, stones: 0 }));
        }
        let (point, numbers) = self.moves[frame.current];
        // Staying a little past the second best saves going back and forth between the two.
        let fail_limit = frame.succeed_limit.min(second + second / 4 + 1);
        let succeed_limit = frame.fail_limit - sum + numbers.succeed;
        self.board.play(point);
        self.proof.nodes += 1;
        self.enter(succeed_limit, fail_limit)
    }

    fn leave(&mut self, mut numbers: Numbers) -> Numbers {
        let Some(frame) = self.frames.pop() else { return numbers };
        let main = match self.board.turn() == self.attacker {
            true => self.moves.get(frame.current).filter(|_| numbers.succeed == 0),
            false => {
                let longest =
                    self.moves[frame.start..].iter().max_by_key(|(_, after)| after.stones);
                longest.filter(|_| numbers.fail == 0)
            }
        };
        if let Some(&(point, after)) = main {
            self.links.push(Link { point, next: after.link });
            (numbers.link, numbers.stones) = (self.links.len() as u32, after.stones + 1);
        }
        self.moves.truncate(frame.start);
        numbers
    }

    /// Passes the numbers of the position on the board up to its parent.
    fn report(&mut self, numbers: Numbers) {
        let key = self.board.key() ^ self.salt();
        self.table[key as usize % ENTRIES] = (key, numbers);
        match self.frames.last() {
            Some(parent) => {
                self.moves[parent.current].1 = numbers;
                self.board.undo();
            }
            None if numbers.succeed == 0 => {
                (self.proof.win, self.proof.line) = (true, self.main_line(numbers.link))
            }
            None => self.proof.refuted = numbers.fail == 0,
        }
    }

    fn main_line(&mut self, mut link: u32) -> Vec<Point> {
        let mut line = Vec::new();
        while let Some(&Link { point, next }) = self.links.get((link as usize).wrapping_sub(1)) {
            self.board.play(point);
            line.push(point);
            link = next;
        }
        let ending = match self.board.urgency(self.board.all_threats()) {
            Urgency::Five(point) => Some(vec![point]),
            _ => self.board.shortest_vcf(&mut self.vcf, EFFORT),
        };
        line.extend(ending.unwrap_or_default());
        line
    }
}

impl Search for Prover {
    type Answer = Proof;

    fn step(&mut self, limit: u64) -> Progress {
        let work = limit.min(STEP);
        let end = self.proof.nodes + work;
        while !self.frames.is_empty() && self.links.len() < MOST_LINKS {
            if self.proof.nodes == end {
                return Progress::Worked(work);
            }
            if let Some(numbers) = self.advance() {
                self.report(numbers);
            }
        }
        Progress::Finished
    }

    fn best(&self) -> Proof {
        self.proof.clone()
    }
}
