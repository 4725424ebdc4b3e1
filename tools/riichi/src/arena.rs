//! One player against three of another.
//!
//! Each wall is played four times, with the player in each seat, so that four equal players would
//! average exactly 2.5. The interval is over walls, since the games of one are not independent.

use std::time::Instant;

use qipai::riichi::{Event, Match, SEATS, Settlement};
use qipai::table::{AnyError, Game, Seat};

use crate::games::{Games, place};
use crate::player::Player;
use crate::tally::{calibration, estimate};

#[derive(clap::Args)]
pub struct Arena {
    /// The player to measure
    player: Player,
    /// Its three opponents
    opponents: Player,
    #[command(flatten)]
    games: Games,
}

/// What the player did in one game.
#[derive(Default)]
struct Card {
    place: f64,
    hands: Vec<HandCard>,
    milliseconds: Vec<f64>,
    /// The shanten, the forecast of a win and the truth, for each discard.
    wins: Vec<(i8, f32, f32)>,
}

struct HandCard {
    won: Option<i32>,
    dealt_in: bool,
    riichi: bool,
    called: bool,
}

impl HandCard {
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

impl Arena {
    fn play(&self, mut game: Match, own: Seat) -> Result<Card, AnyError> {
        let (mut card, mut forecasts) = (Card::default(), Vec::new());
        while let Some(&seat) = game.to_act().first() {
            let action = if seat == own && game.legal(seat).len() > 1 {
                let start = Instant::now();
                let advice = self.player.advise(&game, seat)?;
                card.milliseconds.push(start.elapsed().as_secs_f64() * 1e3);
                let reasons = advice.candidates[0].reasons;
                let forecast = reasons.forecast.filter(|_| advice.action.discard().is_some());
                forecasts.extend(forecast.map(|forecast| (reasons.shanten, forecast.win as f32)));
                advice.action
            } else {
                self.opponents.choose(&game, seat)?
            };
            for event in game.apply(seat, &action)? {
                let Event::End { settlement } = event else { continue };
                let hand = HandCard::new(&settlement, own);
                let truth = f32::from(u8::from(hand.won.is_some()));
                card.wins.extend(forecasts.drain(..).map(|(shanten, win)| (shanten, win, truth)));
                card.hands.push(hand);
            }
        }
        card.place = place(&game.outcome().ok_or("the match did not end")?, own);
        Ok(card)
    }

    pub fn run(&self) -> Result<(), AnyError> {
        let walls: Vec<Vec<Card>> = self
            .games
            .each(|game, _| Seat::all(SEATS).map(|it| self.play(game.clone(), it)).collect())?;
        let mean_place = |cards: &Vec<Card>| cards.iter().map(|it| it.place).sum::<f64>() / 4.0;
        let (rank, margin) = estimate(&walls.iter().map(mean_place).collect::<Vec<_>>());
        let cards: Vec<_> = walls.iter().flatten().collect();
        let (player, opponents, games) = (&self.player.name, &self.opponents.name, cards.len());
        println!(
            "{player} against three {opponents}: rank {rank:.3} ± {margin:.3} in {games} games"
        );

        let hands: Vec<_> = cards.iter().flat_map(|card| &card.hands).collect();
        let rate = |holds: fn(&HandCard) -> bool| {
            100.0 * hands.iter().filter(|hand| holds(hand)).count() as f64 / hands.len() as f64
        };
        let points: Vec<_> = hands.iter().filter_map(|hand| hand.won.map(f64::from)).collect();
        println!(
            "{} hands: win {:.1}% for {:.0} points, deal-in {:.1}%, riichi {:.1}%, call {:.1}%",
            hands.len(),
            rate(|hand| hand.won.is_some()),
            estimate(&points).0,
            rate(|hand| hand.dealt_in),
            rate(|hand| hand.riichi),
            rate(|hand| hand.called),
        );
        let mut times: Vec<_> = cards.iter().flat_map(|card| card.milliseconds.clone()).collect();
        times.sort_by(f64::total_cmp);
        let slow = times.get(times.len() * 99 / 100).unwrap_or(&0.0);
        println!("{:.2} ms a decision, 99% within {slow:.1} ms", estimate(&times).0);
        for shanten in 0..=3 {
            let wins = cards.iter().flat_map(|card| &card.wins).filter(|it| it.0.min(3) == shanten);
            let pairs: Vec<_> = wins.map(|&(_, forecast, truth)| (forecast, truth)).collect();
            if !pairs.is_empty() {
                println!("win from shanten {shanten}: {}", calibration(pairs, 4));
            }
        }
        Ok(())
    }
}
