//! What `play` keeps of a run: its save and its recording, if they were asked for.

use std::io;
use std::path::Path;

use launch::{GameFlags, LaunchError};
use rules::{Command, Game, Refusal, Report, Rules, Ruleset};
use storage::{Chronicle, CrashReporter, Error, RecordingFile, Store};

use crate::{Stop, remark};

#[derive(Default)]
pub struct Keeping {
    saving: Option<Saving>,
    recording: Option<io::Result<RecordingFile>>,
    crashes: CrashReporter,
}

struct Saving {
    store: Store,
    chronicle: Chronicle,
    unstored: bool,
}

fn unrecordable(error: &io::Error) -> LaunchError {
    LaunchError(format!("cannot write the recording: {error}"))
}

/// The saved run under its own ruleset. One that this version lacks is for the store to refuse.
fn load(flags: &GameFlags, store: &mut Store) -> Result<Option<(Game, Chronicle)>, LaunchError> {
    let rules = match store.saved()?.filter(|saved| Ruleset::named(&saved.ruleset).is_ok()) {
        Some(saved) => flags.rules_named(&saved.ruleset)?,
        None => flags.rules()?,
    };
    Ok(store.load(&rules)?)
}

impl Keeping {
    /// Begins the run that the flags describe, or takes up the saved one.
    pub fn open(
        flags: &GameFlags,
        resume: bool,
        record: Option<&Path>,
    ) -> Result<(Game, Self), Stop> {
        // First, so that bad flags leave the folder alone.
        flags.origin(None)?;
        let begun = (!resume).then(|| flags.start(&flags.rules()?)).transpose()?;
        let mut store = flags.data_dir.as_deref().map(Store::open);
        if let Some(error) = store.as_ref().and_then(Store::barred) {
            return Err(error.clone().into());
        }
        let (game, chronicle, recording) = match (begun, &mut store) {
            (Some((game, start)), _) => {
                let recording = record.map(|path| RecordingFile::begin(path, &start, &game));
                let chronicle = Chronicle::begin(start, &game);
                (game, chronicle, recording)
            }
            (None, None) => return Err(LaunchError("--resume needs --data-dir".into()).into()),
            (None, Some(store)) => {
                let loaded = load(flags, store);
                store.take_notices().iter().for_each(remark);
                let (game, chronicle) =
                    loaded?.ok_or(LaunchError("there is no saved run to resume".into()))?;
                let so_far = record.map(|_| store.recording_so_far()).transpose()?;
                let recording = record
                    .zip(so_far)
                    .map(|(path, so_far)| RecordingFile::resume(path, &so_far, &game));
                (game, chronicle, recording)
            }
        };
        let recording = recording.transpose().map_err(|error| unrecordable(&error))?.map(Ok);
        let crashes = CrashReporter::default();
        crashes.began(chronicle.start(), game.observe().seed, resume);
        flags.data_dir.iter().for_each(|folder| crashes.install(folder.clone(), None));
        let saving = store.map(|store| Saving { store, chronicle, unstored: true });
        Ok((game, Self { saving, recording, crashes }))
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
            saving.chronicle.note(game, command, &report);
            saving.unstored = true;
        }
        if let Some(Ok(file)) = &mut self.recording
            && let Err(error) = file.note(game, command, &report)
        {
            self.recording = Some(Err(error));
        }
        Ok(report)
    }

    /// Stores what has been played. None if there is no data folder.
    pub fn save(&mut self, game: &Game) -> Option<Result<(), Error>> {
        let Saving { store, chronicle, unstored } = self.saving.as_mut()?;
        let saved = if *unstored { store.save(chronicle, game).map(drop) } else { Ok(()) };
        *unstored = saved.is_err();
        store.take_notices().iter().for_each(remark);
        Some(saved)
    }

    /// Tries once more to store the run, and ends the recording.
    pub fn close(mut self, game: &Game) -> Result<(), LaunchError> {
        self.save(game);
        let finished = self.recording.map_or(Ok(()), |file| file?.finish(game));
        finished.map_err(|error| unrecordable(&error))
    }
}
