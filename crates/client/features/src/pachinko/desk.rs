//! The counters and buttons beside the machine.

use bevy_egui::egui::{
    Align, Align2, Color32, Direction, Key, Layout, Margin, Rect, Shape, Ui, vec2,
};
use pachinko::{MachineView, PrizeView};
use rules::{Observation, ProgressView, label, text};
use session::Intent;
use widgets::card::Card;
use widgets::picture::Pictures;
use widgets::theme::{EDGE, FAINT, GOLD, GOLD_DARK, GOLD_LIGHT, INK, MUTED, TEXT, WHITE, mix};
use widgets::{button, frame, layout, text, theme, tip};

use super::glass::{NIGHT, VIOLET};
use super::playback::{Playback, Wish};

/// Each button's key and number of balls. None stands for as many as can be.
const PURCHASES: [(Key, Option<u32>); 4] =
    [(Key::H, Some(1)), (Key::J, Some(10)), (Key::K, Some(100)), (Key::L, None)];
const LAUNCHES: [(Key, Option<u32>); 3] =
    [(Key::Space, Some(1)), (Key::F, Some(5)), (Key::A, None)];
const PRIZE_KEYS: [Key; 3] = [Key::Num1, Key::Num2, Key::Num3];
const SKIP_KEY: Key = Key::S;
const GAP: f32 = 6.0;
/// Beyond this height the desk spreads out.
const SNUG_HEIGHT: f32 = 540.0;
/// The room that the rules of play need under the prizes.
const ADVICE_HEIGHT: f32 = 100.0;
fn pocket_rule() -> &'static str {
    label!("desk-pocket-pays-its")
}

fn bank_rule() -> &'static str {
    label!("desk-launched-balls-go")
}

/// What the desk reads, and what it asks for.
pub struct Desk<'a> {
    seen: &'a Observation,
    machine: &'a MachineView,
    playback: &'a Playback,
    pictures: &'a Pictures<'a>,
    /// For the run.
    pub intents: Vec<Intent>,
    /// For the playback.
    pub wishes: Vec<Wish>,
}

impl<'a> Desk<'a> {
    /// A desk at which nothing has been asked for yet.
    pub fn new(
        seen: &'a Observation,
        machine: &'a MachineView,
        playback: &'a Playback,
        pictures: &'a Pictures<'a>,
    ) -> Self {
        Self { seen, machine, playback, pictures, intents: Vec::new(), wishes: Vec::new() }
    }

