//! How well forecasts match what came true.

/// Forecasts beside what came true, in classes of equal size from the lowest forecasts up.
pub fn calibration(mut pairs: Vec<(f32, f32)>, classes: usize) -> String {
    pairs.sort_by(|first, second| first.0.total_cmp(&second.0));
    let class = |pairs: &[(f32, f32)]| {
        let mean = |of: fn(&(f32, f32)) -> f32| {
            pairs.iter().map(|pair| f64::from(of(pair))).sum::<f64>() / pairs.len() as f64
        };
        format!("{:.3}/{:.3}", mean(|pair| pair.0), mean(|pair| pair.1))
    };
    let classes: Vec<_> = pairs.chunks(pairs.len().div_ceil(classes).max(1)).map(class).collect();
    format!("{} (forecast/truth, {} cases)", classes.join(" "), pairs.len())
}
