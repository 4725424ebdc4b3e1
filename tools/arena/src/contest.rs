//! A duplicate match: every deal is played once with the first player in each seat or side.

use std::sync::Mutex;
use std::time::Instant;

use indicatif::ProgressBar;
use qipai::table::{AnyError, Seed};

use crate::{BudgetFlags, Estimate, PLAYER_HELP, PlayerSpec, Runner};

/// How many deals pass between two reports of the score so far.
const REPORT_EVERY: u64 = 100;

/// What is particular to one game's matches, with the flags that choose its rules.
pub trait Contest: clap::Args + Sync {
    type Player;
    /// All the chance that the games of one deal share.
    type Deal: Sync;
    /// How one game went for the first player.
    type Outcome: Send;

    /// How many seats or sides the first player takes in turn.
    const ROTATIONS: u8;

    fn player(spec: &PlayerSpec) -> Result<Self::Player, AnyError>;

    fn deals(&self, count: u64, seed: Seed) -> Result<Vec<Self::Deal>, AnyError>;

    fn play(
        &self,
        players: &mut [Self::Player; 2],
        deal: &Self::Deal,
        rotation: u8,
    ) -> Result<Self::Outcome, AnyError>;

    fn score(outcome: &Self::Outcome) -> f64;

    /// The score in the game's own terms, and whatever else the outcomes of each deal show.
    fn report(score: Estimate, deals: &[Vec<Self::Outcome>]) -> String;
}

#[derive(clap::Args)]
#[command(after_help = PLAYER_HELP)]
pub struct Match<C: Contest> {
    /// The player to measure
    first: PlayerSpec,
    /// The player in every other seat
    second: PlayerSpec,
    #[command(flatten)]
    runner: Runner,
    #[command(flatten)]
    budget: BudgetFlags,
    #[command(flatten)]
    contest: C,
}

impl<C: Contest> Match<C> {
    /// Plays the match, and gives its report.
    pub fn run(&self) -> Result<String, AnyError> {
        let Self { first, second, runner, budget, contest } = self;
        let players = || Ok([C::player(&budget.apply(first))?, C::player(&budget.apply(second))?]);
        let started = Instant::now();
        let deals = contest.deals(runner.deals, runner.seed)?;
        let (progress, so_far) = (ProgressBar::new(runner.deals), Mutex::new(Estimate::default()));
        let outcomes = runner.each_with(&progress, players, |players, number| {
            let play = |rotation| contest.play(players, &deals[number as usize], rotation);
            let outcomes = (0..C::ROTATIONS).map(play).collect::<Result<Vec<_>, _>>()?;
            let mut so_far = so_far.lock().map_err(|_| "a game panicked")?;
            so_far.add_paired(outcomes.iter().map(C::score));
            if so_far.count() % REPORT_EVERY == 0 && so_far.count() < runner.deals {
                progress.suspend(|| eprintln!("after {} deals: {so_far}", so_far.count()));
            }
            Ok(outcomes)
        })?;
        eprintln!("played in {:.1?}", started.elapsed());

        // Summed again in the deals' order, so that the threads leave no trace in the last digit.
        let mut score = Estimate::default();
        outcomes.iter().for_each(|deal| score.add_paired(deal.iter().map(C::score)));
        let (games, report) = (runner.deals * u64::from(C::ROTATIONS), C::report(score, &outcomes));
        Ok(format!("{first} against {second}, {games} games: {report}"))
    }
}
