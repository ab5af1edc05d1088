//! What a feature can add to the play screen, with
//! [`add_to_window`](session::AddToWindow::add_to_window). The screen finds each a place.

use bevy_egui::egui::Color32;
use rules::{Look, Pos, Text, UnitId};
use session::{Intent, Modal};
use widgets::theme::RED;

/// A slim bar under the player's health and energy.
pub struct Gauge {
    /// The title of its tooltip.
    pub name: Text,
    /// What is written on it.
    pub caption: Text,
    /// The amount, and the most that it can be.
    pub fill: (i32, i32),
    /// The colour of the filled part.
    pub colour: Color32,
    /// The amounts at which it has a notch.
    pub notches: Vec<i32>,
    /// The paragraphs of its tooltip.
    pub help: Vec<Text>,
    /// What a click on it does.
    pub intent: Option<Intent>,
}

impl Gauge {
    /// One with no notch and no help, that a click does nothing to.
    pub fn new(name: Text, caption: Text, fill: (i32, i32), colour: Color32) -> Self {
        Self { name, caption, fill, colour, notches: Vec::new(), help: Vec::new(), intent: None }
    }
}

/// One of a few small goals, which share a row of the sidebar.
pub struct Goal {
    /// Its name and icon.
    pub look: Look,
    /// How much is done, and how much it takes.
    pub progress: (u64, u64),
    /// The paragraphs of its tooltip.
    pub help: Vec<Text>,
    /// The panel that a click on it opens.
    pub panel: Modal,
}

/// The player's rank, under their name.
pub struct Title(pub Look);

/// Something that the player was born with, for the character sheet and the run's summary.
pub struct Trait(pub Look);

/// An amount that the player holds, beside their [`Title`].
pub struct Counter {
    /// Such as "12 points".
    pub words: Text,
    /// Their colour.
    pub colour: Color32,
    /// Its tooltip.
    pub help: Text,
}

/// An icon among the player's statuses.
pub struct Badge {
    /// Its name, icon and description. It replaces the badge of what is in force with the same art.
    pub look: Look,
    /// The figure in its corner, if it is not empty.
    pub figure: String,
    /// What it does now.
    pub summary: Text,
}

/// Something in the strip of what is always at work.
pub struct Relic {
    /// Its name, icon and description.
    pub look: Look,
    /// What it does.
    pub summary: Text,
    /// A rank or a count in its corner. It may be empty.
    pub figure: String,
}

/// A card that stands for one of the first options of the open prompt, in their order.
pub struct Offering {
    /// Its name, icon and description.
    pub look: Look,
    /// Whether it has a portrait to show in place of the icon.
    pub is_pictured: bool,
    /// What sort of thing it is.
    pub sort: Text,
    /// The colour of that.
    pub colour: Color32,
    /// Its lines, each with its colour.
    pub lines: Vec<(Text, Color32)>,
    /// What its tooltip says of the words in those.
    pub glossary: Vec<(Text, Text)>,
}

/// A map of places in columns, each of which leads to some of the next column's.
pub struct Chart {
    /// Whether the open prompt chooses among its places.
    pub is_asked: bool,
    /// A line over it.
    pub note: Text,
    /// The heading and the places of each column.
    pub columns: Vec<(Text, Vec<Stop>)>,
}

/// One place of a [`Chart`].
pub struct Stop {
    /// Its name, icon and description.
    pub look: Look,
    /// How dangerous it is, out of five.
    pub danger: i32,
    /// What that danger is.
    pub note: Text,
    /// The places of the next column that it leads to.
    pub ways: Vec<usize>,
    /// Whether the player's way goes through it.
    pub is_taken: bool,
    /// Whether it still could.
    pub is_open: bool,
    /// What a click on it gives, which in a chart that is asked is its option in the open prompt.
    pub option: Option<usize>,
}

/// A story for the screen of a victory.
pub struct Ending(pub Look);

/// Words on the plaque over the map, beside the floor and the turn.
pub struct Caption {
    /// The words.
    pub words: Text,
    /// Their colour.
    pub colour: Color32,
    /// Their tooltip.
    pub help: Text,
}

/// Words in the line of warnings over the map.
pub struct Warning {
    /// The words.
    pub words: Text,
    /// Their colour.
    pub colour: Color32,
    /// Whether the map's edges take that colour too.
    pub glows: bool,
    /// Their tooltip, if it is not empty.
    pub help: Text,
}

impl Warning {
    /// One that colours the map's edges.
    pub fn urgent(words: Text) -> Self {
        Self { words, colour: RED, glows: true, help: Text::default() }
    }
}

/// An enemy whose health stands over the map. Several may name one unit.
pub struct BossGauge {
    /// The enemy.
    pub unit: UnitId,
    /// The percentage of its health from one notch to the next, or 0 for none.
    pub notch: i32,
    /// What the notches mean.
    pub help: Text,
}

/// A line in the inspection of one tile.
pub struct Note {
    /// The tile.
    pub tile: Pos,
    /// The line's first words, in gold.
    pub title: Text,
    /// The rest.
    pub text: Text,
}

/// A button at the foot of the sidebar, which opens a panel.
pub struct PanelButton {
    /// The panel. The action whose key opens it has the same name.
    pub modal: Modal,
    /// A word for the button.
    pub label: Text,
    /// The panel's full name.
    pub name: Text,
    /// What awaits the player there. Unless it is empty, the button is lit.
    pub news: Text,
}

impl PanelButton {
    /// One that is not lit.
    pub fn new(modal: Modal, label: Text, name: Text) -> Self {
        Self { modal, label, name, news: Text::default() }
    }
}

/// A tile in the summary of a run that has ended.
pub struct EndFigure {
    /// What is counted.
    pub label: Text,
    /// How much.
    pub value: u32,
    /// Its colour.
    pub colour: Color32,
}

/// A word over the log, which opens a panel.
pub struct Link {
    /// The panel. The action whose key opens it has the same name.
    pub modal: Modal,
    /// The word.
    pub label: Text,
}

/// One of the figures by which the player fights. Any of these take the place of the tower's stats.
pub struct Figure {
    /// A name short enough for a tile.
    pub name: Text,
    /// The figure.
    pub value: String,
    /// Its colour.
    pub colour: Color32,
    /// What it means.
    pub help: Text,
    /// Whether the sidebar and the pack show it too, and not only the character sheet.
    pub is_chief: bool,
}

/// Words in the status line of a [`Terminal`](session::Terminal).
pub struct StatusField {
    /// Such as "Gold:".
    pub label: Text,
    /// What follows that.
    pub value: String,
    /// The colour of the value.
    pub colour: Color32,
    /// Its tooltip.
    pub help: Text,
}

/// The lines on the stone of a player who has died, which takes the place of their portrait.
pub struct Epitaph(pub Vec<Text>);

/// A victory that is not the tower's. The pack is shown as it was sold.
pub struct Triumph {
    /// Its picture, such as `pictures/daylight`.
    pub picture: &'static str,
    /// The line under the word Victory.
    pub line: Text,
    /// Each thing that was sold, with its price.
    pub sold: Vec<(Look, Text, u32)>,
}

/// A button beside the hotbar for something that takes many turns, in place of the finishing strike's.
pub struct ActionButton {
    /// The stable name of the action whose key does the same.
    pub action: &'static str,
    /// A word for the button.
    pub label: Text,
    /// Its tooltip.
    pub help: Text,
    /// What it does.
    pub intent: Intent,
}
