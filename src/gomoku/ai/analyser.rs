//! A search that goes on from call to call, for as long as a person looks at one position.

use std::cell::RefCell;
use std::panic::AssertUnwindSafe;
use std::rc::Rc;

use super::{Analysis, EvalTables, IterativeDeepening, Scope, SearchConfig, TranspositionTable};
use crate::gomoku::{Position, Refusal};
use crate::table::{Level, Progress, Search, Seed};

const TABLE_BYTES: usize = 32 << 20;

/// Keeps the latest search, and its table for the next position of the same game.
#[derive(Default)]
pub(super) struct Analyser(AssertUnwindSafe<RefCell<Option<Latest>>>);

struct Latest {
    position: Position,
    top: usize,
    tables: Rc<EvalTables>,
    tt: TranspositionTable,
    search: SharedSearch,
}

/// A search that outlives the call that steps it.
#[derive(Clone)]
pub(crate) struct SharedSearch(Rc<RefCell<IterativeDeepening>>);

impl Latest {
    /// Whether its table holds for `position` too.
    fn serves(&self, position: &Position, tables: &Rc<EvalTables>) -> bool {
        Rc::ptr_eq(&self.tables, tables) && self.position.board().size() == position.board().size()
    }
}

impl Analyser {
    /// The table of the latest search, if it holds for `position`.
    pub fn memory(
        &self,
        position: &Position,
        tables: &Rc<EvalTables>,
    ) -> Option<TranspositionTable> {
        self.0.borrow().as_ref().filter(|it| it.serves(position, tables)).map(|it| it.tt.clone())
    }

    /// The latest search if it had the same question, or else a new one.
    pub fn resume(
        &self,
        position: &Position,
        tables: Rc<EvalTables>,
        top: usize,
    ) -> Result<SharedSearch, Refusal> {
        let mut latest = self.0.borrow_mut();
        latest.take_if(|it| !it.serves(position, &tables));
        let tt = match latest.as_ref() {
            Some(it) if it.position == *position && it.top == top => return Ok(it.search.clone()),
            Some(it) => it.tt.clone(),
            None => TranspositionTable::new(TABLE_BYTES),
        };
        let (config, scope) = (SearchConfig::of(Level::Master), Scope::analysis());
        let search = IterativeDeepening::within(
            &scope,
            position,
            tables.clone(),
            config,
            tt.clone(),
            Seed(0),
            top,
        )?;
        let search = SharedSearch(Rc::new(RefCell::new(search)));
        *latest =
            Some(Latest { position: position.clone(), top, tables, tt, search: search.clone() });
        Ok(search)
    }
}

impl Search for SharedSearch {
    /// With whether more search would change nothing.
    type Answer = (Analysis, bool);

    fn step(&mut self, limit: u64) -> Progress {
        self.0.borrow_mut().step(limit)
    }

    fn best(&self) -> Self::Answer {
        let search = self.0.borrow();
        (search.best(), search.is_finished())
    }
}
