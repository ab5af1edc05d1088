//! Limits on what a file may say, checked as it is read so that a fault names its own line.

use content::outline::{self, Shape};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use text::text;

/// The most characters of a word or title that floats over the map.
const LONGEST_WORDS: usize = 60;

fn within<E: Error>(number: f32, least: i32, most: i32) -> Result<f32, E> {
    if (least as f32..=most as f32).contains(&number) {
        Ok(number)
    } else {
        Err(E::custom(text!(
            "out-of-range",
            number = number.to_string(),
            least = least,
            most = most
        )))
    }
}

pub fn number<'de, const LEAST: i32, const MOST: i32, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<f32, D::Error> {
    outline::mark(|| Shape::Plain(format!("a decimal, {LEAST} to {MOST}")));
    within(f32::deserialize(deserializer)?, LEAST, MOST)
}

pub fn pair<'de, const MOST: i32, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<(f32, f32), D::Error> {
    outline::mark(|| Shape::Plain(format!("two decimals, as `(a, b)`, 0 to {MOST}")));
    let (first, second) = Deserialize::deserialize(deserializer)?;
    Ok((within(first, 0, MOST)?, within(second, 0, MOST)?))
}

pub fn list<'de, const MOST: usize, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    let list = Vec::deserialize(deserializer)?;
    if list.len() > MOST {
        return Err(Error::custom(text!("list-too-long", count = list.len(), limit = MOST)));
    }
    Ok(list)
}

pub fn words<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    outline::mark(|| Shape::Plain(format!("text of up to {LONGEST_WORDS} characters")));
    let words = String::deserialize(deserializer)?;
    if words.chars().count() > LONGEST_WORDS {
        return Err(Error::custom(text!("text-too-long", limit = LONGEST_WORDS)));
    }
    Ok(words)
}

pub fn span<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(u32, u32), D::Error> {
    match Deserialize::deserialize(deserializer)? {
        (first, last) if first > last => {
            Err(Error::custom(text!("span-backwards", low = last, high = first)))
        }
        span => Ok(span),
    }
}