    /// Fills the region.
    pub fn show(&mut self, ui: &mut Ui) {
        let air = ((ui.available_height() - SNUG_HEIGHT) / 20.0).clamp(0.0, 6.0).floor();
        ui.spacing_mut().item_spacing = vec2(GAP, 3.0 + air);
        let title = text::heading(&self.machine.look.name, 24.0, GOLD_LIGHT);
        title.fitted(ui, ui.available_width()).show_centred(ui);
        frame::flourish(ui);
        self.counters(ui);
        self.bank(ui);
        self.purchases(ui);
        self.launches(ui);
        frame::section(ui, label!("desk-exchange-points"));
        let height = ui.available_height() - button::HEIGHT - ui.spacing().item_spacing.y;
        layout::scroll("prizes").max_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0 + air / 2.0;
            for (index, prize) in self.machine.prizes.iter().enumerate() {
                self.prize(ui, prize, PRIZE_KEYS.get(index).copied());
            }
            if height - ui.min_rect().height() > ADVICE_HEIGHT {
                ui.add_space(air);
                for rule in [pocket_rule(), bank_rule()] {
                    text::body(rule, 14.0, MUTED).show(ui);
                }
            }
        });
        self.exits(ui);
    }

    fn in_hand(&self) -> u32 {
        self.playback.balls_in_hand(self.seen)
    }

    fn counters(&self, ui: &mut Ui) {
        let paying = self.machine.payouts.iter().zip(&self.playback.pocket_glow);
        let flash = paying.filter(|(pays, _)| **pays > 0).fold(0.0, |most, it| it.1.max(most));
        let counters = [
            (label!("desk-points"), ProgressView::of(&self.seen.player).points, GOLD_LIGHT, 0.0),
            (label!("desk-balls"), self.in_hand(), WHITE, flash),
            (label!("desk-play"), self.playback.in_play(), theme::PURPLE, 0.0),
        ];
        let (row, _) = layout::strip(ui, 52.0);
        let width = (row.width() - 2.0 * GAP) / 3.0;
        for (index, (label, count, ink, flash)) in counters.into_iter().enumerate() {
            let corner = row.min + vec2(index as f32 * (width + GAP), 0.0);
            let rect = Rect::from_min_size(corner, vec2(width, row.height()));
            let (fill, edge) = (mix(NIGHT, GOLD, 0.4 * flash), mix(GOLD_DARK, GOLD_LIGHT, flash));
            ui.painter().add(frame::well(rect, fill, edge));
            let label = text::capitals(label, 11.0, MUTED);
            label.paint(ui, rect.center_top() + vec2(0.0, 5.0), Align2::CENTER_TOP);
            let count = text::bold(count.to_string(), 27.0, ink).fitted(ui, width - 8.0);
            count.paint(ui, rect.center() + vec2(0.0, 8.0), Align2::CENTER_CENTER);
        }
    }

    /// It is no gauge of the kit's, since losses fill it past what it began with.
    fn bank(&self, ui: &mut Ui) {
        let bank = self.playback.bank(self.machine);
        let (rect, response) = layout::strip(ui, 23.0);
        let (inner, share) = (rect.shrink(1.0), bank as f32 / self.machine.full_bank as f32);
        let filled = inner.with_max_x(inner.left() + inner.width() * share.min(1.0));
        ui.painter().extend([
            frame::well(rect, NIGHT, GOLD_DARK),
            Shape::gradient_rect(filled, Direction::TopDown, [VIOLET, mix(VIOLET, NIGHT, 0.4)]),
        ]);
        let line = rect.shrink2(vec2(8.0, 0.0));
        text::bold(label!("desk-bank"), 15.0, WHITE).paint(
            ui,
            line.left_center(),
            Align2::LEFT_CENTER,
        );
        let left = text::bold(text!("desk-balls-left-win", bank = bank), 15.0, GOLD_LIGHT);
        left.paint(ui, line.right_center(), Align2::RIGHT_CENTER);
        tip::note(&response, bank_rule());
    }

    fn closure(&self) -> Option<&'static str> {
        (self.machine.bank == 0).then_some(label!("desk-machine-takes-no"))
    }

    fn purchases(&mut self, ui: &mut Ui) {
        frame::section(ui, &text!("desk-buy-balls-points", ball_price = self.machine.ball_price));
        let lack = self.closure().unwrap_or(label!("desk-too-few-points"));
        if let Some(balls) =
            amounts(ui, label!("desk-buy"), &PURCHASES, self.machine.affordable, lack)
        {
            self.intents.push(Intent::Play(MachineView::buy(balls)));
        }
    }

    fn launches(&mut self, ui: &mut Ui) {
        let Playback { launched, won, .. } = *self.playback;
        match launched {
            0 => frame::section(ui, label!("desk-launch")),
            _ => {
                frame::section(ui, &text!("desk-launch-played-won", launched = launched, won = won))
            }
        };
        let most = self.closure().map_or(self.in_hand(), |_| 0);
        let lack = self.closure().unwrap_or(label!("desk-too-few-balls"));
        self.wishes
            .extend(amounts(ui, label!("desk-launch"), &LAUNCHES, most, lack).map(Wish::Launch));
    }

    fn prize(&mut self, ui: &mut Ui, prize: &PrizeView, key: Option<Key>) {
        let (look, available) = (&prize.look, self.in_hand() >= prize.balls);
        let terms = text!("desk-balls-points", balls = prize.balls, points = prize.points);
        let mut card = Card::new(&look.name, theme::of(look), false);
        (card.available, card.padding) = (available, Margin::symmetric(8, 4));
        let response = card.show(ui, |ui| {
            ui.horizontal(|ui| {
                self.pictures.icon(ui, look, 1.0);
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    text::bold(&look.name, 16.0, theme::of(look)).show_line(ui);
                    text::body(&terms, 14.0, if available { TEXT } else { MUTED }).show_line(ui);
                });
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if let Some(key) = key {
                        button::key_cap(ui, key.name(), available);
                    }
                    if prize.collected > 0 {
                        text::bold(format!("×{}", prize.collected), 17.0, GOLD_LIGHT).show_line(ui);
                    }
                });
            });
        });
        tip::about(&response, look, label!("desk-its-points-can"));
        if available && (response.clicked() || key.is_some_and(|it| button::tapped(ui.ctx(), it))) {
            self.intents.push(Intent::Play(prize.command.clone()));
        }
    }

    fn exits(&mut self, ui: &mut Ui) {
        let width = (ui.available_width() - GAP) / 2.0;
        ui.horizontal(|ui| {
            let idle = (self.playback.in_play() == 0).then_some(label!("desk-no-ball-play"));
            if push_button(ui, label!("desk-skip"), label!("desk-skip"), SKIP_KEY, width, idle) {
                self.wishes.push(Wish::Skip);
            }
            let leave = button::plain(ui, label!("desk-leave"), width);
            tip::note(&leave, label!("desk-balls-play-paid"));
            if leave.clicked() {
                self.intents.push(Intent::Back);
            }
        });
    }
}

