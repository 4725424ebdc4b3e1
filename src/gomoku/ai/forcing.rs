//! Which moves win by force, and which hold against a forced win.
//!
//! A move *holds* if the opponent then has no win within some [`Reach`]. A four only puts the
//! question off, so it holds if some move holds after the block. A move *wins* if no reply holds, so
//! that a quiet move may win too.

use std::cmp::Reverse;
use std::rc::Rc;

use super::point_set::PointSet;
use super::search_board::SearchBoard;
use super::tactics::Urgency;
use super::threats::Threats;
use super::{EvalTables, Proof, Prover, Threat};
use crate::gomoku::{Point, Position, Refusal};

/// The nodes for a look at whether a move simply loses.
const GLANCE: u64 = 30;
/// So many of the likeliest moves are tried as a preparation.
const PREPARATIONS: usize = 8;

/// Which wins a move must hold against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Those by fours and threes.
    Threats,
    /// Also those that one of the likeliest moves prepares, however quiet it is.
    Preparation,
}

/// The nodes ran out first.
#[derive(Clone, Copy, Debug)]
pub struct Unsettled;

/// Whether a move does its job, and the play that follows it.
pub struct Verdict {
    pub right: bool,
    pub line: Vec<Point>,
}

/// Judges the moves of a position, within a number of nodes.
pub struct Forcing {
    prover: Prover,
    tables: Rc<EvalTables>,
    /// What all further questions may spend.
    pub nodes_left: u64,
    /// The reply that last held, which mostly holds again.
    last_held: Option<Point>,
}

impl Forcing {
    pub fn new(position: &Position, tables: Rc<EvalTables>) -> Result<Self, Refusal> {
        let mut prover = Prover::new(position, tables.clone())?;
        prover.board = SearchBoard::new(tables.clone(), position);
        Ok(Self { prover, tables, nodes_left: 0, last_held: None })
    }

    /// Takes up another position of the same rule and size.
    pub fn turn_to(&mut self, position: &Position) {
        self.prover.board = SearchBoard::new(self.tables.clone(), position);
    }

    /// Goes on to the position after `point`.
    pub fn play(&mut self, point: Point) {
        self.prover.board.play(point);
    }

    /// The moves of a player who sees threes and fours but no further, the likeliest first. There
    /// are none if the game is as good as over.
    pub fn natural_moves(&mut self) -> Vec<Point> {
        let points = match self.urgency() {
            Urgency::Block(point) => return vec![point],
            Urgency::Free if self.faces_three() => self.prover.stops().unwrap_or_default(),
            Urgency::Free => self.prover.board.points_with(Threats::TWO.of_either()),
            _ => return Vec::new(),
        };
        self.in_order(points)
    }

    /// The mover's fours, the likeliest first.
    pub fn fours(&mut self) -> Vec<Point> {
        let board = &self.prover.board;
        self.in_order(board.points_with(Threats::FOUR.of(board.turn())))
    }

    /// What the mover's stone would make.
    pub fn makes(&self, point: Point) -> Option<Threat> {
        self.prover.board.threats(point).name(self.prover.board.turn())
    }

    /// Whether the mover's stone would make a four, or more.
    pub fn makes_four(&self, point: Point) -> bool {
        self.makes(point).is_some_and(|made| !matches!(made, Threat::Three | Threat::DoubleThree))
    }

    /// Whether the opponent can make an open four, or two fours.
    pub fn faces_three(&self) -> bool {
        self.prover.board.faces_three(self.prover.board.all_threats())
    }

    /// Whether either side has a four.
    pub fn has_four(&mut self) -> bool {
        !matches!(self.urgency(), Urgency::Free | Urgency::Unstoppable(_))
    }

    /// The mover's win by threats, if at most `most` nodes prove one.
    pub fn prove(&mut self, most: u64) -> Proof {
        let proof = self.prover.prove_again(most.min(self.nodes_left));
        self.nodes_left = self.nodes_left.saturating_sub(proof.nodes + 1);
        proof
    }

    /// Whether the opponent threatens to win by fours. Neither side may have a four.
    pub fn is_threatened(&mut self) -> bool {
        self.prover.stops().is_some()
    }

    /// Asks `question` of the position after `point`.
    pub fn after<T>(&mut self, point: Point, question: impl FnOnce(&mut Self) -> T) -> T {
        self.prover.board.play(point);
        let answer = question(self);
        self.prover.board.undo();
        answer
    }

    /// Every legal move, the likeliest first.
    pub fn moves(&mut self) -> Vec<Point> {
        self.in_order(self.prover.board.stones.empty_points().collect())
    }

