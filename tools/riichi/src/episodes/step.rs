//! One decision of one seat, with the luck that followed it, as a row for `corrections.py`.

use qipai::riichi::learning::{Choice, Decision, flag};
use qipai::table::Seat;

use super::luck::{Draw, MEASURES};
use super::oracle::Insight;
use super::style::TRIED;

pub struct Step {
    pub seat: Seat,
    pub decision: Decision,
    chances: Vec<f32>,
    chosen: usize,
    oracle: Vec<f32>,
    /// For each choice, what dealing in brings with the hands as they are, less what was expected.
    deal_ins: Vec<f32>,
    /// Of the seat's own draws, and of each opponent's.
    luck: [[f32; MEASURES]; 4],
}

impl Step {
    pub fn new(
        seat: Seat,
        mut decision: Decision,
        (chances, chosen): (Vec<f32>, usize),
        oracle: Vec<f32>,
        insights: &[Insight; 4],
    ) -> Self {
        let mut deal_ins = Vec::new();
        for index in 0..chances.len() {
            let Choice { exposed, value, risk, .. } = decision.choices[index];
            // A call may yet be followed by another discard than the one that was weighed.
            let kind = exposed.filter(|_| decision.choices[index].action.discard().is_some());
            let Some(kind) = kind.map(|tile| tile.kind()) else {
                deal_ins.push(0.0);
                continue;
            };
            let mut gain = risk;
            for winner in decision.opponents {
                for &(_, (han, fu)) in insights[winner].rons.iter().filter(|it| it.0 == kind) {
                    gain += decision.value_of_win(winner, Some(seat), han, fu) - value - risk;
                }
            }
            deal_ins.push(gain);
        }
        Self { seat, decision, chances, chosen, oracle, deal_ins, luck: Default::default() }
    }

    pub fn choice(&self) -> &Choice {
        &self.decision.choices[self.chosen]
    }

    /// Takes in a draw by `drawer`.
    pub fn note(&mut self, drawer: Seat, draw: &Draw) {
        let slot =
            self.decision.opponents.iter().position(|&it| it == drawer).map_or(0, |it| it + 1);
        let value = self.choice().value;
        let measures = draw.measures(self.seat, &mut self.decision, value);
        self.luck[slot].iter_mut().zip(measures).for_each(|(sum, measure)| *sum += measure);
    }

    /// How many choices a row has, and how many features: shared, a choice's, the critic's, luck's.
    pub fn widths(&self) -> [usize; 5] {
        let (shared, own) = (self.decision.features.len(), self.choice().features.len());
        [TRIED, shared, own, self.oracle.len(), 4 * MEASURES]
    }

    /// Adds its row. The last step of a hand has the `result`.
    pub fn write(&self, result: Option<f32>, rows: &mut Vec<f32>) {
        let Decision { unit, features, choices, .. } = &self.decision;
        rows.extend([flag(result.is_some()), result.unwrap_or(0.0), *unit, self.chosen as f32]);
        rows.extend(features.iter().chain(&self.oracle).chain(self.luck.as_flattened()));
        for slot in 0..TRIED {
            // A spare slot repeats the first choice, with no chance.
            let index = if slot < choices.len() { slot } else { 0 };
            let (choice, chance) = (&choices[index], self.chances.get(slot).unwrap_or(&0.0));
            rows.extend([*chance, choice.first_look, choice.value, self.deal_ins[index]]);
            rows.extend(&choice.features);
        }
    }
}
