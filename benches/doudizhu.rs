//! Dou Dizhu's speed on fixed hands. Each benchmark first checks its answer.

#![allow(missing_docs, reason = "Criterion's macros declare public functions")]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use qipai::doudizhu::ai::{InfoSet, Reasons, World};
use qipai::doudizhu::{Deal, Ending, Engine, LANDLORD, Pile, Side, Solver, moves, split};
use qipai::table::{Budget, Level, Rng, SearchRunner, Seed};

fn openings(count: usize) -> Vec<World> {
    let mut rng = Rng::new(Seed(1));
    let deals = std::iter::repeat_with(|| Deal::new(&mut rng)).take(count);
    deals.map(|deal| World::opening(deal.hands.map(Pile::cards), deal.bottom.cards())).collect()
}

fn hands(criterion: &mut Criterion) {
    let hands: Vec<_> = openings(1000).iter().map(World::hand).collect();
    let leads = || hands.iter().map(|&hand| moves(black_box(hand), None).len()).sum::<usize>();
    let plays = || hands.iter().flat_map(|&hand| split(black_box(hand))).flatten().count();
    assert_eq!((leads(), plays()), (76_742, 7171));
    let mut group = criterion.benchmark_group("20-card hands");
    group.throughput(Throughput::Elements(hands.len() as u64));
    group.bench_function("moves", |bencher| bencher.iter(leads));
    group.bench_function("split", |bencher| bencher.iter(plays));
}

fn solve(criterion: &mut Criterion) {
    let hands = ["3456689TJQQA2", "3457789JJKK2", "3456TTQKAAB"].map(|hand| hand.parse().unwrap());
    let ending = Ending::new(hands, LANDLORD, None).unwrap();
    let solve = || SearchRunner::new(Solver::new(ending), Budget::Work(Budget::MAX_WORK)).finish();
    assert_eq!(solve().winner, Some(Side::Peasants));
    criterion.bench_function("solve 36 cards", |bencher| bencher.iter(solve));
}

fn rollouts(criterion: &mut Criterion) {
    let (engine, openings) = (Engine::default(), openings(10));
    let search = |world: &World| {
        let info_set = InfoSet::new(world.hand(), world.public.bottom, &[]).unwrap();
        let search = engine.choose(info_set, Level::Master, Seed(1)).unwrap();
        SearchRunner::new(search, Budget::Work(20)).finish().candidates
    };
    let rollouts = || {
        let counts = openings.iter().flat_map(search).map(|candidate| match candidate.reasons {
            Reasons::Play { rollouts, .. } => u64::from(rollouts),
            Reasons::Bid { .. } => 0,
        });
        counts.sum::<u64>()
    };
    let count = rollouts();
    assert!(count >= 400 && count == rollouts());
    let mut group = criterion.benchmark_group("first leads");
    group.throughput(Throughput::Elements(count));
    group.bench_function("rollouts", |bencher| bencher.iter(rollouts));
}

criterion_group!(benches, hands, solve, rollouts);
criterion_main!(benches);
