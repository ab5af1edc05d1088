//! On a panic: the save is brought up to date, and a report says how to get there again.

use std::backtrace::Backtrace;
use std::io::{self, Write};
use std::panic::{self, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, thread};

use rules::{Command, Seed, text};

use crate::{RunId, SaveWorker, Start, Store, calendar};

const LONGEST_WAIT: Duration = Duration::from_secs(3);

/// Knows what a report of a panic would need.
#[derive(Clone, Default)]
pub struct CrashReporter(Arc<Mutex<CrashContext>>);

#[derive(Default)]
struct CrashContext {
    start: Option<(Start, Seed)>,
    /// The save that the commands follow on from, whose recording has the earlier ones.
    resumed: Option<RunId>,
    commands: Vec<Command>,
    /// The command that the rules are carrying out.
    attempt: Option<Command>,
}

impl CrashReporter {
    fn context(&self) -> MutexGuard<'_, CrashContext> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tells of a run that begins, or is taken up from its save.
    pub fn began(&self, start: &Start, seed: Seed, resumed: Option<RunId>) {
        *self.context() =
            CrashContext { start: Some((start.clone(), seed)), resumed, ..CrashContext::default() };
    }

    /// Plays a command, so that a report can name it whether it returns or not.
    pub fn attempt<T, E>(
        &self,
        command: &Command,
        play: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        self.context().attempt = Some(command.clone());
        let (result, mut context) = (play(), self.context());
        let accepted = context.attempt.take().filter(|_| result.is_ok());
        context.commands.extend(accepted);
        result
    }

    /// Reports the program's first panic in `folder`, or among the temporary files if that fails.
    pub fn install(&self, folder: PathBuf, worker: Option<SaveWorker>) {
        let (reporter, reported, earlier) =
            (self.clone(), AtomicBool::new(false), panic::take_hook());
        panic::set_hook(Box::new(move |panic| {
            earlier(panic);
            if reported.swap(true, Ordering::SeqCst) {
                return;
            }
            if let Some(worker) =
                worker.as_ref().filter(|_| thread::current().name() != Some(SaveWorker::THREAD))
            {
                worker.flush_within(LONGEST_WAIT);
            }
            let report = reporter.report(panic, &folder);
            let name = format!("cursedrl-crash-{}-{}.txt", calendar::stamp(), std::process::id());
            let mut paths =
                [folder.clone(), std::env::temp_dir()].into_iter().map(|it| it.join(&name));
            _ = match paths.find(|path| fs::write(path, &report).is_ok()) {
                Some(path) => writeln!(
                    io::stderr(),
                    "{}",
                    text!("crashed", path = path.display().to_string())
                ),
                None => writeln!(io::stderr(), "{report}"),
            };
        }));
    }

    /// Everything but the commands is a comment, so the report can be given to the lab's `play`.
    fn report(&self, panic: &PanicHookInfo, folder: &Path) -> String {
        let context = self.context();
        let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
        let mut about =
            format!("{}\n{panic}\n", text!("crash-version", version = version, system = system));
        if let Some((start, seed)) = &context.start {
            let start = serde_json::to_string(start).unwrap_or_default();
            about += &format!(
                "{}\n{}\n",
                text!("crash-seed", seed = seed.0),
                text!("crash-start", start = start)
            );
        }
        about += &Backtrace::force_capture().to_string();
        let recorded =
            context.resumed.and_then(|run| Store::visit(folder).recording_in_progress(run).ok());
        let commands: Vec<_> = match &recorded {
            Some(recording) => {
                recording.marks().iter().filter_map(|mark| mark.command.as_ref()).collect()
            }
            None => context.commands.iter().collect(),
        };
        if context.resumed.is_some() && recorded.is_none() {
            about += &format!("\n{}", text!("crash-commands-missing"));
        }
        let comments = about.lines().map(|line| format!("# {line}\n"));
        comments
            .chain(
                commands.into_iter().chain(&context.attempt).map(|command| format!("{command}\n")),
            )
            .collect()
    }
}
