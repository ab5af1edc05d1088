//! The values that a message is given.

use crate::Text;

/// Fluent's numbers are floats, which hold a whole number exactly up to this.
const LARGEST_EXACT: u128 = 1 << f64::MANTISSA_DIGITS;

/// A value in a message. A message can choose its wording by any of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    /// A number, which chooses among plural forms.
    Number(i64),
    /// A flag, which is `yes` or `no`.
    Flag(bool),
    /// Other text. A plain string is shown as it is in every language.
    Text(Text),
}

macro_rules! from_number {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                match (number as i128).unsigned_abs() <= LARGEST_EXACT {
                    true => Self::Number(number as i64),
                    false => number.to_string().into(),
                }
            }
        }
    )*};
}

from_number!(u8, u16, i32, u32, i64, u64, usize);

impl From<bool> for Arg {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl<T: Into<Text>> From<T> for Arg {
    fn from(text: T) -> Self {
        Self::Text(text.into())
    }
}
