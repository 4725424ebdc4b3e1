//! Asking a net about every move open to a seat.

use std::sync::Arc;

use super::features::{Inputs, Situation};
use super::net::{Logit, Net, Scratch};
use super::public::{Move, Public};
use super::shortlist;
use crate::doudizhu::plan::Plans;
use crate::doudizhu::{Cards, Play, add_moves};

/// A move, and the log-odds that its side wins after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rated {
    /// The move.
    pub made: Move,
    /// What the net makes of it.
    pub logit: Logit,
}

/// A net with its scratch space. It is given one seat's cards, and never another's.
#[derive(Clone)]
pub struct Evaluator {
    net: Arc<Net>,
    plays: Vec<Play>,
    rated: Vec<Rated>,
    plans: Plans,
    inputs: Inputs,
    scratch: Box<Scratch>,
}

impl Evaluator {
    /// An evaluator that goes by `net`.
    pub fn new(net: Arc<Net>) -> Self {
        Self {
            net,
            plays: Vec::new(),
            rated: Vec::new(),
            plans: Plans::new(),
            inputs: Inputs::NONE,
            scratch: Box::new(Scratch::new()),
        }
    }

    /// Every move open to the seat whose turn it is, which holds `hand`. A pass comes last.
    pub fn rate(&mut self, hand: Cards, public: &Public) -> &[Rated] {
        self.find_plays(hand, public);
        self.rate_plays(hand, public)
    }

    /// Like [`rate`](Self::rate), but spares the net when there is nothing to decide: it then
    /// gives the forced pass, or the play that goes out, as the error.
    pub fn rate_choice(&mut self, hand: Cards, public: &Public) -> Result<&[Rated], Move> {
        self.find_choice(hand, public)?;
        Ok(self.rate_plays(hand, public))
    }

    /// Like [`rate_choice`](Self::rate_choice), without the plays that are hardly ever best.
    pub fn rate_shortlist(&mut self, hand: Cards, public: &Public) -> Result<&[Rated], Move> {
        self.rate_beside(None, hand, public)
    }

    /// Like [`rate_shortlist`](Self::rate_shortlist), with `made` whether it is on that or not.
    pub(super) fn rate_beside(
        &mut self,
        made: Move,
        hand: Cards,
        public: &Public,
    ) -> Result<&[Rated], Move> {
        self.find_choice(hand, public)?;
        shortlist::cut(&mut self.plays, hand, public, &mut self.plans);
        if let Some(play) = made.filter(|play| !self.plays.contains(play)) {
            self.plays.push(play);
        }
        Ok(self.rate_plays(hand, public))
    }

    fn find_plays(&mut self, hand: Cards, public: &Public) {
        self.plays.clear();
        add_moves(hand, public.trick.to_beat(), &mut self.plays);
    }

    fn find_choice(&mut self, hand: Cards, public: &Public) -> Result<(), Move> {
        self.find_plays(hand, public);
        match self.plays.iter().find(|play| play.cards == hand) {
            None if !self.plays.is_empty() => Ok(()),
            forced => Err(forced.copied()),
        }
    }

    fn rate_plays(&mut self, hand: Cards, public: &Public) -> &[Rated] {
        let (net, situation) = (&*self.net, Situation::new(hand, public));
        let before = *self.plans.of(hand);
        situation.write_base(net.input_set(), &before, &mut self.inputs);
        net.prepare(self.inputs.numbers(), &mut self.scratch);
        self.rated.clear();
        let pass = public.trick.standing.map(|_| None);
        for made in self.plays.iter().copied().map(Some).chain(pass) {
            let logit = if made.is_some_and(|play| play.cards == hand) {
                Logit::WON
            } else {
                let plans = [&before, self.plans.of(situation.left_by(made))];
                situation.write_change(net.input_set(), made, plans, &mut self.inputs);
                net.value(public.trick.turn, self.inputs.numbers(), &mut self.scratch)
            };
            self.rated.push(Rated { made, logit });
        }
        &self.rated
    }
}

/// The first of the best moves.
pub fn best_of(rated: &[Rated]) -> Rated {
    let nothing = Rated { made: None, logit: Logit::LOST };
    let better = |best: Rated, next: Rated| if next.logit > best.logit { next } else { best };
    rated.iter().copied().reduce(better).unwrap_or(nothing)
}
