//! Gomoku's functions, listed once for the command line and JavaScript.

use serde::Serialize;

use super::ai::{Analysis, Reasons, Request};
use super::{Colour, Engine, Options, Point, Position, Rule, Winner, parse_points};
use crate::table::api::{Arg, Args, Function, Job, answer, answer_after};
use crate::table::{AnyError, Bots, Budget, Candidate, Options as _};

const SOLVING_TIME: Budget = Budget::Ms(10_000);

/// The functions that only Gomoku has.
pub const FUNCTIONS: &[Function<Engine>] = &[
    Function::new("status", &["moves", "rule", "size"], "Say who has won a game", status),
    Function::new(
        "forbidden",
        &["black", "white", "size"],
        "List the points that renju forbids to black",
        forbidden,
    ),
    Function::new(
        "solve",
        &["moves", "rule", "size", "ms", "work", "black", "white", "turn"],
        "Prove a win by fours and threes",
        solve,
    ),
    Function::new(
        "choose",
        &["moves", "rule", "size", "level", "seed", "ms", "work", "top", "black", "white", "turn"],
        "Choose a move",
        choose,
    ),
];

fn points(args: &Args, field: &str) -> Result<Vec<Point>, AnyError> {
    Ok(args.optional(field, |arg| Ok(parse_points(&arg.text()?)?))?.unwrap_or_default())
}

fn stones(args: &Args) -> Result<Vec<(Point, Colour)>, AnyError> {
    let mut stones = Vec::new();
    for colour in Colour::BOTH {
        stones.extend(points(args, colour.word())?.into_iter().map(|point| (point, colour)));
    }
    Ok(stones)
}

/// The game of `moves`, or else the position that `black`, `white` and `turn` set up.
fn position(args: &Args) -> Result<Position, AnyError> {
    let Options { rule, size, .. } = Options::read(args)?;
    let (moves, stones) = (points(args, "moves")?, stones(args)?);
    let turn = args.optional("turn", Arg::parse)?;
    if stones.is_empty() && turn.is_none() {
        return Ok(Position::from_moves(rule, size, &moves)?);
    } else if !moves.is_empty() {
        return Err("give \"moves\", or \"black\", \"white\" and \"turn\", not both".into());
    }
    let black = stones.iter().filter(|&&(_, colour)| colour == Colour::Black).count();
    let behind = if 2 * black > stones.len() { Colour::White } else { Colour::Black };
    let position = Position::from_stones(rule, size, &stones, turn.unwrap_or(behind))?;
    match stones.iter().find(|&&(point, colour)| position.completes_five(point, colour)) {
        Some((point, colour)) => {
            Err(format!("the game is over: {colour} has five through {point}").into())
        }
        None => Ok(position),
    }
}

fn status(_: &Engine, args: &Args) -> Result<Job, AnyError> {
    #[derive(Serialize)]
    struct Status {
        winner: Option<Winner>,
        line: Vec<Point>,
    }
    let position = position(args)?;
    answer(&Status { winner: position.winner(), line: position.winning_row() })
}

fn forbidden(_: &Engine, args: &Args) -> Result<Job, AnyError> {
    #[derive(Serialize)]
    struct Forbidden {
        points: Vec<Point>,
    }
    let size = Options::read(args)?.size;
    let position = Position::from_stones(Rule::Renju, size, &stones(args)?, Colour::Black)?;
    answer(&Forbidden { points: position.board().forbidden_points() })
}

fn solve(engine: &Engine, args: &Args) -> Result<Job, AnyError> {
    let prover = engine.prove(&position(args)?)?;
    answer_after(prover, args.budget(SOLVING_TIME)?, |proof| proof)
}

fn choose(engine: &Engine, args: &Args) -> Result<Job, AnyError> {
    #[derive(Serialize)]
    struct Choice {
        r#move: Point,
        score: f64,
        depth: u32,
        nodes: u64,
        line: Vec<Point>,
        candidates: Vec<Candidate<Point, Reasons>>,
    }
    let level = args.level::<Engine>()?;
    let request = Request { top: args.top()?, ..Request::new(level, args.seed()?) };
    let budget = args.budget(Engine::default_budget(level))?;
    answer_after(engine.analyse(&position(args)?, request)?, budget, |analysis| {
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
