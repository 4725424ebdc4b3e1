//! What the threats on the board settle without a search: wins, forced moves and real defences.

use super::patterns::star;
use super::point_set::PointSet;
use super::search_board::SearchBoard;
use super::threats::Threats;
use super::vcf::{VcfLimits, VcfSearch};
use crate::gomoku::{Colour, Point};

/// What fives and open fours leave of the mover's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// This point completes five.
    Five(Point),
    /// This point makes an open four or two fours, and the opponent has no four.
    Unstoppable(Point),
    /// The opponent has a four, to be blocked here.
    Block(Point),
    /// The opponent completes five next, whatever the mover does.
    Lost,
    /// None of these.
    Free,
}

impl SearchBoard {
    /// What wins for `colour` on the move after next, if the point is legal.
    #[inline]
    fn unstoppable(&self, colour: Colour) -> Threats {
        match self.rule().restricts(colour) {
            true => Threats::OPEN_FOUR,
            false => Threats::OPEN_FOUR | Threats::DOUBLE_FOUR,
        }
    }

    /// Whether the opponent can make an open four or two fours. `all` is [`SearchBoard::all_threats`].
    #[inline]
    pub fn faces_three(&self, all: Threats) -> bool {
        all.has(!self.turn(), self.unstoppable(!self.turn()))
    }

    /// Whether the mover can make two open threes, which the opponent has no four to delay.
    #[inline]
    pub fn has_free_double_three(&self, all: Threats) -> bool {
        let us = self.turn();
        all.has(us, Threats::DOUBLE_THREE)
            && !all.has(!us, Threats::FOUR)
            && !self.rule().restricts(us)
    }

    /// `all` is [`SearchBoard::all_threats`].
    #[inline]
    pub fn urgency(&mut self, all: Threats) -> Urgency {
        let us = self.turn();
        let point = |board: &Self, colour| board.points_with(Threats::FIVE.of(colour));
        if all.has(us, Threats::FIVE) {
            point(self, us).next().map_or(Urgency::Free, Urgency::Five)
        } else if all.has(!us, Threats::FIVE) {
            let mut fives = point(self, !us);
            match (fives.next(), fives.next()) {
                (Some(block), None) if !self.forbids(block, us) => Urgency::Block(block),
                _ => Urgency::Lost,
            }
        } else if all.has(us, self.unstoppable(us)) {
            let mut points = self.points_with(self.unstoppable(us).of(us));
            points
                .find(|&point| !self.forbids(point, us))
                .map_or(Urgency::Free, Urgency::Unstoppable)
        } else {
            Urgency::Free
        }
    }

    /// If the opponent threatens to win by fours, the only empty points that may not lose to it.
    ///
    /// The position is [`Urgency::Free`], and `all` is [`SearchBoard::all_threats`].
    pub fn defences(
        &mut self,
        all: Threats,
        vcf: &mut VcfSearch,
        limits: VcfLimits,
    ) -> Option<PointSet> {
        let (us, them) = (self.turn(), !self.turn());
        if !all.has(them, Threats::FOUR) {
            return None;
        }
        let mut defences = match self.defences_to_threes(all) {
            Some(defences) => defences,
            None => {
                vcf.find(self, them, limits)?;
                vcf.zone().unwrap_or_else(|| self.stones.empty_points().collect())
            }
        };
        defences |= self.points_with(Threats::FOUR.of(us));
        Some(defences)
    }

    /// Each open four to come is stopped only on its own point, or on one that would complete it.
    fn defences_to_threes(&self, all: Threats) -> Option<PointSet> {
        let them = !self.turn();
        if !self.faces_three(all) {
            return None;
        }
        let mut common: Option<PointSet> = None;
        for point in self.points_with(self.unstoppable(them).of(them)) {
            if self.is_suspect(point, them) {
                continue;
            }
            let mut stops = PointSet::default();
            stops.insert_star(point, star(&self.line_threats(point, them), |made| made.fives));
            *common.get_or_insert(stops) &= stops;
        }
        common
    }

    /// A legal point for the mover, and one that blocks a four if there is such a one.
    pub fn last_resort(&mut self) -> Option<Point> {
        let us = self.turn();
        let blocks = [Threats::FIVE, self.unstoppable(!us)].map(|it| self.points_with(it.of(!us)));
        let mut points = blocks.into_iter().flatten().chain(self.stones.points());
        points.find(|&point| self.stones.is_empty(point) && !self.forbids(point, us))
    }

    /// The one of `points` that the policy rates highest.
    pub fn favourite(&self, points: PointSet) -> Option<Point> {
        let mut best = None;
        self.weigh(points, |point, policy| best = best.max(Some((policy, point))));
        best.map(|(_, point)| point)
    }

    /// The empty points, or on an empty board those in the middle.
    pub fn open_points(&self) -> PointSet {
        let (centre, size) = (self.stones.centre(), usize::from(self.stones.size().get()));
        let central = |point: &Point| {
            point.column().abs_diff(centre.column()) <= 1 && point.row().abs_diff(centre.row()) <= 1
        };
        self.stones
            .empty_points()
            .filter(|point| self.vacant() < size * size || central(point))
            .collect()
    }

    /// The threats of a point, without those of a stone that the rule forbids.
    pub fn legal_threats(&mut self, point: Point) -> Threats {
        let threats = self.threats(point);
        match self.forbids(point, Colour::Black) {
            true => Threats(threats.0 & Threats(0xff).of(Colour::White).0),
            // A double three that renju allows has a false three in it.
            false if self.is_suspect(point, Colour::Black) => {
                Threats(threats.0 & !Threats::SUSPECT.0)
            }
            false => threats,
        }
    }

    /// The mover's shortest win by fours that `limits` finds, up to the five.
    pub fn shortest_vcf(&mut self, vcf: &mut VcfSearch, limits: VcfLimits) -> Option<Vec<Point>> {
        let us = self.turn();
        vcf.find(self, us, limits)?;
        (1..=limits.length)
            .find_map(|length| vcf.find(self, us, VcfLimits { length, ..limits }))?;
        self.played_out(vcf.line())
    }

    /// Plays out a win by fours from the mover's next stone to the five, and takes it back.
    ///
    /// There is no win if it leaves black without a legal point, for that is a draw.
    pub fn played_out(&mut self, fours: impl Iterator<Item = Point>) -> Option<Vec<Point>> {
        let attacker = self.turn();
        let mut line: Vec<Point> = fours.collect();
        line.iter().for_each(|&point| self.play(point));
        let five = self.last_resort().and_then(|reply| {
            self.play(reply);
            line.push(reply);
            self.points_with(Threats::FIVE.of(attacker)).next()
        });
        line.iter().for_each(|_| self.undo());
        line.push(five?);
        Some(line)
    }
}
