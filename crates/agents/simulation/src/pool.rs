//! Work on many threads, with the results in order.

use std::collections::VecDeque;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

/// How far ahead of the oldest unfinished job each thread may get. It bounds the memory, and is
/// enough to keep the threads busy with short runs while one plays a long one.
const JOBS_AHEAD: usize = 32;
/// As much as a main thread has, so that a run which the game can play does not overflow here.
const STACK: usize = 8 << 20;

/// Does each job on one of the threads, and hands the results to `take` in the order of the jobs.
pub(crate) fn in_order<J: Send, T: Send>(
    threads: usize,
    mut jobs: impl Iterator<Item = J>,
    work: impl Fn(J) -> T + Sync,
    mut take: impl FnMut(T) -> io::Result<()>,
) -> io::Result<()> {
    let (offer, offered) = mpsc::channel::<(J, mpsc::SyncSender<T>)>();
    let (offered, cancelled) = (Mutex::new(offered), AtomicBool::new(false));
    let next = || offered.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
    let worker = || {
        while let Some((job, answer)) = next().filter(|_| !cancelled.load(Ordering::Relaxed)) {
            _ = answer.send(work(job));
        }
    };
    let threads = threads.max(1);
    thread::scope(|scope| {
        // Owned here, so that the workers stop waiting for jobs however this closure ends.
        let offer = offer;
        for _ in 0..threads {
            thread::Builder::new().stack_size(STACK).spawn_scoped(scope, worker)?;
        }
        let mut awaited = VecDeque::new();
        loop {
            for job in jobs.by_ref().take(threads * JOBS_AHEAD - awaited.len()) {
                let (answer, result) = mpsc::sync_channel(1);
                _ = offer.send((job, answer));
                awaited.push_back(result);
            }
            let Some(oldest) = awaited.pop_front() else { return Ok(()) };
            let taken = oldest.recv().map_err(io::Error::other).and_then(&mut take);
            taken.inspect_err(|_| cancelled.store(true, Ordering::Relaxed))?;
        }
    })
}
