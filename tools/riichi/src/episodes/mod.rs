//! Self-play by the first look, written down for `corrections.py`.
//!
//! The output is `f32`s: the five [`Step::widths`], and then a row for each step.
//! One seat's steps in one hand stand together.

mod luck;
mod oracle;
mod step;
mod style;

use std::fs::File;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::sync::Arc;

use bytemuck::cast_slice;
use qipai::riichi::learning::{Decision, Model, SampleCollector, worth_of};
use qipai::riichi::{Action, Event, Length, Match, Options, SEATS, Settlement};
use qipai::table::{AnyError, Game, Rng, Seat, Seed};
use qipai_arena::read_weights;

use self::luck::Draw;
use self::oracle::Insight;
use self::step::Step;
use self::style::{Style, pick};
use crate::dataset::DatasetWriter;
use crate::places::expected_place;

#[derive(clap::Args)]
pub struct Episodes {
    /// The weights by which all seats play
    weights: PathBuf,
    /// The file to write
    out: PathBuf,
    /// How many matches to play
    #[arg(long, default_value_t = 100)]
    deals: u64,
    /// What they and the players' chance follow from
    #[arg(long, default_value = "1")]
    seed: Seed,
    /// A folder for the other nets' samples, as from `selfplay`
    #[arg(long)]
    samples: Option<PathBuf>,
}

/// Mostly the usual rules, with enough of the others for the net to know them.
fn draw_options(rng: &mut Rng) -> Options {
    let length = match rng.below(10) {
        0 => Length::East,
        1 => Length::Hand,
        _ => Length::South,
    };
    let (red_fives, open_tanyao) = (rng.below(12) > 0, rng.below(20) > 0);
    Options { length, red_fives, open_tanyao, ..Options::default() }
}

/// One match being played and written down.
struct Recorder {
    game: Match,
    model: Arc<Model>,
    rng: Rng,
    styles: [Style; 4],
    insights: [Insight; 4],
    /// Each seat's steps in this hand.
    steps: [Vec<Step>; 4],
    widths: [usize; 5],
    rows: Vec<f32>,
}

impl Recorder {
    fn new(model: Arc<Model>, seed: Seed) -> Self {
        let mut rng = Rng::new(seed.branch(0));
        let game = Match::new(draw_options(&mut rng), seed);
        let styles = std::array::from_fn(|_| Style::draw(&mut rng));
        let (insights, steps, widths, rows) = Default::default();
        let mut recorder = Self { game, model, rng, styles, insights, steps, widths, rows };
        recorder.look_at_deal();
        recorder
    }

    fn look_at_deal(&mut self) {
        for seat in Seat::all(SEATS) {
            self.insights[seat] = Insight { outlook: [0.2; 2], ..Insight::default() };
            self.insights[seat].update(self.game.round(), seat);
        }
    }

    fn choose(&mut self, seat: Seat) -> Result<Action, AnyError> {
        let view = self.game.view(seat);
        if let [only] = view.legal[..] {
            return Ok(only);
        }
        let mut decision = Decision::new(&view, self.model.clone(), &mut self.rng)
            .ok_or("a seat had nothing to choose from")?;
        if let Some(ending) = decision.ending {
            return Ok(ending);
        }
        let chances = self.styles[seat].chances(&mut decision);
        let chosen = pick(&chances, &mut self.rng);
        let oracle = oracle::describe(self.game.round(), &self.insights, seat, &mut decision);
        let step = Step::new(seat, decision, (chances, chosen), oracle, &self.insights);
        let (choice, unit) = (step.choice(), step.decision.unit);
        self.insights[seat].outlook = [choice.win, (choice.advantage / unit).clamp(-2.0, 2.0)];
        let action = choice.action;
        self.steps[seat].push(step);
        Ok(action)
    }

    fn follow(&mut self, events: &[Event]) {
        // After an ending the match has moved on, and the events before it cannot be looked into.
        if let Some(settlement) = events.iter().find_map(settlement_of) {
            self.close_hand(settlement);
            return self.look_at_deal();
        }
        for event in events {
            match *event {
                Event::Discard { seat, .. } | Event::Meld { seat, .. } => {
                    self.insights[seat].update(self.game.round(), seat);
                }
                Event::Draw { seat, tile: Some(tile) } => {
                    let draw = Draw::new(self.game.round(), &self.insights, seat, tile);
                    let last = self.steps.iter_mut().filter_map(|steps| steps.last_mut());
                    last.for_each(|step| step.note(seat, &draw));
                }
                _ => {}
            }
        }
    }

    fn close_hand(&mut self, settlement: &Settlement) {
        for seat in Seat::all(SEATS) {
            let mut steps = std::mem::take(&mut self.steps[seat]);
            let Some(mut last) = steps.pop() else { continue };
            let place = expected_place(&self.model, &self.game, seat);
            let ura = luck::of_ura(settlement, &mut last.decision).unwrap_or(0.0);
            steps.iter().for_each(|step| step.write(None, &mut self.rows));
            last.write(Some(worth_of(place, settlement.scores[seat]) - ura), &mut self.rows);
            self.widths = last.widths();
        }
    }
}

fn settlement_of(event: &Event) -> Option<&Settlement> {
    if let Event::End { settlement } = event { Some(settlement) } else { None }
}

impl Episodes {
    pub fn run(&self) -> Result<(), AnyError> {
        let model: Arc<Model> = read_weights(&self.weights, Model::from_bytes)?.into();
        let mut writer = self.samples.as_deref().map(DatasetWriter::new).transpose()?;
        let mut out = File::create(&self.out)?;
        for number in 0..self.deals {
            let seed = self.seed.branch(number);
            let mut recorder = Recorder::new(model.clone(), seed);
            let mut collector = SampleCollector::new(model.clone(), Rng::new(seed.branch(1)));
            while let Some(&seat) = recorder.game.to_act().first() {
                let action = recorder.choose(seat)?;
                let events = recorder.game.apply(seat, &action)?;
                recorder.follow(&events);
                if writer.is_some() {
                    collector.watch(recorder.game.round(), seat, &events);
                }
            }
            if let Some(writer) = &mut writer {
                let outcome = recorder.game.outcome().ok_or("the match did not end")?;
                writer.put(
                    &collector.finish(recorder.game.round().board().options.length, &outcome),
                )?;
            }
            // A match of one hand can be over before its first step.
            if !recorder.rows.is_empty() && out.stream_position()? == 0 {
                out.write_all(cast_slice(&recorder.widths.map(|width| width as f32)))?;
            }
            out.write_all(cast_slice(&recorder.rows))?;
        }
        Ok(())
    }
}
