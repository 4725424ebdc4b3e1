//! Nodes a second and depth, with the players taking each position in turn.

use qipai::gomoku::{Position, Rule, Size, parse_points};
use qipai::table::{AnyError, Seed, Stopwatch};
use qipai_arena::gomoku::player;
use qipai_arena::{BudgetFlags, PlayerSpec};

/// Undecided positions, a rule and the moves on each line.
const POSITIONS: &str = include_str!("../../../benches/gomoku-positions.txt");

#[derive(clap::Args)]
pub struct Speed {
    #[arg(required = true)]
    players: Vec<PlayerSpec>,
    #[command(flatten)]
    budget: BudgetFlags,
}

#[derive(Clone, Default)]
struct Totals {
    nodes: u64,
    depth: u32,
    ms: f64,
}

impl Speed {
    pub fn run(self) -> Result<(), AnyError> {
        let players = self.players.iter().map(|spec| player(&self.budget.apply(spec)));
        let mut players = players.collect::<Result<Vec<_>, _>>()?;
        let mut totals = vec![Totals::default(); players.len()];
        for line in POSITIONS.lines() {
            let (rule, moves) = line.split_once(' ').unwrap_or((line, ""));
            let position = Position::from_moves(
                rule.parse::<Rule>()?,
                Size::default(),
                &parse_points(moves)?,
            )?;
            for (player, total) in players.iter_mut().zip(&mut totals) {
                player.new_game(&position, Seed(1))?;
                let watch = Stopwatch::start();
                let answer = player.choose(&position)?;
                total.ms += watch.ms();
                total.nodes += answer.nodes.ok_or("a player does not report its nodes")?;
                total.depth += answer.depth.ok_or("a player does not report its depth")?;
            }
        }
        let count = POSITIONS.lines().count() as f64;
        for (name, Totals { nodes, depth, ms }) in self.players.iter().zip(totals) {
            let (rate, depth, ms) = (nodes as f64 / ms, f64::from(depth) / count, ms / count);
            println!("{name}: {rate:.0}k nodes a second, depth {depth:.1}, {ms:.0} ms a position");
        }
        Ok(())
    }
}
