//! What the player asks for.
//!
//! A key's meaning can depend on the key before it, in the same frame. So the controls send what
//! was pressed, and only when its turn comes is it decided whether that moves, aims or does nothing.

use std::fmt;
use std::sync::Arc;

use bevy::prelude::*;
use rules::{Command, Direction, ItemVerb, Pos};

use crate::{Modal, Screen};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Intent>();
}

/// Something that the player asked for, by key or by button.
#[derive(Message, Clone, Debug)]
pub enum Intent {
    /// Do what some part of the window has offered. See [`Intent::request`].
    Do(Request),
    /// Change screens, closing every modal.
    Show(Screen),
    /// Open a modal.
    Open(Modal),
    /// Open a panel of the run, or close it if it is on top.
    Toggle(Modal),
    /// Close the topmost modal, else stop aiming, else close the inspection, else pause.
    Back,
    /// Say yes to a question, confirm the aim, answer a [`Call`](crate::Call), or go to the inspected tile.
    Confirm,
    /// Take one of the choices of the open prompt or picker, counted from 0.
    Choose(usize),
    /// Leave the program.
    Quit,
    /// Give the game a command, even from a modal.
    Play(Command),
    /// Step this way, or turn the aim.
    Step(Direction),
    /// Run this way, following corridors.
    Run(Direction),
    /// Let a turn pass, or confirm the aim.
    Wait,
    /// Go to a known tile: travel, take one step, strike, or use what is underfoot.
    Travel(Pos),
    /// Stop exploring, travelling, running or resting.
    Interrupt,
    /// Use the ability or tool with this id: cast it, begin to aim it, or confirm the aim.
    UseAbility(String),
    /// Offer the items that fit a command, or confirm its aim.
    Pick(ItemVerb),
    /// Do something with the item that has this id, or begin to aim it.
    Item(ItemVerb, String),
    /// Aim at the next enemy; when not aiming, inspect it.
    NextTarget,
    /// Begin or stop moving the inspection with the directions.
    Look,
    /// A left click on a tile: [`Self::Travel`] if one click acts, and otherwise [`Self::Select`].
    Click(Pos),
    /// A right click on a tile: [`Self::Inspect`] if one click acts, and otherwise [`Self::Deselect`].
    RightClick(Pos),
    /// Aim at a tile, or confirm an aim that is there already; when not aiming, inspect it, or go
    /// to it if it is being inspected.
    Select(Pos),
    /// Stop aiming and close the inspection.
    Deselect,
    /// Pin the inspection to a tile, or clear it.
    Inspect(Option<Pos>),
}

impl Intent {
    /// An intent that runs a function when its turn comes, if its scope holds then.
    pub fn request(
        name: &'static str,
        scope: Scope,
        act: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Self {
        Self::Do(Request { name, scope, act: Arc::new(act) })
    }

    /// Whether it is a request with this scope.
    pub fn has_scope(&self, scope: Scope) -> bool {
        matches!(self, Self::Do(request) if request.scope == scope)
    }
}

/// Something to do that one part of the window defines for itself.
#[derive(Clone)]
pub struct Request {
    /// Requests of one name count as presses of one key.
    pub name: &'static str,
    /// When it may be done. At any other time it is dropped.
    pub scope: Scope,
    act: Arc<dyn Fn(&mut World) + Send + Sync>,
}

impl Request {
    /// Does it.
    pub fn apply(&self, world: &mut World) {
        (self.act)(world);
    }
}

impl fmt::Debug for Request {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// When a [`Request`] may be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// On any screen, unless a run is being watched.
    Anywhere,
    /// While a run is played, even from a modal.
    InRun,
    /// The same, but it answers a question, and so waits until that could be read.
    Answer,
    /// With nothing in front of the map. It changes a setting, and leaves the cursor of Look out.
    Setting,
    /// With nothing in front of the map. It begins something that stops by itself at danger.
    OnMap,
    /// With nothing in front of the map. It can pass a turn, so it is ignored when it was pressed
    /// ahead of a danger.
    Turn,
    /// While a recording or a bot is watched.
    Watching,
}

/// An intent on its way to being applied. A stage takes it to stop it, or replaces it.
pub struct Input(pub Option<Intent>);

impl Input {
    /// Any intent stops a walk.
    pub const INTERRUPT: i32 = 0;
    /// A tool that is choosing tiles takes what is meant for it.
    pub const TOOLS: i32 = 10;
    /// A click becomes what it stands for.
    pub const CLICKS: i32 = 20;
    /// The cursor of Look takes the directions.
    pub const LOOKING: i32 = 30;
    /// The viewer takes everything.
    pub const WATCHING: i32 = 40;
    /// Presses that came too early are dropped.
    pub const HASTE: i32 = 50;
    /// A feature gives an intent a meaning of its own.
    pub const FEATURES: i32 = 60;

    /// Has a function act on the intent, and give what is left for the stages after it.
    pub fn filter(&mut self, act: impl FnOnce(Intent) -> Option<Intent>) {
        self.0 = self.0.take().and_then(act);
    }
}
