//! The native half of `run.mjs`. Each line of input is `COUNT KINDS SEED`, and is answered with
//! the sum and the milliseconds of each calculator on those hands, as JSON.

use std::error::Error;
use std::time::Instant;

use riichi_shanten::Hands;

fn timed(run: impl Fn() -> i32) -> String {
    let start = Instant::now();
    let sum = run();
    format!(r#"{{"sum":{sum},"ms":{}}}"#, start.elapsed().as_secs_f64() * 1000.0)
}

fn main() -> Result<(), Box<dyn Error>> {
    for line in std::io::stdin().lines() {
        let numbers = line?.split(' ').map(str::parse).collect::<Result<Vec<u32>, _>>()?;
        let [count, kinds, seed] = numbers[..] else { return Err("expected three numbers".into()) };
        let hands = Hands::new(count, kinds as usize, seed);
        println!(r#"{{"ours":{},"peer":{}}}"#, timed(|| hands.ours()), timed(|| hands.peer()));
    }
    Ok(())
}
