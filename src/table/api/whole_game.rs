//! The functions that every game has: enough to play a whole game from the command line or JavaScript.
//!
//! They keep no state that a caller must look after. Each takes a record and gives the next.

use std::cell::Cell;

use serde::Serialize;

use super::json_api::GameApi;
use super::{Arg, Args, Function, Job, answer, answer_after};
use crate::table::text::Quoted;
use crate::table::{
    AnyError, Bots, Game, Level, Options, Rng, Seat, Seed, Step, Table, TableError,
};

const LARGEST_SHUFFLE: u32 = 1_000_000;

pub(super) fn functions<B: Bots>() -> [Function<GameApi<B>>; 10] {
    [
        Function::new("shuffle", &["seed", "size"], "Shuffle the numbers below a size", shuffle),
        Function::new("levels", &[], "List the levels of the bots", levels),
        Function::new("start", &["seed", "rules"], "Deal a whole game", start),
        Function::new(
            "view",
            &["record", "seat", "steps"],
            "Show a game as one seat sees it",
            view,
        ),
        Function::new("steps", &["record"], "List what every seat did in a game", steps),
        Function::new(
            "check",
            &["record", "action", "seat"],
            "Say why an action is refused",
            check,
        ),
        Function::new("play", &["record", "action", "seat"], "Take an action in a game", play),
        Function::new("resign", &["record", "seat"], "Give up a game", resign),
        Function::new("undo", &["record"], "Take back a person's last action", undo),
        Function::new(
            "advise",
            &["record", "seat", "level", "seed", "ms", "work", "top"],
            "Ask a bot what a seat should do in a game",
            advise,
        ),
    ]
}

/// The table last worked on, under its record, so that going on from there needs no replay.
pub(super) struct LastTable<G: Game>(Cell<Option<(String, Table<G>)>>);

impl<G: Game> Default for LastTable<G> {
    fn default() -> Self {
        Self(Cell::new(None))
    }
}

impl<G: Game> LastTable<G> {
    fn open(&self, args: &Args) -> Result<Table<G>, AnyError> {
        args.required("record", |arg| {
            let record = arg.text()?;
            let last = self.0.take().filter(|(last, _)| *last == record);
            let table = last.map_or_else(|| record.parse(), |(_, table)| Ok(table))?;
            self.0.set(Some((record, table.clone())));
            Ok(table)
        })
    }

