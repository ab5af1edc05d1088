//! A range in the content from which a number is rolled.

use content::Number;

use crate::Dice;

/// The fewest and the most of something.
pub type Bounds<const MOST: i32> = (Number<0, MOST>, Number<0, MOST>);

impl Dice {
    /// A number within the bounds, either end included.
    pub fn roll_within<const MOST: i32>(&mut self, (least, most): Bounds<MOST>) -> i32 {
        self.roll(least.get()..=most.get())
    }
}
