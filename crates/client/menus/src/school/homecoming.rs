//! What a run that has just ended brought back, and the nearest goals.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::career::{self, Card, Standing};
use rules::{Rules, Text, label, text};
use session::profile::{HOMECOMING, ProfileRead};
use session::{Cue, Intent, Profile, Run, SaveState, Screen, modal};
use widgets::picture::Pictures;
use widgets::theme::{GOLD_LIGHT, GREEN, MUTED, TEAL, WHITE};
use widgets::{Draw, button, frame, layout, text, theme, tip};

use super::cards;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::GameOver), sum_up.after(ProfileRead)).add_systems(
        EguiPrimaryContextPass,
        welcome.in_set(Draw::Modal).run_if(modal::on_top(HOMECOMING)),
    );
}

/// The most things that are listed as opened. The School's map has them all.
const MOST_LISTED: usize = 5;

/// It is absent after a run whose ruleset has no School.
#[derive(Resource)]
pub struct Homecoming {
    /// What was earned, or why nothing was.
    earned: Result<career::Homecoming, &'static str>,
    standing: Standing,
    goals: Vec<Card>,
}

fn sum_up(
    mut commands: Commands,
    run: Res<Run>,
    profile: Option<Res<Profile>>,
    save_state: Option<Res<SaveState>>,
    mut cues: MessageWriter<Cue>,
) {
    commands.remove_resource::<Homecoming>();
    let Some(profile) = profile.filter(|_| run.rules().is_some_and(Rules::has_school)) else {
        return;
    };
    let earned = match save_state.as_ref().and_then(|it| it.finished.as_ref()) {
        Some(score) if !score.ranked => Err(label!("school-unranked")),
        Some(score) if score.number != 0 => Ok(profile.homecoming()),
        _ => Err(label!("school-unstored")),
    };
    let standing = profile.standing();
    if earned.as_ref().is_ok_and(|it| it.before.level < standing.level) {
        cues.write(Cue::Level);
    }
    commands.insert_resource(Homecoming { earned, standing, goals: profile.goals() });
}

/// The same for a run that was given up, over the School, which shows the goals itself.
fn welcome(
    mut contexts: EguiContexts,
    pictures: Pictures,
    profile: Res<Profile>,
    mut shown: Local<Option<(career::Homecoming, Standing)>>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    shown.take_if(|_| profile.is_changed());
    let (earned, standing) =
        shown.get_or_insert_with(|| (profile.homecoming(), profile.standing()));
    layout::modal(contexts.ctx_mut()?, label!("school-earned"), Homecoming::WIDTH, |ui| {
        layout::modal_body(ui, |ui| earnings(ui, earned, *standing, &pictures));
        if button::close(ui, label!("school-go"), ui.available_width()).clicked() {
            intents.write(Intent::Back);
        }
    });
    Ok(())
}

impl Homecoming {
    /// The width of its panel.
    pub const WIDTH: f32 = 340.0;

    /// Fills a panel, and gives what was asked for.
    pub fn show(&self, screen: &mut Ui, panel: Rect, pictures: &Pictures) -> Option<Intent> {
        screen.painter().add(frame::panel(panel));
        let inside = panel.shrink2(vec2(22.0, 24.0));
        let (body, foot) = inside.split_top_bottom_at_y(inside.bottom() - button::HEIGHT);
        let ui = &mut layout::region(screen, "homecoming", body.with_max_y(body.bottom() - 6.0));
        layout::scroll("homecoming").show(ui, |ui| {
            frame::section(ui, label!("school-earned"));
            match &self.earned {
                Ok(earned) => earnings(ui, earned, self.standing, pictures),
                Err(why) => _ = text::body(*why, 15.0, TEAL).show(ui),
            }
            frame::section(ui, label!("school-next-goals"));
            for goal in &self.goals {
                cards::goal(ui, goal, pictures);
                ui.add_space(2.0);
            }
        });
        let ui = &mut layout::region(screen, "to the school", foot);
        button::plain(ui, label!("school-go"), foot.width())
            .clicked()
            .then_some(Intent::Show(Screen::School))
    }
}

fn earnings(ui: &mut Ui, earned: &career::Homecoming, standing: Standing, pictures: &Pictures) {
    let sum = earned.experience.iter().map(|it| it.1).fold(0, u64::saturating_add);
    let risen = Some(standing.level).filter(|&it| it > earned.before.level);
    let risen = risen.map(|level| text!("school-level-reached", level = level)).unwrap_or_default();
    let gained = text::bold(text!("school-experience-gained", amount = sum), 17.0, WHITE);
    layout::ends(ui, gained, text::heading(risen, 17.0, GREEN));
    let sources = earned
        .experience
        .iter()
        .map(|(from, amount)| text!("school-experience-from", amount = *amount, source = from));
    let sources = if sum == 0 { text!("school-no-experience") } else { Text::list(sources) };
    text::body(sources, 13.0, MUTED).show(ui);
    let (gauge, _) = layout::strip(ui, 20.0);
    cards::level(ui, gauge, standing);
    ui.horizontal_wrapped(|ui| earned.haul.iter().for_each(|it| cards::token(ui, it, pictures)));
    if !earned.opened.is_empty() {
        frame::section(ui, label!("school-opened"));
    }
    for card in earned.opened.iter().take(MOST_LISTED) {
        let row = ui.horizontal(|ui| {
            pictures.icon(ui, &card.look, 0.75);
            let name = text::bold(&card.look.name, 15.0, theme::of(&card.look));
            name.then(text::body(format!("  {}", card.figure), 13.0, MUTED))
                .fitted(ui, ui.available_width())
                .show_line(ui);
        });
        let row = layout::named(ui, row.response.rect, &card.look.name);
        tip::titled(&row, &card.look.name, GOLD_LIGHT, &[&card.summary, &card.terms]);
    }
    if let Some(rest) = earned.opened.get(MOST_LISTED..).filter(|it| !it.is_empty()) {
        let more =
            text::body(text!("school-opened-more", count = rest.len()), 14.0, MUTED).show(ui);
        tip::note(&more, &Text::list(rest.iter().map(|it| &it.look.name)));
    }
}
