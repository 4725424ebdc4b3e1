//! Random first stones that leave both sides a game.

use qipai::gomoku::{Point, Position, Rule, Size};
use qipai::table::{AnyError, Budget, Level, Rng, Seed};

use super::bot::Bot;
use super::player::Player;

#[derive(Clone, clap::Args)]
pub struct BoardFlags {
    /// The rules to take in turn, with commas between them
    #[arg(long, value_delimiter = ',', default_value = "freestyle,renju")]
    rule: Vec<Rule>,
    /// The sizes of board to pick from, likewise
    #[arg(long, value_delimiter = ',', default_value = "15", value_parser = size)]
    size: Vec<Size>,
}

pub(super) fn size(text: &str) -> Result<Size, AnyError> {
    let size = text.parse().ok().and_then(Size::new);
    Ok(size.ok_or_else(|| format!("{text:?} is not a size from {} to {}", Size::MIN, Size::MAX))?)
}

pub struct Openings {
    boards: BoardFlags,
    pub rng: Rng,
    judge: Bot,
    count: usize,
}

/// How some random stones fall.
pub struct Scatter {
    /// How far from the middle of the board their centre may be.
    pub offset: u32,
    /// How far from their centre they may be.
    pub reach: u32,
    pub stones: usize,
}

impl Scatter {
    /// Two to eight stones, round any point but those of the outer lines.
    pub fn anywhere(size: Size, rng: &mut Rng) -> Self {
        let offset = u32::from(size.get() - 4) / 2;
        Self { offset, stones: 2 + rng.below(7) as usize, reach: 2 + rng.below(4) }
    }

    fn on(&self, empty: &Position, rng: &mut Rng) -> Position {
        let mut position = empty.clone();
        let centre = near(position.board().centre(), self.offset, rng);
        while position.moves().len() < self.stones {
            // A point that is refused is just drawn again.
            let point = centre.and_then(|centre| near(centre, self.reach, rng));
            let _ = point.map(|point| position.play(point));
        }
        position
    }
}

/// A point within `reach` columns and rows of `centre`. It may be taken or off the board.
pub fn near(centre: Point, reach: u32, rng: &mut Rng) -> Option<Point> {
    let mut shift = |from: u8| (u32::from(from) + rng.below(2 * reach + 1)).checked_sub(reach);
    Point::new(shift(centre.column())? as u8, shift(centre.row())? as u8)
}

impl Openings {
    pub fn new(boards: BoardFlags, seed: Seed) -> Self {
        Self::judged_by(Bot::new(Level::Master, Budget::Work(1000)), boards, seed)
    }

    pub fn judged_by(judge: Bot, boards: BoardFlags, seed: Seed) -> Self {
        Self { rng: Rng::new(seed), boards, judge, count: 0 }
    }

    pub fn seed(&mut self) -> Seed {
        Seed(self.rng.bits().into())
    }

    /// An empty board, under the next rule.
    pub fn empty(&mut self) -> Position {
        let Self { boards, rng, count, .. } = self;
        let rule = boards.rule[*count % boards.rule.len()];
        *count += 1;
        Position::new(rule, rng.pick(&boards.size).copied().unwrap_or_default())
    }

    /// Stones whose score, by a short search, is within `tilt` of even.
    pub fn draw(
        &mut self,
        scatter: fn(Size, &mut Rng) -> Scatter,
        tilt: i32,
    ) -> Result<Position, AnyError> {
        let empty = self.empty();
        loop {
            let position = scatter(empty.board().size(), &mut self.rng).on(&empty, &mut self.rng);
            self.judge.new_game(&position, Seed(0))?;
            if self.judge.choose(&position)?.score.is_some_and(|score| score.abs() <= tilt) {
                return Ok(position);
            }
        }
    }
}
