//! Playing against a single opponent, whose hand is simply the cards that are nowhere else.
//!
//! The solver settles the position after each move, the likeliest first. So that one hard move
//! cannot take the whole budget, each gets an allowance of positions, which grows from one round
//! of the moves to the next. They share the solver's table, so little is worked out twice.

use std::cmp::Reverse;

use super::{BeatenBy, Move, Reasons, novice};
use crate::doudizhu::split::Splitter;
use crate::doudizhu::{Action, Cards, Ending, Given, Play, Solver, Trick, View, moves};
use crate::table::{Advice, Candidate, Level, Progress, Search, Settled, sort_by_key};

/// The positions in one unit of work, which then takes about as long as one with three seats.
const NODES_A_UNIT: u64 = 1000;
const FIRST_ALLOWANCE: u64 = 16;
const GROWTH: u64 = 4;

/// Starts `level` thinking for the seat of `view`, which is to play.
pub(super) fn search(
    view: &View,
    given: &Given,
    level: Level,
    top: usize,
) -> Box<dyn Search<Answer = Advice<Action, Reasons>>> {
    let (hand, trick) = (view.hand.cards(), Trick { turn: view.seat, standing: view.to_beat });
    let most_nodes = match level {
        Level::Novice => {
            let action = novice::play(hand, trick.to_beat()).into();
            return Box::new(Settled(Advice { action, candidates: Vec::new() }));
        }
        Level::Casual => 200,
        Level::Strong => 20_000,
        Level::Master => u64::MAX,
    };
    let played = view.history.iter().fold(given.out, |pile, turn| pile.with(turn.cards));
    let other = Cards::DECK.without(played.with(view.hand).cards());
    let mut hands = [other, other, Cards::NONE];
    hands[view.seat] = hand;
    let ending = Ending { hands, trick, seats: given.seats };
    let line = |made: Move| {
        let goes_out = made.is_some_and(|play| play.cards == hand);
        Line { made, wins: goes_out.then_some(true), nodes: 0 }
    };
    Box::new(OneAgainstOne {
        ending,
        stake: view.stake,
        lines: ending.ordered_moves().into_iter().map(line).collect(),
        solver: Solver::new(ending),
        current: 0,
        allowance: FIRST_ALLOWANCE,
        allowed: 0,
        nodes_left: most_nodes,
        top,
    })
}

/// What is known of one move.
#[derive(Clone, Copy)]
struct Line {
    made: Move,
    wins: Option<bool>,
    /// How many positions have gone into it.
    nodes: u64,
}

struct OneAgainstOne {
    ending: Ending,
    stake: u32,
    lines: Vec<Line>,
    solver: Solver,
    /// The line that the solver is at, or is to take up.
    current: usize,
    allowance: u64,
    /// What is left of the current line's allowance, once it is taken up.
    allowed: u64,
    nodes_left: u64,
    /// How many winning moves are enough.
    top: usize,
}

impl OneAgainstOne {
    fn is_done(&self) -> bool {
        let count = |wins| self.lines.iter().filter(|line| line.wins == wins).count();
        self.nodes_left == 0 || count(None) == 0 || count(Some(true)) >= self.top
    }

    /// Works on the current line for at most about `limit` positions, and tells how many it took.
    fn solve(&mut self, limit: u64) -> u64 {
        let (line, before) = (&mut self.lines[self.current], self.solver.best().nodes);
        if line.wins.is_none() {
            if self.allowed == 0 {
                self.solver.turn_to(self.ending.after(line.made));
                self.allowed = self.allowance;
            }
            self.solver.step(limit.min(self.allowed).min(self.nodes_left));
            line.wins = self.solver.best().winner.map(|winner| winner == self.ending.mover());
        }
        let nodes = self.solver.best().nodes - before;
        line.nodes += nodes;
        self.nodes_left = self.nodes_left.saturating_sub(nodes);
        self.allowed = if line.wins.is_some() { 0 } else { self.allowed.saturating_sub(nodes) };
        if self.allowed == 0 {
            self.current = (self.current + 1) % self.lines.len();
            self.allowance *= if self.current == 0 { GROWTH } else { 1 };
        }
        nodes
    }

    fn beaten_by(&self, play: Play) -> BeatenBy {
        let other = self.ending.hands[self.ending.trick.turn.next(self.ending.seats)];
        let replies = moves(other, Some(play.combination));
        match replies.iter().all(|reply| reply.combination.kind.is_bomb()) {
            _ if replies.is_empty() => BeatenBy::Nothing,
            true => BeatenBy::Bombs,
            false => BeatenBy::Higher,
        }
    }
}

impl Search for OneAgainstOne {
    type Answer = Advice<Action, Reasons>;

    fn step(&mut self, _limit: u64) -> Progress {
        let mut nodes = 0;
        while !self.is_done() {
            if nodes >= NODES_A_UNIT {
                return Progress::Worked(1);
            }
            nodes += self.solve(NODES_A_UNIT - nodes);
        }
        Progress::Finished
    }

    /// Wins come first, then the moves that are not settled, then the losses. Of those the one
    /// that was hardest to refute leads, since the opponent is likeliest to go wrong after it.
    fn best(&self) -> Self::Answer {
        let worth = |line: &Line| match line.wins {
            Some(true) => 1.0,
            None => 0.0,
            Some(false) => -1.0 / (line.nodes + 1) as f64,
        };
        let hand = self.ending.hands[self.ending.trick.turn];
        let mut splitter = Splitter::new(hand, &|_| true);
        let candidate = |Line { made, wins, .. }| {
            let is_bomb = made.is_some_and(|play| play.combination.kind.is_bomb());
            let stake = f64::from(self.stake << u8::from(is_bomb));
            let reasons = Reasons::Play {
                plays_left: splitter.fewest(hand - made.map_or(Cards::NONE, Play::cards)),
                beaten_by: made.map(|play| self.beaten_by(play)),
                on_partner: false,
                points: Some(wins.map_or(0.0, |wins| if wins { stake } else { -stake })),
                rollouts: 0,
            };
            Candidate { action: made.into(), value: wins.map_or(0.5, f64::from), reasons }
        };
        let mut lines = self.lines.clone();
        sort_by_key(&mut lines, |line| Reverse(worth(line)));
        let candidates: Vec<_> = lines.into_iter().map(candidate).collect();
        Advice { action: candidates.first().map_or(Action::Pass, |best| best.action), candidates }
    }
}
