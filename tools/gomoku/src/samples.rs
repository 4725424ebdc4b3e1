//! Turns recorded games into the arrays that `train.py` fits the network to.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::PathBuf;
use std::rc::Rc;

use qipai::gomoku::ai::{EvalTables, Network, PointFeatures, Role};
use qipai::gomoku::{Colour, Point, Position, Rule};
use qipai::table::AnyError;
use qipai_arena::gomoku::Game;
use serde_json::json;

/// Stands for a move that is not there.
const NONE: u16 = u16::MAX;

#[derive(clap::Args)]
pub struct Samples {
    /// The folder to write
    out: PathBuf,
    /// Files of recorded games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// How much of a position's target comes from the verdicts after it: the λ of TD(λ)
    #[arg(long, default_value_t = 0.7)]
    hindsight: f64,
}

impl Samples {
    pub fn run(self) -> Result<(), AnyError> {
        fs::create_dir_all(&self.out)?;
        let by_rule: Vec<_> = Rule::ALL
            .iter()
            .map(|&rule| Rc::new(EvalTables::new(rule, &Network::small())))
            .collect();
        fs::write(self.out.join("shapes.json"), shapes(&by_rule).to_string())?;
        let create = |name| File::create(self.out.join(name)).map(BufWriter::new);
        let mut writer =
            Writer { positions: create("positions.u16")?, points: create("points.u16")?, count: 0 };
        let mut games = 0_usize;
        for path in &self.games {
            let within = |cause: AnyError| format!("{}: {cause}", path.display());
            let file = File::open(path).map_err(|cause| within(cause.into()))?;
            for line in BufReader::new(file).lines() {
                let game: Game = line?.parse().map_err(within)?;
                let (targets, tables) =
                    (targets(&game, self.hindsight), &by_rule[game.rule as usize]);
                writer.game(&game, games as u16, &targets, tables).map_err(within)?;
                games += 1;
            }
        }
        writer.positions.flush()?;
        writer.points.flush()?;
        println!("{} positions from {games} games", writer.count);
        Ok(())
    }
}

/// For each rule, its roles, their shapes, and the pairs of shapes that its patterns stand for.
fn shapes(by_rule: &[Rc<EvalTables>]) -> serde_json::Value {
    let rules = Rule::ALL.iter().zip(by_rule).map(|(&rule, tables)| {
        let shapes = Colour::BOTH.map(|colour| -> Vec<_> {
            let shapes = tables.shapes(colour).iter();
            shapes.map(|shape| [shape.class as u16, shape.open.into(), shape.stones]).collect()
        });
        let roles = Colour::BOTH.map(|colour| Role::of(rule, colour) as u8);
        json!({"roles": roles, "shapes": shapes, "pairs": tables.pairs()})
    });
    rules.collect()
}

/// The mover's expected result at each turn, from its own verdict and those that follow.
fn targets(game: &Game, hindsight: f64) -> Vec<f64> {
    let mut targets = vec![0.5; game.turns.len()];
    let mut next = None;
    for (target, turn) in targets.iter_mut().zip(&game.turns).rev() {
        let (own, later) = match turn.verdict {
            Some(verdict) => {
                let own = 1.0 / (1.0 + (f64::from(-verdict.score) / 200.0).exp());
                // What follows a slip says nothing of the position before it.
                (Some(own), next.filter(|_| verdict.best == turn.played))
            }
            None => (None, next),
        };
        let value = match (own, later) {
            (Some(own), Some(later)) => Some(own + hindsight * (later - own)),
            _ => own.or(later),
        };
        *target = value.unwrap_or(0.5);
        next = value.map(|value| 1.0 - value);
    }
    targets
}

struct Writer {
    /// For each position: its number of points, rule, mover, target, the place of the best move
    /// among its points, the last two moves, and its game's number.
    positions: BufWriter<File>,
    /// For each point: four patterns, then its place on the board with the top bit for a candidate.
    points: BufWriter<File>,
    count: usize,
}

fn place(point: Point) -> u16 {
    32 * u16::from(point.row()) + u16::from(point.column())
}

fn write(file: &mut impl Write, words: &[u16]) -> std::io::Result<()> {
    words.iter().try_for_each(|word| file.write_all(&word.to_le_bytes()))
}

impl Writer {
    fn game(
        &mut self,
        game: &Game,
        number: u16,
        targets: &[f64],
        tables: &Rc<EvalTables>,
    ) -> Result<(), AnyError> {
        let mut position = Position::new(game.rule, game.size);
        for (turn, target) in game.turns.iter().zip(targets) {
            if let Some(verdict) = turn.verdict
                && let Some(point_features) = tables.point_features(&position)
            {
                // In a lost position one move is as good as another.
                let is_best = |it: &PointFeatures| it.candidate && it.point == verdict.best;
                let best =
                    point_features.iter().position(is_best).filter(|_| verdict.score > -10_000);
                let recent = |back| position.moves().iter().rev().nth(back).copied();
                let header = [
                    point_features.len() as u16,
                    game.rule as u16,
                    position.turn() as u16,
                    (target * f64::from(u16::MAX)) as u16,
                    best.map_or(NONE, |best| best as u16),
                    recent(0).map_or(NONE, place),
                    recent(1).map_or(NONE, place),
                    number,
                ];
                write(&mut self.positions, &header)?;
                for PointFeatures { point, patterns: [a, b, c, d], candidate } in point_features {
                    write(
                        &mut self.points,
                        &[a, b, c, d, place(point) | u16::from(candidate) << 15],
                    )?;
                }
                self.count += 1;
            }
            // An engine may have been left to play a foul, or on past a five.
            if position.play(turn.played).is_err() || position.winner().is_some() {
                break;
            }
        }
        Ok(())
    }
}

#[test]
fn targets_look_ahead_but_not_past_a_slip() {
    let line = "renju 15 h8 h9=0 i8=0>i7 j8=0 k8=-29990";
    let game: Game = line.parse().unwrap();
    assert_eq!(game.to_string(), line);
    let percent = targets(&game, 0.7).into_iter().map(|target| (100.0 * target).round());
    assert!(percent.eq([50.0, 50.0, 50.0, 85.0, 0.0]));
}
