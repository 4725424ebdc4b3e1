//! Scoring, the bots' decisions, and replaying a whole match from its record.
//! `tools/riichi-shanten` times shanten against a peer.

use std::hint::black_box;

use criterion::Criterion;
use qipai::riichi::{Engine, Match, Options, Tiles, Win, discards, score};
use qipai::table::{Bots, Game, Level, SearchRunner, Seat, Seed, Table};

fn choose(table: &Table<Match>, seat: Seat, level: Level) -> qipai::riichi::Action {
    let search = table.ask(&Engine::default(), seat, level, None).unwrap();
    SearchRunner::new(search, Engine::default_budget(level)).finish().action
}

fn hands(criterion: &mut Criterion) {
    let hand: Tiles = "2345688m3467p234s".parse().unwrap();
    criterion.bench_function("discards", |bench| {
        bench.iter(|| assert_eq!(discards(black_box(&hand), &hand).unwrap()[0].shanten, 1));
    });
    let win = Win::new("1112223334455m".parse().unwrap(), "4m".parse().unwrap());
    criterion.bench_function("score", |bench| {
        bench.iter(|| assert_eq!(score(black_box(&win)).unwrap().points, 16_000));
    });
}

fn matches(criterion: &mut Criterion) {
    let mut table = Table::<Match>::new(Options::default(), Seed(1));
    for &level in Engine::LEVELS {
        criterion.bench_function(&format!("first discard, {level}"), |bench| {
            bench.iter(|| assert!(choose(&table, Seat(0), level).discard().is_some()));
        });
    }
    while let Some(&seat) = table.game().to_act().first() {
        table.play(seat, choose(&table, seat, Level::Casual)).unwrap();
    }
    let (record, steps) = (table.record().to_string(), table.record().steps.len());
    criterion.bench_function(&format!("replay {steps} steps"), |bench| {
        bench.iter(|| assert!(record.parse::<Table<Match>>().unwrap().game() == table.game()));
    });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    hands(&mut criterion);
    matches(&mut criterion);
    criterion.final_summary();
}
