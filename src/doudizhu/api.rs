//! Dou Dizhu's functions, listed once for the command line and JavaScript.

use serde::Serialize;

use super::ai::{InfoSet, Reasons};
use super::{
    Action, AllPass, Auction, Cards, Combination, Deal, Ending, Engine, HIGHEST_BID, Pile, Play,
    SEATS, Side, Solver,
};
use crate::table::api::{Arg, Args, Function, Job, answer, answer_after};
use crate::table::{Advice, AnyError, BotSearch, Bots, Budget, Candidate, Rng, Seed};

const SOLVE_BUDGET: Budget = Budget::Ms(10_000);

/// The functions that Dou Dizhu has besides those of every game.
pub const FUNCTIONS: &[Function<Engine>] = &[
    Function::new("deal", &["seed"], "Deal three hands and the bottom", deal),
    Function::new("count", &["cards"], "Count cards by rank", count),
    Function::new("classify", &["cards"], "Say what play some cards are", classify),
    Function::new("moves", &["hand", "beat"], "List the legal plays of a hand", moves),
    Function::new("split", &["cards"], "Split a hand into the fewest plays", split),
    Function::new(
        "solve",
        &["hands", "turn", "beat", "beatBy", "ms", "work"],
        "Find who wins with all the cards open",
        solve,
    ),
    Function::new(
        "bid",
        &["hand", "bids", "allPass", "level", "seed", "ms", "work"],
        "Choose a bid",
        bid,
    ),
    Function::new(
        "choose",
        &["hand", "bottom", "history", "level", "seed", "ms", "work"],
        "Choose the play most likely to win",
        choose,
    ),
];

fn deal(_: &Engine, args: &Args) -> Result<Job, AnyError> {
    #[derive(Serialize)]
    struct Dealt {
        hands: [Cards; 3],
        bottom: Cards,
        seed: Seed,
        /// The hands and the bottom again, with their suits.
        suited: [Pile; 4],
    }
    let seed = args.seed()?;
    let Deal { hands, bottom } = Deal::new(&mut Rng::new(seed));
    let suited = [hands[0], hands[1], hands[2], bottom];
    answer(&Dealt { hands: hands.map(Pile::cards), bottom: bottom.cards(), seed, suited })
}

fn count(_: &Engine, args: &Args) -> Result<Job, AnyError> {
    answer(&super::count(args.required("cards", Arg::parse)?))
}

fn classify(_: &Engine, args: &Args) -> Result<Job, AnyError> {
    #[derive(Serialize)]
    struct Classified<'a> {
        readings: &'a [Combination],
    }
    let combination = Play::classify(args.required("cards", Arg::parse)?).map(Play::combination);
    answer(&Classified { readings: combination.as_slice() })
}

fn moves(_: &Engine, args: &Args) -> Result<Job, AnyError> {
    #[derive(Serialize)]
    struct Moves {
        moves: Vec<Play>,
    }
    let (hand, beat) = (args.required("hand", Arg::parse)?, beat(args)?);
    Cards::together(&[hand, beat.map_or(Cards::NONE, Play::cards)])?;
    answer(&Moves { moves: super::moves(hand, beat.map(Play::combination)) })
}

fn beat(args: &Args) -> Result<Option<Play>, AnyError> {
    args.optional("beat", Arg::parse)
}

fn split(_: &Engine, args: &Args) -> Result<Job, AnyError> {
    #[derive(Serialize)]
    struct Split {
        plays: Vec<Play>,
    }
    answer(&Split { plays: super::split(args.required("cards", Arg::parse)?)? })
}

fn solve(_: &Engine, args: &Args) -> Result<Job, AnyError> {
    #[derive(Serialize)]
    struct Solved {
        winner: Option<Side>,
        play: Action,
        nodes: u64,
    }
    let hands = args.required("hands", |arg| {
        let hands: Vec<Cards> = arg.list(|hand| hand.parse())?;
        let found = hands.len();
        hands.try_into().map_err(|_| format!("expected 3 hands, found {found}").into())
    })?;
    let turn = args.required("turn", |arg| arg.seat(SEATS))?;
    let beat = match (args.optional("beatBy", |arg| arg.seat(SEATS))?, beat(args)?) {
        (Some(seat), Some(play)) => Some((seat, play)),
        (None, None) => None,
        _ => return Err("give \"beat\" and \"beatBy\" together, or neither".into()),
    };
    let solver = Solver::new(Ending::new(hands, turn, beat)?);
    answer_after(solver, args.budget(SOLVE_BUDGET)?, |solution| Solved {
        winner: solution.winner,
        play: solution.play.into(),
        nodes: solution.nodes,
    })
}

fn bid(bots: &Engine, args: &Args) -> Result<Job, AnyError> {
    let (hand, level) = (args.required("hand", Arg::parse)?, args.level::<Engine>()?);
    let auction = args.optional("bids", |arg| {
        let bids = arg.list(|bid| bid.number(0..=HIGHEST_BID))?;
        bids.into_iter().try_fold(Auction::default(), |auction, bid| match auction.is_over() {
            true => Err("the bidding is over before the last of them".into()),
            false => Ok(auction.after(bid)?),
        })
    })?;
    let all_pass = args.optional("allPass", Arg::parse)?.unwrap_or(AllPass::First);
    let search = bots.bid(hand, auction.unwrap_or_default(), all_pass, level, args.seed()?)?;
    answer_with_advice(search, args.budget(Engine::default_budget(level))?, true)
}

fn choose(bots: &Engine, args: &Args) -> Result<Job, AnyError> {
    let (hand, level) = (args.required("hand", Arg::parse)?, args.level::<Engine>()?);
    let bottom = args.required("bottom", Arg::parse)?;
    let history = args.optional("history", |arg| {
        arg.list(|item| match item.parse()? {
            Action::Pass => Ok(None),
            Action::Play(cards) => Ok(Some(cards)),
            bid => Err(format!("\"{bid}\" is neither a play nor a pass").into()),
        })
    })?;
    let info_set = InfoSet::new(hand, bottom, &history.unwrap_or_default())?;
    let search = bots.choose(info_set, level, args.seed()?)?;
    answer_with_advice(search, args.budget(Engine::default_budget(level))?, false)
}

fn answer_with_advice(
    search: BotSearch<Engine>,
    budget: Budget,
    is_bid: bool,
) -> Result<Job, AnyError> {
    #[derive(Serialize)]
    struct Choice {
        #[serde(skip_serializing_if = "Option::is_none")]
        bid: Option<u8>,
        #[serde(skip_serializing_if = "Option::is_none")]
        play: Option<Action>,
        candidates: Vec<Candidate<Action, Reasons>>,
    }
    answer_after(search, budget, move |Advice { action, candidates }| Choice {
        bid: is_bid.then_some(if let Action::Bid(bid) = action { bid } else { 0 }),
        play: (!is_bid).then_some(action),
        candidates,
    })
}
