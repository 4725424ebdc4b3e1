//! One player against three of another.
//!
//! Each wall is played four times, with the player in each seat, so that four equal players would
//! average exactly 2.5. The interval is over walls, since the games of one are not independent.

use std::time::Instant;

use qipai::riichi::{Event, Length, Match, Options, Outcome, SEATS, Settlement};
use qipai::table::{AnyError, Game, Seat, Seed};

use super::Player;
use crate::calibration;
use crate::{Contest, Estimate, PlayerSpec};

#[derive(clap::Args)]
pub struct Walls {
    /// How long a match lasts: south or east
    #[arg(long, default_value = "south")]
    pub length: Length,
}

impl Walls {
    pub fn deal(&self, seed: Seed) -> Match {
        Match::new(Options { length: self.length, ..Options::default() }, seed)
    }
}

/// From 1 to 4.
pub fn place(outcome: &Outcome, seat: Seat) -> f64 {
    1.0 + outcome.placings.iter().take_while(|placing| placing.seat != seat).count() as f64
}

/// What the player did in one game.
#[derive(Default)]
pub struct MatchStats {
    place: f64,
    hands: Vec<HandStats>,
    milliseconds: Vec<f64>,
    /// The shanten, the forecast of a win and the truth, for each discard.
    wins: Vec<(i8, f32, f32)>,
    /// The forecast of dealing in and the truth, for each discard that was chosen.
    dangers: Vec<(f32, f32)>,
}

struct HandStats {
    won: Option<i32>,
    dealt_in: bool,
    riichi: bool,
    called: bool,
}

impl HandStats {
    fn new(settlement: &Settlement, seat: Seat) -> Self {
        let (wins, player) = (&settlement.wins, &settlement.board.players[seat]);
        Self {
            won: wins.iter().find(|win| win.seat == seat).map(|win| win.score.points),
            dealt_in: wins.iter().any(|win| win.from == Some(seat)),
            riichi: player.riichi.is_some(),
            called: !player.is_closed(),
        }
    }
}

impl Contest for Walls {
    type Player = Player;
    type Deal = Seed;
    type Outcome = MatchStats;

    const ROTATIONS: u8 = SEATS;

    fn player(spec: &PlayerSpec) -> Result<Player, AnyError> {
        Player::new(spec)
    }

    fn deals(&self, count: u64, seed: Seed) -> Result<Vec<Seed>, AnyError> {
        Ok((0..count).map(|number| seed.branch(number)).collect())
    }

    fn play(
        &self,
        [player, opponents]: &mut [Player; 2],
        &seed: &Seed,
        rotation: u8,
    ) -> Result<MatchStats, AnyError> {
        let (mut game, own) = (self.deal(seed), Seat(rotation));
        let (mut stats, mut forecasts) = (MatchStats::default(), Vec::new());
        let mut danger = None;
        while let Some(&seat) = game.to_act().first() {
            if seat == own {
                stats.dangers.extend(danger.take().map(|danger| (danger, 0.0)));
            }
            let action = if seat == own && game.legal(seat).len() > 1 {
                let start = Instant::now();
                let advice = player.advise(&game, seat)?;
                stats.milliseconds.push(start.elapsed().as_secs_f64() * 1e3);
                let reasons = advice.candidates[0].reasons;
                let forecast = reasons.forecast.filter(|_| advice.action.discard().is_some());
                forecasts.extend(forecast.map(|forecast| (reasons.shanten, forecast.win as f32)));
                danger = forecast.map(|forecast| forecast.deal_in as f32);
                advice.action
            } else {
                opponents.choose(&game, seat)?
            };
            for event in game.apply(seat, &action)? {
                let Event::End { settlement } = event else { continue };
                let hand = HandStats::new(&settlement, own);
                let truth = f32::from(u8::from(hand.won.is_some()));
                stats.wins.extend(forecasts.drain(..).map(|(shanten, win)| (shanten, win, truth)));
                let dealt_in = f32::from(u8::from(hand.dealt_in));
                stats.dangers.extend(danger.take().map(|danger| (danger, dealt_in)));
                stats.hands.push(hand);
            }
        }
        stats.place = place(&game.outcome().ok_or("the match did not end")?, own);
        Ok(stats)
    }

    fn score(stats: &MatchStats) -> f64 {
        stats.place
    }

    fn report(score: Estimate, walls: &[Vec<MatchStats>]) -> String {
        let matches: Vec<_> = walls.iter().flatten().collect();
        let lines = [format!("rank {score}"), rates(&matches), times(&matches)];
        let forecasts = win_forecasts(&matches).chain(danger_forecasts(&matches));
        lines.into_iter().chain(forecasts).collect::<Vec<_>>().join("\n")
    }
}

fn rates(matches: &[&MatchStats]) -> String {
    let hands: Vec<_> = matches.iter().flat_map(|stats| &stats.hands).collect();
    let rate = |holds: fn(&HandStats) -> bool| {
        100.0 * hands.iter().filter(|hand| holds(hand)).count() as f64 / hands.len() as f64
    };
    format!(
        "{} hands: win {:.1}% for {:.0} points, deal-in {:.1}%, riichi {:.1}%, call {:.1}%",
        hands.len(),
        rate(|hand| hand.won.is_some()),
        Estimate::from_iter(hands.iter().filter_map(|hand| hand.won.map(f64::from))).mean(),
        rate(|hand| hand.dealt_in),
        rate(|hand| hand.riichi),
        rate(|hand| hand.called),
    )
}

fn times(matches: &[&MatchStats]) -> String {
    let mut times: Vec<_> = matches.iter().flat_map(|stats| stats.milliseconds.clone()).collect();
    times.sort_by(f64::total_cmp);
    let slow = times.get(times.len() * 99 / 100).copied().unwrap_or_default();
    format!("{:.2} ms a decision, 99% within {slow:.1} ms", Estimate::from_iter(times).mean())
}

fn win_forecasts(matches: &[&MatchStats]) -> impl Iterator<Item = String> {
    (0..=3).filter_map(|shanten| {
        let wins = matches.iter().flat_map(|stats| &stats.wins).filter(|it| it.0.min(3) == shanten);
        let pairs: Vec<_> = wins.map(|&(_, forecast, truth)| (forecast, truth)).collect();
        (!pairs.is_empty())
            .then(|| format!("win from shanten {shanten}: {}", calibration(pairs, 4)))
    })
}

fn danger_forecasts(matches: &[&MatchStats]) -> Option<String> {
    let dangers: Vec<_> = matches.iter().flat_map(|stats| &stats.dangers).collect();
    let (forecast, truth) =
        dangers.iter().fold((0.0, 0.0), |(forecast, truth), it| (forecast + it.0, truth + it.1));
    let count = dangers.len();
    (count > 0)
        .then(|| format!("{count} discards dealt in {truth} times, against {forecast:.0} forecast"))
}
