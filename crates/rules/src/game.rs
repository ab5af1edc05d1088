//! One run.

use bevy_ecs::world::World;
use content::MissingId;
use engine::{Checksum, Event, Quote, Refusal, Report, UnitId, Units, snapshot, turn};

use text::text;
use views::{Sight, View};

use crate::{Command, Finisher, Forecast, Observation, Prospect, Rules, Setup, forecast};

/// A run in progress. The same setup and commands always give the same run.
pub struct Game {
    pub(crate) world: World,
    opening: Report,
}

/// The whole state of a run, from which it can be continued any number of times.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot(String);

impl Snapshot {
    /// It as JSON, under stable names, which every later version reads.
    pub fn as_json(&self) -> &str {
        &self.0
    }

    /// A snapshot from what [`Self::as_json`] gave. [`Game::restore`] says if it is unsound.
    pub fn from_json(json: String) -> Self {
        Self(json)
    }
}

impl Game {
    /// Creates the player's units and the first floor, or says what is wrong with the setup.
    pub fn new(rules: &Rules, setup: &Setup) -> Result<Self, Refusal> {
        Self::begin(rules.world(), setup)
    }

    /// The same as [`Self::new`] under this game's rules, but faster, since it reuses the world.
    pub fn restart(mut self, setup: &Setup) -> Result<Self, Refusal> {
        snapshot::clear_run(&mut self.world);
        Self::begin(self.world, setup)
    }

    fn begin(mut world: World, setup: &Setup) -> Result<Self, Refusal> {
        dungeon::check_floor(&world, setup.floor)?;
        world.insert_resource(setup.seed);
        dungeon::mode(&world).begin(&mut world, setup)?;
        setup.apply_options(&mut world)?;
        Event::new("began").on(&world, world.player()).tell(&mut world);
        dungeon::begin_on_new_floor(&mut world, setup.floor);
        Ok(Self::from_world(world))
    }

    pub(crate) fn from_world(mut world: World) -> Self {
        let opening = turn::conclude(&mut world);
        Self { world, opening }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        Rules::of(&self.world)
    }

    /// What happened before the first command.
    pub fn opening(&self) -> &Report {
        &self.opening
    }

    /// Carries out a command and the whole turn that follows. A refusal changes nothing.
    pub fn play(&mut self, command: &Command) -> Result<Report, Refusal> {
        turn::play(&mut self.world, command.as_str())
    }

    /// Says whether [`Self::play`] would accept a command, and what it would cost and reach, as
    /// far as the player can know.
    pub fn check(&self, command: &Command) -> Result<Quote, Refusal> {
        let world = &self.world;
        let mut quote = turn::check(world, command.as_str())?;
        let explored = &world.resource::<dungeon::Explored>().0;
        quote.tiles.retain(|&tile| explored.has(tile));
        let seen = |unit| dungeon::is_seen(world, unit);
        quote.units.retain(|&id| world.unit(id).is_some_and(seen));
        Ok(quote)
    }

    /// What would come of attacking an enemy in sight: with a command, or else with a plain strike.
    pub fn forecast(&self, enemy: UnitId, attack: Option<&Command>) -> Result<Forecast, Refusal> {
        forecast::forecast(&self.world, enemy, attack)
    }

    /// The cheapest reinforcement with which one melee action kills an enemy in sight, if any does.
    pub fn finisher(&self, enemy: UnitId) -> Result<Option<Finisher>, Refusal> {
        forecast::finisher(&self.world, enemy)
    }

    /// Where each of the player's stats comes from.
    pub fn stat_sources(&self) -> crate::StatSources {
        crate::StatSources::of(&self.world, self.world.player())
    }

    /// The sum behind the damage of the player's next strike, before the target has its say.
    pub fn strike_terms(&self) -> Result<Vec<crate::Term>, Refusal> {
        forecast::strike_terms(&self.world)
    }

    /// The player's numbers before and after a command, such as one to equip something.
    pub fn figures_around(&self, command: &Command) -> Result<[crate::Figures; 2], Refusal> {
        forecast::figures(&self.world, command)
    }