    /// Answers with the table as `seat` sees it, by default the person whose turn it is.
    fn show(
        &self,
        table: Table<G>,
        seat: Option<Seat>,
        events: Vec<G::Event>,
    ) -> Result<Job, AnyError> {
        let (game, record) = (table.game(), table.record());
        let (to_act, people) = (game.to_act(), G::people(&record.options));
        let acting = people.iter().find(|person| to_act.contains(person));
        let seat = seat.or(acting.or(people.first()).copied()).unwrap_or_default();
        let state = State::<G> {
            record: record.to_string(),
            seed: record.seed,
            rules: record.options.clone(),
            steps: record.steps.len(),
            can_undo: last_step_by_a_person(&table).is_some(),
            people,
            to_act,
            seat,
            view: game.view(seat),
            legal: game.legal(seat),
            events: events.into_iter().map(|event| G::seen_by(event, seat)).collect(),
            outcome: game.outcome(),
        };
        let job = answer(&state);
        self.0.set(Some((state.record, table)));
        job
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase", bound = "")]
struct State<G: Game> {
    record: String,
    seed: Seed,
    rules: G::Options,
    steps: usize,
    can_undo: bool,
    people: &'static [Seat],
    to_act: Vec<Seat>,
    seat: Seat,
    view: G::View,
    legal: Vec<G::Action>,
    events: Vec<G::Event>,
    outcome: Option<G::Outcome>,
}

fn last_step_by_a_person<G: Game>(table: &Table<G>) -> Option<usize> {
    let people = G::people(&table.record().options);
    table.record().steps.iter().rposition(|(seat, _)| people.contains(seat))
}

fn seat<G: Game>(args: &Args) -> Result<Option<Seat>, AnyError> {
    args.optional("seat", |arg| arg.seat(G::SEATS))
}

/// The seat that is named, or else the first that is to act.
fn actor<G: Game>(table: &Table<G>, args: &Args) -> Result<Seat, AnyError> {
    Ok(seat::<G>(args)?.or(table.game().to_act().first().copied()).unwrap_or_default())
}

fn shuffle<B: Bots>(_: &GameApi<B>, args: &Args) -> Result<Job, AnyError> {
    #[derive(Serialize)]
    struct Shuffle {
        order: Vec<u32>,
        seed: Seed,
    }
    let size = args.required("size", |arg| arg.number(0..=LARGEST_SHUFFLE))?;
    let seed = args.seed()?;
    answer(&Shuffle { order: Rng::new(seed).order(size), seed })
}

fn levels<B: Bots>(_: &GameApi<B>, _: &Args) -> Result<Job, AnyError> {
    #[derive(Serialize)]
    struct Levels {
        levels: &'static [Level],
        default: Level,
        weighted: Vec<Level>,
    }
    let weighted = B::LEVELS.iter().copied().filter(|&level| B::uses_weights(level)).collect();
    answer(&Levels { levels: B::LEVELS, default: B::default_level(), weighted })
}

fn start<B: Bots>(api: &GameApi<B>, args: &Args) -> Result<Job, AnyError> {
    fn read<O: Options>(arg: Arg) -> Result<O, AnyError> {
        O::read(&arg.object(O::FIELDS)?)
    }
    let options = args.optional("rules", read)?.unwrap_or_default();
    api.last.show(Table::new(options, args.seed()?), None, Vec::new())
}

fn view<B: Bots>(api: &GameApi<B>, args: &Args) -> Result<Job, AnyError> {
    let mut table = api.last.open(args)?;
    let all = table.record().steps.len() as u64;
    if let Some(steps) = args.optional("steps", |arg| arg.number(0..=all))? {
        table = table.rewound(steps as usize)?;
    }
    api.last.show(table, seat::<B::Game>(args)?, Vec::new())
}

fn steps<B: Bots>(api: &GameApi<B>, args: &Args) -> Result<Job, AnyError> {
    #[derive(Serialize)]
    struct Taken {
        seat: Seat,
        action: String,
    }
    #[derive(Serialize)]
    struct Steps {
        steps: Vec<Taken>,
    }
    let table = api.last.open(args)?;
    let taken = |(seat, step): &(Seat, Step<_>)| Taken { seat: *seat, action: step.to_string() };
    answer(&Steps { steps: table.record().steps.iter().map(taken).collect() })
}

fn check<B: Bots>(api: &GameApi<B>, args: &Args) -> Result<Job, AnyError> {
    #[derive(Serialize)]
    struct Verdict<R> {
        refusal: Option<R>,
        message: Option<String>,
    }
    let mut table = api.last.open(args)?;
    let refusal = match table.play(actor(&table, args)?, args.required("action", Arg::parse)?) {
        Ok(_) => None,
        Err(TableError::Refused(refusal)) => Some(refusal),
        Err(other) => return Err(other.into()),
    };
    answer(&Verdict { message: refusal.as_ref().map(ToString::to_string), refusal })
}

fn play<B: Bots>(api: &GameApi<B>, args: &Args) -> Result<Job, AnyError> {
    let mut table = api.last.open(args)?;
    let (seat, text) = (actor(&table, args)?, args.required("action", Arg::text)?);
    let refused = |cause: AnyError| format!("cannot play {}: {cause}", Quoted::new(&text));
    let action =
        text.parse::<<B::Game as Game>::Action>().map_err(|cause| refused(cause.into()))?;
    let events = table.play(seat, action).map_err(|cause| refused(cause.into()))?;
    api.last.show(table, None, events)
}

fn resign<B: Bots>(api: &GameApi<B>, args: &Args) -> Result<Job, AnyError> {
    let mut table = api.last.open(args)?;
    let events = table.take(actor(&table, args)?, Step::Resign)?;
    api.last.show(table, None, events)
}

fn undo<B: Bots>(api: &GameApi<B>, args: &Args) -> Result<Job, AnyError> {
    let table = api.last.open(args)?;
    let steps = last_step_by_a_person(&table).ok_or("there is no action to take back")?;
    api.last.show(table.rewound(steps)?, None, Vec::new())
}

fn advise<B: Bots>(api: &GameApi<B>, args: &Args) -> Result<Job, AnyError> {
    let (table, level) = (api.last.open(args)?, args.level::<B>()?);
    let (seed, budget) =
        (args.optional("seed", Arg::seed)?, args.budget(B::default_budget(level))?);
    let search = table.ask_for_top(&api.bots, actor(&table, args)?, level, seed, args.top()?)?;
    answer_after(search, budget, |advice| advice)
}
