//! What `play` keeps of a run: its save and its recording, if they were asked for.

use std::io;
use std::path::{Path, PathBuf};

use launch::{GameFlags, LaunchError, PackPlaces};
use rules::{Command, Game, Refusal, Report, Rules, Ruleset, text};
use storage::{CrashReporter, Error, RecordingFile, RunLog, Saved, Store};

use crate::{Stop, remark, unusable};

#[derive(Default)]
pub struct Persistence {
    saving: Option<Saving>,
    recording: Option<io::Result<RecordingFile>>,
    crashes: CrashReporter,
    /// Whether the run is unranked for a reason that the rules know nothing of.
    forfeited: bool,
}

struct Saving {
    store: Store,
    run_log: RunLog,
    unstored: bool,
}

fn unrecordable(error: &io::Error) -> LaunchError {
    unusable(text!("play-unrecordable", error = error.to_string()))
}

fn places(store: &mut Store) -> PackPlaces {
    PackPlaces::read(store.setting(PackPlaces::SETTING).ok().flatten().as_deref())
}

/// The folders of the packs that a save names. Going on without one would change the save for good.
fn find_packs(store: &mut Store, names: &[String]) -> Result<Vec<PathBuf>, LaunchError> {
    if names.is_empty() {
        return Ok(Vec::new());
    }
    let (places, installed) = (places(store), launch::installed_mods(store.folder()));
    let find = |name: &String| {
        let found = places.find(name, &installed).and_then(|it| it.folder.ok());
        found.ok_or_else(|| {
            unusable(text!("play-pack-missing", name = name.escape_debug().to_string()))
        })
    };
    names.iter().map(find).collect()
}

/// A saved run under its own ruleset and, unless the flags name any, its own packs. One that this version lacks is for the store to refuse.
fn load(
    flags: &mut GameFlags,
    store: &mut Store,
    id: Option<&str>,
) -> Result<(Game, RunLog), LaunchError> {
    let Saved { run, score } = crate::saves::find(store, id)?;
    if flags.packs().is_empty() {
        *flags.packs() = find_packs(store, &score.packs)?;
        flags.put_text_in_force()?;
    }
    let rules = match Ruleset::named(&score.ruleset) {
        Ok(_) => flags.rules_named(&score.ruleset)?,
        Err(_) => flags.rules()?,
    };
    if score.ranked && rules.is_modified() {
        remark(text!("play-will-unrank"));
    }
    Ok(store.load_run(run, &rules)?.ok_or(Error::Forked)?)
}

impl Persistence {
    /// Begins the run that the flags describe, or takes up a saved one: the latest, or that with an id.
    pub fn open(
        flags: &mut GameFlags,
        resume: Option<Option<&str>>,
        record: Option<&Path>,
        has_profile: bool,
    ) -> Result<(Game, Self), Stop> {
        // First, so that bad flags leave the folder alone.
        flags.origin(None)?;
        let career =
            || has_profile.then(|| crate::profile::career(flags.data_dir.as_deref())).transpose();
        let begun =
            resume.is_none().then(|| flags.start_as(&flags.rules()?, career()?)).transpose()?;
        let mut store = flags.data_dir.as_deref().map(Store::open);
        if let Some(error) = store.as_ref().and_then(Store::blocked) {
            return Err(error.clone().into());
        }
        let (game, run_log, recording) = match (begun, &mut store) {
            (Some((game, start)), _) => {
                let recording = record.map(|path| RecordingFile::begin(path, &start, &game));
                let run_log = RunLog::begin(start, &game);
                (game, run_log, recording)
            }
            (None, None) => return Err(unusable(text!("play-resume-needs-folder")).into()),
            (None, Some(store)) => {
                let loaded = load(flags, store, resume.flatten());
                store.take_notices().iter().for_each(remark);
                let (game, run_log) = loaded?;
                let so_far = record.map(|_| store.recording_so_far(run_log.run())).transpose()?;
                let recording = record
                    .zip(so_far)
                    .map(|(path, so_far)| RecordingFile::resume(path, &so_far, &game));
                (game, run_log, recording)
            }
        };
        let recording = recording.transpose().map_err(|error| unrecordable(&error))?.map(Ok);
        if let Some(store) = store.as_mut().filter(|_| !flags.packs().is_empty())
            && let Some(json) = places(store).with(game.rules().pack_names(), flags.packs())
        {
            // If the folder cannot be written, the first save says so.
            _ = store.set_setting(PackPlaces::SETTING, &json);
        }
        let crashes = CrashReporter::default();
        crashes.began(run_log.start(), game.observe().seed, resume.map(|_| run_log.run()));
        flags.data_dir.iter().for_each(|folder| crashes.install(folder.clone(), None));
        // Only looking at a run under other content must not cost it its rank.
        let forfeited = run_log.has_forfeited_rank();
        let unstored = !(forfeited && game.rules().is_modified());
        let saving = store.map(|store| Saving { store, run_log, unstored });
        Ok((game, Self { saving, recording, crashes, forfeited }))
    }

    /// Makes the run unranked, because the player is shown what they have not seen.
    pub fn forfeit_rank(&mut self) {
        self.forfeited = true;
        if let Some(saving) = &mut self.saving {
            saving.run_log.forfeit_rank();
            saving.unstored = true;
        }
    }

    pub fn has_forfeited_rank(&self) -> bool {
        self.forfeited
    }

    /// Plays a command, and notes it if it is accepted.
    pub fn play(&mut self, game: &mut Game, command: &Command) -> Result<Report, Refusal> {
        self.attempt(game, command, |game| game.play(command))
    }

    /// Does the same for a change of content.
    pub fn reload(&mut self, game: &mut Game, rules: &Rules) -> Result<Report, Refusal> {
        self.attempt(game, &Command::reload(), |game| game.reload(rules))
    }

    fn attempt(
        &mut self,
        game: &mut Game,
        command: &Command,
        deed: impl FnOnce(&mut Game) -> Result<Report, Refusal>,
    ) -> Result<Report, Refusal> {
        let report = self.crashes.attempt(command, || deed(game))?;
        if let Some(saving) = &mut self.saving {
            saving.run_log.note(game, command, &report);
            saving.unstored = true;
        }
        self.record(|file| file.note(game, command, &report));
        Ok(report)
    }

    fn record(&mut self, write: impl FnOnce(&mut RecordingFile) -> io::Result<()>) {
        if let Some(Ok(file)) = &mut self.recording
            && let Err(error) = write(file)
        {
            self.recording = Some(Err(error));
        }
    }

    /// Stores and records what has been played. None if there is no data folder.
    pub fn save(&mut self, game: &Game) -> Option<Result<(), Error>> {
        self.record(|file| file.make_whole(game.checksum()));
        let Saving { store, run_log, unstored } = self.saving.as_mut()?;
        let saved = if *unstored { store.save(run_log, game).map(drop) } else { Ok(()) };
        *unstored = saved.is_err();
        store.take_notices().iter().for_each(remark);
        Some(saved)
    }

    /// Tries once more to store the run, and ends the recording.
    pub fn close(mut self, game: &Game) -> Result<(), LaunchError> {
        self.save(game);
        if let Some(Saving { store, .. }) = &mut self.saving {
            store.finish_checking();
            store.take_notices().iter().for_each(remark);
        }
        let finished = self.recording.map_or(Ok(()), |file| file?.finish(game));
        finished.map_err(|error| unrecordable(&error))
    }
}