    /// The player's health after a command, if neither chance nor anything unseen plays a part.
    pub fn health_after(&self, command: &Command) -> Result<i32, Refusal> {
        self.prospect(std::slice::from_ref(command)).map(|prospect| prospect.health)
    }

    /// Whether some commands would kill the player, and where they would land, on the same terms.
    pub fn prospect(&self, commands: &[Command]) -> Result<Prospect, Refusal> {
        forecast::prospect(&self.world, commands)
    }

    /// The means to try any commands out, on the same terms.
    pub fn foresight(&self) -> crate::Foresight<'_> {
        crate::Foresight(self)
    }

    /// What the player knows.
    pub fn observe(&self) -> Observation {
        views::observe(&self.world, Sight::Player)
    }

    /// The whole floor with all its units, for tests and tools. A player must not see this.
    pub fn reveal(&self) -> Observation {
        views::observe(&self.world, Sight::Everything)
    }

    /// One view by itself, such as one that is too large for every observation. Its mechanic must be
    /// in the ruleset, unless the view says otherwise.
    pub fn view<V: View>(&self) -> Option<V> {
        V::observe(&self.world)
    }

    /// A fingerprint of the whole run, its random streams included.
    pub fn checksum(&self) -> Checksum {
        engine::checksum(&self.world)
    }

    /// The whole state of the run.
    pub fn snapshot(&self) -> Snapshot {
        let text = serde_json::to_string(&snapshot::save_run(&self.world));
        Snapshot(text.expect("a snapshot is plain JSON values"))
    }

    /// Continues a run. It is refused if the run names content that `rules` lacks.
    pub fn restore(rules: &Rules, snapshot: &Snapshot) -> Result<Self, Refusal> {
        Self::restore_checked(rules, snapshot).map_err(|(refusal, _)| refusal)
    }

    fn restore_checked(
        rules: &Rules,
        snapshot: &Snapshot,
    ) -> Result<Self, (Refusal, Option<MissingId>)> {
        let mut world = rules.world();
        let restore = || {
            snapshot::restore_run(&mut world, &serde_json::from_str(&snapshot.0)?)?;
            let tower = world.resource::<dungeon::Tower>();
            tower.stored_floors().try_for_each(|floor| snapshot::check_floor(&world, floor))
        };
        let restored = rules.content.checking_ids(restore);
        restored.map_err(|(error, missing)| (error.to_string().into(), missing))?;
        Ok(Self { world, opening: Report::default() })
    }

    /// Goes on under other content, which takes no turn and makes the run unranked. Every unit on
    /// every floor takes its new numbers and keeps its wounds, though none dies of them. It is
    /// refused, and changes nothing, if the run uses something that `rules` lacks.
    pub fn reload(&mut self, rules: &Rules) -> Result<Report, Refusal> {
        turn::check_running(&self.world)?;
        if rules.name() != self.rules().name() {
            return Err(text!("cannot-change-ruleset").into());
        }
        // A guess at a misspelling would mislead, since the run's own ids are right.
        let lacking = |(refusal, missing)| match missing {
            Some(MissingId { noun, id, .. }) => text!("entry-is-gone", noun = noun, id = id).into(),
            None => refusal,
        };
        let mut world = Self::restore_checked(rules, &self.snapshot()).map_err(lacking)?.world;
        let floor = world.resource::<dungeon::Tower>().floor;
        dungeon::check_floor(&world, floor).map_err(|_| text!("floor-is-gone", floor = floor))?;
        let first = engine::unrank(&mut world);
        // The player may now see farther.
        let player = world.player();
        let here = world.pos_of(player);
        dungeon::place(&mut world, player, here);
        Event::new("reloaded").with("first", first).tell(&mut world);
        self.world = world;
        Ok(turn::conclude(&mut self.world))
    }

    /// The present floor as the text of a [`Scenario`](crate::Scenario), as far as one can say it.
    /// That gives away what the player has not seen.
    pub fn to_scenario(&self) -> Result<String, Refusal> {
        turn::check_running(&self.world)?;
        crate::scenario::write(&self.world)
    }
}
