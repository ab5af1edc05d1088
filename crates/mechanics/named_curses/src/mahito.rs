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

static MESSAGES: TextFile = TextFile::new(
    "messages/mahito",
    include_str!("../../../../assets/text/en/messages/mahito.ftl"),
);

/// Mahito, his tenants, and the Shattered Apartment Complex.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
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

/// His story. His messages may also ask for any of the player's tags, and for `freed`, `killed`,
/// `abandoned` and `snubbed`.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MahitoRules {
    /// His creature, which needs a `meeting`.
    kind: Id<Creature>,
    /// His captives' creature, which needs `cowers`.
    tenant: Id<Creature>,
    /// What a tenant is turned into.
    reshaped: Id<Creature>,
    /// The status that he has whenever his soul is not bared.
    guard: Id<Status>,
    /// The status that a miss gives him. It must count `Turns`.
    bared: Id<Status>,
    /// The player's status of a wounded soul. It must count `Stacks`, and needs `maims`.
    wound: Id<Status>,
    /// The share of the player's maximum health that wounds can take in all, up to 0.9.
    #[serde(deserialize_with = "engine::share")]
    deepest_wound: Fraction,
    /// The share of the wounds that walking a tenant out mends.
    #[serde(deserialize_with = "engine::share")]
    rescue_mends: Fraction,
    /// The share that driving him off mends. Exorcising him mends all.
    #[serde(deserialize_with = "engine::share")]
    victory_mends: Fraction,
    /// Those that mark the way to him, in turn.
    signs: Vec<Id<Sign>>,
    /// The steps between two of them.
    sign_every: Count,
    /// The three distances, in steps, at which he is heard before he is seen.
    heard_at: (Count, Count, Count),
    /// How near the player must come for his scene to open, unless he is hit first.
    speaks_within: Count,
    /// His later meetings, in order. He comes to no territory and no boss's floor.
    returns: Vec<Return>,
    /// The fewest floors between two meetings.
    floors_between: Amount,
    /// The floor from which any meeting is the last of the returns.
    last_from: Count,
    /// The turns that the player has on a floor before he comes to it.
    comes_after: Count,
    /// How far from the player he arrives, if there is room, so that his captives too appear
    /// unseen.
    comes_beyond: Count,
    /// The most tenants, of those left behind, whom he brings back reshaped.
    most_brought: content::Number<0, 8>,
    /// What tenants say as they run, in turn.
    partings: Vec<Text>,
    /// What the reshaped say as they are killed, in turn.
    last_words: Vec<Text>,
}

/// One of his later meetings.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Return {
    /// The status that he has then, whose parts are all that has changed.
    shape: Id<Status>,
    /// The first floor on which it may be.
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
