//! The chances of a fight, worked out exactly from its dice. No rule reads them, so they may use floats.

use combat::RolledBlow;

/// Past this much health, or this many turns, a fight is too long to work out.
const MOST_HEALTH: i32 = 2000;
const MOST_TURNS: usize = 400;

/// The chance of each total of two independent amounts. The last place stands for `most` or more.
fn add(one: &[f64], other: &[f64], most: usize) -> Vec<f64> {
    let mut sums = vec![0.0; (one.len() + other.len() - 1).min(most + 1)];
    for (first, chance) in one.iter().enumerate().filter(|it| *it.1 > 0.0) {
        for (second, also) in other.iter().enumerate() {
            sums[(first + second).min(most)] += chance * also;
        }
    }
    sums
}

/// The chance of each amount of damage from a whole attack, as for [`add`].
fn damage(blows: &[RolledBlow], most: usize) -> Vec<f64> {
    blows.iter().fold(vec![1.0], |so_far, blow| {
        let sides = blow.sides.max(1);
        let die = Vec::from_iter((0..=sides).map(|face| f64::from(face.min(1)) / f64::from(sides)));
        let enough = most + blow.bonus.min(0).unsigned_abs() as usize;
        let dice = (0..blow.count).fold(vec![1.0], |sum, _| add(&sum, &die, enough));
        let hits = f64::from(blow.chance) / 100.0;
        let mut own = vec![0.0; (blow.most() as usize).min(most) + 1];
        own[0] = 1.0 - hits;
        for (sum, chance) in (0..).zip(dice) {
            own[((sum + blow.bonus).clamp(0, blow.most()) as usize).min(most)] += hits * chance;
        }
        add(&so_far, &own, most)
    })
}

/// The chance that attacks have taken this much health, after one of them, after two, and so on.
fn falls(blows: &[RolledBlow], health: i32) -> impl Iterator<Item = f64> + use<> {
    let health = health.max(1) as usize;
    let (each, mut total) = (damage(blows, health), vec![1.0]);
    std::iter::repeat_with(move || {
        total = add(&total, &each, health);
        total.get(health).copied().unwrap_or(0.0)
    })
}

/// The chance that one attack takes this much health.
pub fn kills(blows: &[RolledBlow], health: i32) -> f64 {
    let can = health <= MOST_HEALTH && blows.iter().map(RolledBlow::most).sum::<i32>() >= health;
    can.then(|| falls(blows, health).next()).flatten().unwrap_or(0.0)
}

/// The mean damage of one attack.
pub fn mean(blows: &[RolledBlow]) -> f64 {
    let each = |it: &RolledBlow| f64::from(it.chance) / 200.0 * f64::from(it.least() + it.most());
    blows.iter().map(each).sum()
}

/// The chance that the one who strikes first wins, if two take turns until one dies. Each is given
/// as its blows and its health. It is none for a fight that is too long to work out.
pub fn duel(first: (&[RolledBlow], i32), second: (&[RolledBlow], i32)) -> Option<f64> {
    if first.1.max(second.1) > MOST_HEALTH {
        return None;
    }
    let (mut wins, mut killed, mut stands) = (0.0, 0.0, 1.0);
    for (kills, dies) in falls(first.0, second.1).zip(falls(second.0, first.1)).take(MOST_TURNS) {
        wins += (kills - killed) * stands;
        (killed, stands) = (kills, 1.0 - dies);
        if (1.0 - killed) * stands < 1e-4 {
            return Some(wins);
        }
    }
    None
}

/// A chance in percent, which is 0 or 100 only if it is very nearly that.
pub fn percent(chance: f64) -> i32 {
    match chance {
        ..1e-4 => 0,
        0.9998.. => 100,
        _ => ((chance * 100.0).round() as i32).clamp(1, 99),
    }
}