/// A row of buttons for numbers of balls up to `most`. Gives the number that was chosen.
fn amounts(
    ui: &mut Ui,
    verb: &str,
    choices: &[(Key, Option<u32>)],
    most: u32,
    lack: &str,
) -> Option<u32> {
    let width = (ui.available_width() + GAP) / choices.len() as f32 - GAP;
    let mut chosen = None;
    ui.horizontal(|ui| {
        for &(key, amount) in choices {
            let balls = amount.unwrap_or(most.max(1));
            let label = amount.map_or(text!("desk-all").into(), |balls| balls.to_string());
            let refusal = (balls > most).then_some(lack);
            if push_button(ui, &format!("{verb} {label}"), &label, key, width, refusal) {
                chosen = Some(balls);
            }
        }
    });
    chosen
}

/// One of the machine's own buttons, which bears its key. Says whether it was pressed.
fn push_button(
    ui: &mut Ui,
    name: &str,
    label: &str,
    key: Key,
    width: f32,
    refusal: Option<&str>,
) -> bool {
    let (rect, response) =
        button::clickable(ui, vec2(width, button::HEIGHT), name, refusal.is_none());
    let [fill, edge, ink]: [Color32; 3] = match refusal {
        Some(_) => [INK, EDGE, FAINT],
        None if response.hovered() => [mix(VIOLET, WHITE, 0.15), GOLD_LIGHT, WHITE],
        None => [mix(NIGHT, VIOLET, 0.7), GOLD, WHITE],
    };
    let rect = rect.translate(vec2(0.0, f32::from(response.is_pointer_button_down_on())));
    ui.painter().add(frame::tablet(rect, fill, edge));
    let middle = rect.center() + vec2(0.0, 4.0);
    text::heading(label, 18.0, ink).paint(ui, middle, Align2::CENTER_BOTTOM);
    let hint = if refusal.is_some() { FAINT } else { GOLD_LIGHT };
    text::bold(key.name(), 11.0, hint).paint(ui, middle, Align2::CENTER_TOP);
    if let Some(reason) = refusal {
        tip::note(&response, reason);
    }
    refusal.is_none() && (response.clicked() || button::tapped(ui.ctx(), key))
}
