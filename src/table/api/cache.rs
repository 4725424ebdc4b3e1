//! The tables last worked on, so that going on from a known record costs only the new steps.

use std::cell::RefCell;
use std::rc::Rc;

use crate::table::record::{Body, Heading};
use crate::table::{Game, RecordError, Seat, Step, Table, TableError};

/// Enough for the few games of one page, each a few steps back.
const TABLES_KEPT: usize = 16;
/// A long replay keeps a table this often, so that going back through a game starts from nearby.
const CHECKPOINT_STEPS: usize = 64;

/// A table with the text of its record, which grows a step at a time.
#[derive(Clone)]
pub(super) struct Recorded<G: Game> {
    pub table: Table<G>,
    pub body: Body,
}

impl<G: Game> Recorded<G> {
    pub fn new(table: Table<G>) -> Self {
        Self { body: table.record().body(), table }
    }

    pub fn steps(&self) -> &[(Seat, Step<G::Action>)] {
        &self.table.record().steps
    }

    pub fn take(
        &mut self,
        seat: Seat,
        step: Step<G::Action>,
    ) -> Result<Vec<G::Event>, TableError<G::Refusal>> {
        let events = self.table.take(seat, step.clone())?;
        self.body.push(seat, &step);
        Ok(events)
    }
}

/// The latest used comes last.
pub(super) struct TableCache<G: Game>(RefCell<Vec<Rc<Recorded<G>>>>);

impl<G: Game> TableCache<G> {
    pub fn new() -> Self {
        Self(RefCell::default())
    }

    /// The table of a record's text.
    pub fn open(&self, record: &str) -> Result<Rc<Recorded<G>>, RecordError> {
        self.reach(&Body::unseal(record)?)
    }

    /// `recorded` as it stood after its first `steps` steps.
    pub fn rewind(
        &self,
        recorded: &Recorded<G>,
        steps: usize,
    ) -> Result<Rc<Recorded<G>>, RecordError> {
        self.reach(&recorded.body.truncated(steps))
    }

    pub fn keep(&self, recorded: Rc<Recorded<G>>) -> Rc<Recorded<G>> {
        let mut kept = self.0.borrow_mut();
        kept.retain(|other| other.body != recorded.body);
        if kept.len() == TABLES_KEPT {
            kept.remove(0);
        }
        kept.push(recorded.clone());
        recorded
    }

    fn reach(&self, body: &Body) -> Result<Rc<Recorded<G>>, RecordError> {
        let (mut recorded, rest) = match self.nearest(body) {
            Some((known, rest)) => (self.keep(known), rest),
            None => {
                let (Heading::<G> { options, seed }, steps) = body.split()?;
                (Rc::new(Recorded::new(Table::new(options, seed))), steps)
            }
        };
        let first = recorded.steps().len() + 1;
        for ((seat, step), number) in Body::read_steps::<G>(rest, first)?.into_iter().zip(first..) {
            let wrong = |cause: TableError<_>| RecordError::Step { number, cause: cause.into() };
            Rc::make_mut(&mut recorded).take(seat, step).map_err(wrong)?;
            if number % CHECKPOINT_STEPS == 0 {
                self.keep(recorded.clone());
            }
        }
        Ok(self.keep(recorded))
    }

    /// The kept table that has come furthest towards `body`, and the steps that it lacks.
    fn nearest<'a>(&self, body: &'a Body) -> Option<(Rc<Recorded<G>>, &'a str)> {
        let kept = self.0.borrow();
        let earlier = kept.iter().filter_map(|it| Some((it, body.steps_after(&it.body)?)));
        earlier.min_by_key(|(_, rest)| rest.len()).map(|(it, rest)| (it.clone(), rest))
    }
}
