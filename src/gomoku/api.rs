//! Gomoku's functions, listed once for the command line and JavaScript.

use super::ai::{Analysis, Request, Scope};
use super::formats::{self, Format, Tree};
use super::puzzle;
use super::results::{Analysed, Choice, Forbidden, Listed, Status, Warning};
use super::written::{WrittenPosition, coloured, points};
use super::{Colour, Engine, Options, Position, Rule, SetupError};
use crate::table::api::results::Written;
use crate::table::api::{Arg, Args, Function, Job, answer, answer_after};
use crate::table::puzzle::FIELDS as PUZZLE_FIELDS;
use crate::table::{AnyError, Bots, Budget, Level, Options as _, Skill};

const SOLVING_TIME: Budget = Budget::Ms(10_000);
/// Room for the JSON of the largest tree that the readers take.
pub(crate) const LONGEST_TREE_BYTES: usize = 48 << 20;

const CHOOSE_FIELDS: &[&str] = &[
    "moves", "rule", "size", "level", "skill", "seed", "ms", "work", "top", "black", "white",
    "turn", "memory",
];

/// The functions that only Gomoku has.
pub const FUNCTIONS: &[Function<Engine>] = &[
    Function::new("points", &["moves"], "Read a list of points", list_points),
    Function::new(
        "status",
        &["moves", "rule", "size", "black", "white", "turn"],
        "Say who has won a game",
        status,
    ),
    Function::new(
        "forbidden",
        &["black", "white", "size"],
        "List the points that renju forbids to black",
        forbidden,
    ),
    Function::new(
        "threats",
        &["moves", "rule", "size", "black", "white", "turn"],
        "Name the threats that the side to move must answer",
        threats,
    ),
    Function::new(
        "solve",
        &["moves", "rule", "size", "ms", "work", "black", "white", "turn"],
        "Prove a win by fours and threes",
        solve,
    ),
    Function::new("choose", CHOOSE_FIELDS, "Choose a move", choose),
    Function::new(
        "analyse",
        &["moves", "rule", "size", "level", "skill", "ms", "work", "top", "black", "white", "turn"],
        "Search a position further with each call",
        analyse,
    ),
    Function::new("puzzle", PUZZLE_FIELDS, "Make a puzzle, or answer a given one", puzzle::call),
    Function::new(
        "attempt",
        &["record", "action", "kind"],
        "Judge a move in a puzzle",
        puzzle::attempt_call,
    ),
    Function::new("write", &["record", "format", "names", "tree"], "Write a game as a file", write)
        .reading_up_to(LONGEST_TREE_BYTES),
];

fn position(args: &Args) -> Result<Position, AnyError> {
    Ok(WrittenPosition::read(Options::read(args)?, args)?.position)
}

/// `black` and `white`, whatever rows they hold.
fn stones(rule: Rule, args: &Args) -> Result<Position, AnyError> {
    let size = Options::read(args)?.size;
    let stones = coloured(&points(args, "black")?, &points(args, "white")?);
    Ok(Position::from_stones(rule, size, &stones, Colour::Black)?)
}

fn list_points(_: &Engine, args: &Args) -> Result<Job, AnyError> {
    answer(&Listed { points: points(args, "moves")? })
}

fn status(_: &Engine, args: &Args) -> Result<Job, AnyError> {
    let error = match position(args) {
        Ok(it) => return answer(&Status { winner: it.winner(), line: it.winning_row() }),
        Err(error) => error,
    };
    // The other functions refuse stones that were set up with a five among them.
    let Some(&SetupError::Five { colour, point }) = error.downcast_ref() else { return Err(error) };
    let position = stones(Options::read(args)?.rule, args)?;
    answer(&Status { winner: Some(colour.into()), line: position.row_through(point, colour) })
}

fn forbidden(_: &Engine, args: &Args) -> Result<Job, AnyError> {
    answer(&Forbidden { points: stones(Rule::Renju, args)?.board().forbidden_points() })
}

fn threats(_: &Engine, args: &Args) -> Result<Job, AnyError> {
    answer(&Warning::at(&position(args)?))
}

fn solve(engine: &Engine, args: &Args) -> Result<Job, AnyError> {
    let prover = engine.prove(&position(args)?)?;
    answer_after(prover, args.budget(SOLVING_TIME)?, |proof| proof)
}

fn choose(engine: &Engine, args: &Args) -> Result<Job, AnyError> {
    let skill = args.skill::<Engine>()?;
    let (level, position) = (skill.level(), position(args)?);
    // A weaker bot would play above itself, and leave its own estimates in the table.
    let remembers =
        args.optional("memory", Arg::flag)? == Some(true) && skill == Level::Master.into();
    let memory = remembers.then(|| engine.memory_of_analysis(&position)).flatten();
    let request = Request { level, seed: args.seed()?, top: args.top()?, memory };
    let budget = args.budget(Engine::default_budget(level))?;
    let search = engine.analyse_at(skill, &Scope::default(), &position, request)?;
    answer_after(search, budget, |analysis| {
        let (best, Analysis { depth, nodes, .. }) = (&analysis.moves[0], &analysis);
        Choice {
            r#move: best.point,
            score: best.expectation(),
            depth: *depth,
            nodes: *nodes,
            line: best.reasons.line.clone(),
            candidates: analysis.candidates(),
        }
    })
}

fn analyse(engine: &Engine, args: &Args) -> Result<Job, AnyError> {
    let level = args.given_skill::<Engine>()?.map_or(Level::Master, Skill::level);
    let budget = args.budget(Engine::default_budget(Level::Master))?;
    let search = engine.analyse_further(&position(args)?, level, args.top()?)?;
    answer_after(search, budget, |(analysis, finished)| {
        let Analysis { depth, nodes, .. } = analysis;
        Analysed { candidates: analysis.candidates(), depth, nodes, finished }
    })
}

fn write(_: &Engine, args: &Args) -> Result<Job, AnyError> {
    let format = args.required("format", Arg::parse::<Format>)?.word();
    let (names, tree) = (args.names()?, args.optional("tree", Tree::read)?);
    let text = match (&tree, args.optional("record", Arg::text)?) {
        (Some(tree), None) => formats::write_tree(tree, format, &names)?,
        _ => formats::write(&args.required("record", Arg::parse)?, format, &names, tree.as_ref())?,
    };
    answer(&Written { text })
}
