//! The commands of the protocol, and the board that they act on.

use qipai::gomoku::ai::{Analysis, Request, TranspositionTable};
use qipai::gomoku::{Colour, Engine, Point, Position, Rule, Size};
use qipai::table::text::{Quoted, tidy};
use qipai::table::{AnyError, Level, SearchRunner, Seed, Stopwatch};

use super::limits::Limits;

const ABOUT: &str = concat!("name=\"qipai\", version=\"", env!("CARGO_PKG_VERSION"), "\"");

pub enum Reply {
    Nothing,
    Text(String),
    Quit,
}

/// The protocol names a stone's owner, not its colour.
#[derive(Clone, Copy)]
struct Stone {
    point: Point,
    is_ours: bool,
}

pub struct Session {
    engine: Engine,
    level: Level,
    seed: Seed,
    limits: Limits,
    size: Option<Size>,
    stones: Vec<Stone>,
    /// Between `BOARD` and `DONE`: the stones so far, or what was first wrong with them.
    setting_up: Option<Result<Vec<Stone>, AnyError>>,
    /// The hash table, with the rule and the most bytes that it was made for.
    memory: Option<((Rule, usize), TranspositionTable)>,
}

impl Session {
    pub fn new(level: Level, seed: Seed) -> Self {
        Self {
            engine: Engine::default(),
            level,
            seed,
            limits: Limits::default(),
            size: None,
            stones: Vec::new(),
            setting_up: None,
            memory: None,
        }
    }

    /// Carries out one line. A line that gives an error changes nothing.
    pub fn take(&mut self, line: &str) -> Result<Reply, AnyError> {
        let line = tidy(line).to_ascii_uppercase();
        let (command, rest) = first_word(&line);
        let text = match command {
            "" => return Ok(Reply::Nothing),
            "END" => return Ok(Reply::Quit),
            _ if self.setting_up.is_some() => return self.set_up(&line),
            "INFO" => {
                let (key, value) = first_word(rest);
                self.limits.set(key, value);
                return Ok(Reply::Nothing);
            }
            "BOARD" => {
                self.setting_up = Some(Ok(Vec::new()));
                return Ok(Reply::Nothing);
            }
            "ABOUT" => ABOUT.into(),
            "START" => self.start(size(rest)?),
            "RECTSTART" => match numbers(rest).as_deref() {
                Some([width, height]) if width == height => self.start(size(&width.to_string())?),
                _ => return Err(format!("{} is not a square board", Quoted::new(rest)).into()),
            },
            "RESTART" => self.start(self.size()?),
            "BEGIN" => self.answer(self.stones.clone())?,
            "TURN" => {
                let mut stones = self.stones.clone();
                self.add(&mut stones, Stone { point: self.point(rest)?, is_ours: false })?;
                self.answer(stones)?
            }
            "TAKEBACK" => {
                let point = self.point(rest)?;
                let place = self.stones.iter().position(|stone| stone.point == point);
                self.stones.remove(place.ok_or_else(|| format!("{rest} has no stone"))?);
                "OK".into()
            }
            _ => format!("UNKNOWN command {}", Quoted::new(command)),
        };
        Ok(Reply::Text(text))
    }

    fn start(&mut self, size: Size) -> String {
        (self.size, self.memory) = (Some(size), None);
        self.stones.clear();
        self.limits.new_game();
        "OK".into()
    }

    fn size(&self) -> Result<Size, AnyError> {
        self.size.ok_or_else(|| "there is no board: send START first".into())
    }

    fn point(&self, text: &str) -> Result<Point, AnyError> {
        let size = self.size()?.get();
        let point = match numbers(text).as_deref() {
            Some(&[x, y]) if x < size && y < size => Point::new(x, y),
            _ => None,
        };
        point.ok_or_else(|| {
            format!("{} is not X,Y from 0 to {}", Quoted::new(text), size - 1).into()
        })
    }

    fn add(&self, stones: &mut Vec<Stone>, stone: Stone) -> Result<(), AnyError> {
        if stones.iter().any(|other| other.point == stone.point) {
            return Err(format!("{} is taken", coordinates(stone.point)).into());
        }
        stones.push(stone);
        Ok(())
    }

    /// Takes a line after `BOARD`. The manager reads nothing until `DONE`, so errors wait for it.
    fn set_up(&mut self, line: &str) -> Result<Reply, AnyError> {
        let so_far = self.setting_up.take().unwrap_or_else(|| Ok(Vec::new()));
        if line == "DONE" {
            return self.answer(so_far?).map(Reply::Text);
        }
        self.setting_up = Some(so_far.and_then(|mut stones| {
            let (point, is_ours) = match line.rsplit_once(',').map(|(at, owner)| (at, owner.trim()))
            {
                Some((point, owner @ ("1" | "2"))) => (self.point(point)?, owner == "1"),
                _ => return Err(format!("{} is not X,Y,1 or X,Y,2", Quoted::new(line)).into()),
            };
            self.add(&mut stones, Stone { point, is_ours })?;
            Ok(stones)
        }));
        Ok(Reply::Nothing)
    }

    /// Moves on a board of `stones`, which then becomes the session's.
    fn answer(&mut self, mut stones: Vec<Stone>) -> Result<String, AnyError> {
        let (watch, rule) = (Stopwatch::start(), self.limits.rule()?);
        let ours = stones.iter().filter(|stone| stone.is_ours).count();
        let us = if 2 * ours < stones.len() { Colour::White } else { Colour::Black };
        let colour = |stone: &Stone| (stone.point, if stone.is_ours { us } else { !us });
        let coloured: Vec<_> = stones.iter().map(colour).collect();
        let position = Position::from_stones(rule, self.size()?, &coloured, us)?;

        self.seed = self.seed.branch(0);
        let request =
            Request { memory: Some(self.memory(rule)), ..Request::new(self.level, self.seed) };
        let mut runner =
            SearchRunner::new(self.engine.analyse(&position, request)?, self.limits.work());
        runner.run_for(self.limits.thinking_ms() - watch.ms());
        let Analysis { moves, depth, nodes } = runner.best();
        let (point, score, ms) = (moves[0].point, moves[0].score, watch.ms());

        self.limits.spend(ms);
        stones.push(Stone { point, is_ours: true });
        self.stones = stones;
        let figures = format!("depth {depth} eval {score} nodes {nodes} time {}", ms as u64);
        Ok(format!("MESSAGE {figures}\n{}", coordinates(point)))
    }

    fn memory(&mut self, rule: Rule) -> TranspositionTable {
        let wanted = (rule, self.limits.most_table_bytes());
        self.memory.take_if(|(made_for, _)| *made_for != wanted);
        self.memory
            .get_or_insert_with(|| (wanted, TranspositionTable::new(self.limits.table_bytes())))
            .1
            .clone()
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    (word, rest.trim())
}

fn numbers(text: &str) -> Option<Vec<u8>> {
    text.split(',').map(|number| number.trim().parse().ok()).collect()
}

fn size(text: &str) -> Result<Size, AnyError> {
    let wrong =
        || format!("{} is not a size from {} to {}", Quoted::new(text), Size::MIN, Size::MAX);
    Ok(text.parse().ok().and_then(Size::new).ok_or_else(wrong)?)
}

fn coordinates(point: Point) -> String {
    format!("{},{}", point.column(), point.row())
}