    /// Whether `point` holds. If not, the line is the opponent's win.
    pub fn holds(&mut self, point: Point, reach: Reach) -> Result<Verdict, Unsettled> {
        if self.makes(point) == Some(Threat::Five) {
            return Ok(Verdict { right: true, line: Vec::new() });
        }
        // The prover settles much without a node, and a row of fours can be played in any order.
        if self.nodes_left == 0 {
            return Err(Unsettled);
        }
        self.after(point, |this| match this.urgency() {
            Urgency::Block(block) => {
                let Verdict { right, line } = this.after(block, |this| this.defence(reach))?;
                let rest = if right { &[][..] } else { &line };
                Ok(Verdict { right, line: [&[block], rest].concat() })
            }
            _ => {
                let win = this.attack(reach)?;
                Ok(Verdict { right: win.is_none(), line: win.unwrap_or_default() })
            }
        })
    }

    /// The opponent's win after `point`, if at most `most` nodes prove one. `point` makes no five.
    pub fn loss_after(&mut self, point: Point, most: u64) -> Option<Vec<Point>> {
        let proof = self.after(point, |this| this.prove(most));
        proof.win.then_some(proof.line)
    }

    /// Whether `point` wins. The line is the longest defence, or else what refutes it: the
    /// opponent's own win, or a reply that holds.
    pub fn wins(&mut self, point: Point, reach: Reach) -> Result<Verdict, Unsettled> {
        if self.makes(point) == Some(Threat::Five) {
            return Ok(Verdict { right: true, line: Vec::new() });
        }
        if let Some(line) = self.loss_after(point, GLANCE) {
            return Ok(Verdict { right: false, line });
        }
        let Verdict { right, line } = self.after(point, |this| this.defence(reach))?;
        Ok(Verdict { right: !right, line })
    }

    /// The mover's win, if it has one within `reach`.
    fn attack(&mut self, reach: Reach) -> Result<Option<Vec<Point>>, Unsettled> {
        match self.prove(u64::MAX) {
            Proof { win: true, line, .. } => return Ok(Some(line)),
            Proof { refuted: false, .. } => return Err(Unsettled),
            _ if reach == Reach::Threats => return Ok(None),
            _ => {}
        }
        for point in self.replies().into_iter().take(PREPARATIONS) {
            if let Verdict { right: true, line } = self.wins(point, Reach::Threats)? {
                return Ok(Some([&[point], &line[..]].concat()));
            }
        }
        Ok(None)
    }

    /// The moves that may not lose at once, the likeliest first, or else any one.
    fn replies(&mut self) -> Vec<Point> {
        let only = |point: Option<Point>| point.into_iter().collect::<Vec<_>>();
        let moves = match self.urgency() {
            Urgency::Five(point) | Urgency::Block(point) => vec![point],
            Urgency::Lost => only(self.prover.board.last_resort()),
            Urgency::Unstoppable(_) | Urgency::Free => match self.prover.stops() {
                Some(stops) => self.in_order(stops),
                None => self.moves(),
            },
        };
        if moves.is_empty() { only(self.prover.board.last_resort()) } else { moves }
    }

    /// Whether any move holds. The line starts with that move, or with the longest resistance.
    fn defence(&mut self, reach: Reach) -> Result<Verdict, Unsettled> {
        let mut moves = self.replies();
        let last_held = self.last_held.filter(|_| reach == Reach::Threats);
        if let Some(place) = moves.iter().position(|&point| Some(point) == last_held) {
            moves[..=place].rotate_right(1);
        }
        // Having no legal point is a draw.
        let mut longest = Verdict { right: moves.is_empty(), line: Vec::new() };
        for point in moves {
            let Verdict { right, mut line } = self.holds(point, reach)?;
            line.insert(0, point);
            if right {
                self.last_held = Some(point);
                return Ok(Verdict { right, line });
            } else if line.len() > longest.line.len() {
                longest.line = line;
            }
        }
        Ok(longest)
    }

    fn urgency(&mut self) -> Urgency {
        self.prover.board.urgency(self.prover.board.all_threats())
    }

    fn in_order(&mut self, points: PointSet) -> Vec<Point> {
        let (board, mut weighed) = (&mut self.prover.board, Vec::new());
        let us = board.turn();
        let legal = points.filter(|&at| board.stones.is_empty(at) && !board.forbids(at, us));
        let legal = legal.collect();
        board.weigh(legal, |point, policy| weighed.push((point, policy)));
        weighed.sort_by_key(|&(_, policy)| Reverse(policy));
        weighed.into_iter().map(|(point, _)| point).collect()
    }
}
