use qipai::table::{Budget, Progress, Search, SearchRunner};

/// Counts up, seven at a step, as far as `end`.
struct Counter {
    count: u64,
    end: u64,
}

impl Search for Counter {
    type Answer = u64;

    fn step(&mut self, limit: u64) -> Progress {
        let work = limit.min(7).min(self.end - self.count);
        self.count += work;
        if self.count == self.end { Progress::Finished } else { Progress::Worked(work) }
    }

    fn best(&self) -> u64 {
        self.count
    }
}

fn runner(end: u64, budget: Budget) -> SearchRunner<Counter> {
    SearchRunner::new(Counter { count: 0, end }, budget)
}

#[test]
fn work_is_spent_exactly_however_it_is_sliced() {
    assert_eq!(runner(1000, Budget::Work(100)).finish(), 100);
    let mut sliced = runner(1000, Budget::Work(100));
    let slices = std::iter::repeat_with(|| sliced.run_for(0.0)).take_while(|done| !done).count();
    assert_eq!((slices, sliced.best()), (14, 100));
}

#[test]
fn a_search_gets_one_step_at_least_and_stops_when_it_is_finished() {
    assert_eq!(runner(1000, Budget::Ms(0)).finish(), 7);
    assert_eq!(runner(20, Budget::Ms(Budget::MAX_MS)).finish(), 20);
}
