//! Mahito. He waits with his captives, puts a choice to the player, and fights. Blows barely hold
//! on him until his hand closes on nothing. Beaten, he slips away and comes back changed, until the
//! last meeting.

mod bargains;
mod flats;
mod heart;
mod meeting;
mod reaching;
mod returning;
mod soul;
mod story;
mod tenants;

use combat::{Counts, Creature, Status};
use engine::prelude::*;
use telegraphs::Sign;

/// Adds him, his tenants, his keepsake and the layout `Flats`.
pub const MECHANIC: Mechanic = Mechanic::new("mahito", plugin).needing(&["scenes", "territories"]);

fn plugin(app: &mut App) {
    app.add_settings::<MahitoRules>().add_plugins((
        bargains::plugin,
        flats::plugin,
        heart::plugin,
        meeting::plugin,
        reaching::plugin,
        returning::plugin,
        soul::plugin,
        story::plugin,
        tenants::plugin,
    ));
}

/// The numbers and props of his story.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MahitoRules {
    kind: Id<Creature>,
    tenant: Id<Creature>,
    reshaped: Id<Creature>,
    guard: Id<Status>,
    bared: Id<Status>,
    wound: Id<Status>,
    deepest_wound: Fraction,
    rescue_mends: Fraction,
    victory_mends: Fraction,
    signs: Vec<Id<Sign>>,
    sign_every: Count,
    heard_at: (Count, Count, Count),
    speaks_within: Count,
    returns: Vec<Return>,
    floors_between: Amount,
    last_from: Count,
    comes_after: Count,
    comes_beyond: Count,
    most_brought: content::Number<0, 8>,
    partings: Vec<Text>,
    last_words: Vec<Text>,
}

/// One of his later meetings.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Return {
    /// What has changed in him.
    shape: Id<Status>,
    from_floor: Count,
}

impl Settings for MahitoRules {
    const SECTION: &'static str = "mahito";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let counts = |id| content.table::<Status>()[id].counts;
        if self.deepest_wound > Fraction::percent(90) {
            Err(text!("wound-too-deep"))
        } else if counts(self.wound) != Counts::Stacks || counts(self.bared) != Counts::Turns {
            Err(text!("statuses-miscounted"))
        } else {
            Ok(())
        }
    }
}
