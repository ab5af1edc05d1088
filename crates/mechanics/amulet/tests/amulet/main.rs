//! The ruleset `rogue`, through whole games.

mod chances;

mod leaks;
mod levels;

/// Fails if a count is more than four standard deviations from what a chance would give.
#[track_caller]
fn assert_near(what: &str, count: usize, tries: usize, chance: f64) {
    let (share, spread) =
        (count as f64 / tries as f64, (chance * (1.0 - chance) / tries as f64).sqrt());
    assert!(tries >= 100, "{what}: only {tries} tries");
    assert!((share - chance).abs() <= 4.0 * spread, "{what}: {count} of {tries}, not {chance}");
}
