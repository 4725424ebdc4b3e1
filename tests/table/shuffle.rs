use std::collections::HashMap;

use qipai::table::{Rng, Seed};
use serde_json::json;

use crate::{GAMES, call, json_api};

#[test]
fn every_game_shuffles_as_cpython_does() {
    for line in include_str!("cpython-shuffles.txt").lines().skip(1) {
        let (seed, order) = line.split_once(' ').unwrap();
        let order: Vec<u32> = order.split(' ').map(|number| number.parse().unwrap()).collect();
        for game in GAMES {
            let argument = json!({ "seed": seed, "size": order.len() });
            let result = call(&*json_api(game), "shuffle", argument).unwrap();
            assert_eq!(result, json!({ "order": order, "seed": seed }));
        }
    }
}

#[test]
fn a_seed_that_is_left_out_is_random_and_is_returned() {
    let api = json_api("riichi");
    let [first, second] = [(); 2].map(|()| call(&*api, "shuffle", json!({ "size": 54 })).unwrap());
    assert_ne!(first, second);
    let again = json!({ "size": 54, "seed": first["seed"] });
    assert_eq!(call(&*api, "shuffle", again).unwrap(), first);
}

#[test]
fn every_order_is_about_as_likely() {
    let mut rng = Rng::new(Seed(1));
    let mut counts = HashMap::new();
    for _ in 0..24_000 {
        *counts.entry(rng.order(4)).or_insert(0.0) += 1.0;
    }
    let chi_squared: f64 = counts.values().map(|n: &f64| (n - 1000.0).powi(2) / 1000.0).sum();
    // With 23 degrees of freedom, chance passes 50 once in a thousand.
    assert!(counts.len() == 24 && chi_squared < 50.0, "{chi_squared}");
}

#[test]
fn a_bot_draws_from_a_stream_apart_from_the_deal() {
    let seed = Seed(7);
    let orders = [seed, seed.branch(0), seed.branch(1)].map(|seed| Rng::new(seed).order(54));
    assert!(orders[0] != orders[1] && orders[1] != orders[2] && orders[0] != orders[2]);
}
