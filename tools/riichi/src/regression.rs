//! Fitting one question's weights by Newton's method.

use qipai::riichi::learning::{FEATURES, Features, Lesson, Model, Question};

/// A pull towards zero, worth about one lesson, for features that are rare or never seen.
const RIDGE: f64 = 1.0;
const STEPS: usize = 10;

/// A row of equations for each weight, with the right-hand side last.
type System = [[f64; FEATURES + 1]; FEATURES];

/// The likeliest weights: logistic regression for a chance, Poisson regression for an amount.
pub fn fit(question: Question, lessons: &[&Lesson]) -> Features {
    let mut model = Model::default();
    model.weights[question as usize] = [0.0; FEATURES];
    for _ in 0..STEPS {
        let mut system: System = [[0.0; FEATURES + 1]; FEATURES];
        for (index, &weight) in model.weights[question as usize].iter().enumerate() {
            (system[index][index], system[index][FEATURES]) = (RIDGE, -RIDGE * f64::from(weight));
        }
        for Lesson { features, truth, .. } in lessons {
            let answer = model.answer(question, features);
            let slope = if question.is_amount() { answer } else { answer * (1.0 - answer) };
            for (row, &own) in system.iter_mut().zip(features).filter(|(_, own)| **own != 0.0) {
                for (cell, other) in row.iter_mut().zip(features) {
                    *cell += f64::from(slope * own * other);
                }
                row[FEATURES] += f64::from((truth - answer) * own);
            }
        }
        let step = solve(system);
        // A full step from far away can overshoot.
        let size = step.iter().fold(2.0, |most: f64, it| most.max(it.abs())) / 2.0;
        for (weight, step) in model.weights[question as usize].iter_mut().zip(step) {
            *weight += (step / size) as f32;
        }
    }
    model.weights[question as usize]
}

/// Gauss–Jordan elimination, which needs no pivoting on a positive definite matrix.
fn solve(mut system: System) -> [f64; FEATURES] {
    for pivot in 0..FEATURES {
        let unit = system[pivot].map(|cell| cell / system[pivot][pivot]);
        for row in &mut system {
            let factor = row[pivot];
            row.iter_mut().zip(unit).for_each(|(cell, unit)| *cell -= factor * unit);
        }
        system[pivot] = unit;
    }
    system.map(|row| row[FEATURES])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_recovers_the_weights_behind_its_lessons() {
        for question in [Question::Ready, Question::Cost] {
            let mut model = Model::default();
            model.weights[question as usize] = [0.0; FEATURES];
            model.weights[question as usize][..2].copy_from_slice(&[1.5, -0.7]);
            let lesson = |index: u16| {
                let mut features = [0.0; FEATURES];
                features[..2].copy_from_slice(&[1.0, f32::from(index % 5)]);
                Lesson { question, features, truth: model.answer(question, &features) }
            };
            let lessons: Vec<_> = (0..5000).map(lesson).collect();
            let weights = fit(question, &lessons.iter().collect::<Vec<_>>());
            assert!((weights[0] - 1.5).abs() < 0.02 && (weights[1] + 0.7).abs() < 0.02);
        }
    }
}
