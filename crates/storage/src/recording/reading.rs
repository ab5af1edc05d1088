//! Reading a recording, and finding any frame of it.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::Path;

use flate2::bufread::MultiGzDecoder;
use rules::{Command, Observation, Report, Text, text};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::{ContentVersions, FORMAT, Header, Line, VERSION, format_1, patch};
use crate::Error;

/// In megabytes, once unpacked. A winning run comes to about five.
const LIMIT: usize = 256;
/// A header may hold a scenario of 4 MB.
const LINE_LIMIT: usize = 16;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// The largest side of a scenario's map.
const LARGEST_MAP: i32 = 128;

/// A whole recording.
pub struct Recording {
    header: Header,
    marks: Vec<Mark>,
    /// The fingerprints of the rules that were named before each of these frames.
    pub(super) changes: BTreeMap<usize, Vec<String>>,
    pub(super) versions: ContentVersions,
    /// Whether commands were lost on the way.
    pub(super) has_gap: bool,
    cursor: Cursor,
}

/// The frame that was read last, and its observation.
pub(super) type Cursor = Option<(usize, Value)>;

/// What is known of a frame without reading it.
pub struct Mark {
    /// None where the run began.
    pub command: Option<Command>,
    /// Completed turns.
    pub turn: u64,
    /// The floor.
    pub floor: u32,
    /// The checksum of the run after it. The last frame has one, and some others do.
    pub checksum: Option<String>,
    whole: bool,
    line: Box<str>,
}

/// One command's outcome, as the player saw it.
pub struct Frame {
    /// What happened.
    pub report: Report,
    /// What the player then knew.
    pub seen: Observation,
}

fn cut_off() -> Error {
    Error::Recording(text!("recording-cut-off"))
}

fn foreign() -> Error {
    Error::Recording(text!("recording-foreign"))
}

fn damaged(why: Text) -> Error {
    Error::Recording(text!("recording-damaged", why = why))
}

/// A library's own words for the damage may quote the file.
fn malformed(error: impl std::error::Error) -> Error {
    damaged(crate::table::printable(&error.to_string()).into())
}

fn unreadable(error: io::Error) -> Error {
    match error.kind() {
        ErrorKind::UnexpectedEof => cut_off(),
        ErrorKind::InvalidInput | ErrorKind::InvalidData => malformed(error),
        _ => Error::Recording(error.to_string().into()),
    }
}

impl Recording {
    /// Reads a file. A failure names it.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let read = File::open(path).map_err(unreadable).and_then(Self::read);
        let name = crate::table::printable(&path.display().to_string());
        read.map_err(|error| Error::Recording(text!("cannot-read", path = name, error = &error)))
    }

    /// Reads the bytes of a file.
    pub fn read(bytes: impl Read) -> Result<Self, Error> {
        let mut bytes = BufReader::new(bytes);
        let first = bytes.fill_buf().map_err(unreadable)?;
        if first.iter().zip(GZIP_MAGIC).any(|(&byte, magic)| byte != magic) {
            return Err(foreign());
        }
        let mut lines = Lines { text: BufReader::new(MultiGzDecoder::new(bytes)), size: 0 };
        let header = read_header(&lines.next()?.ok_or_else(cut_off)?)?;
        let (mut marks, mut changes) = (Vec::<Mark>::new(), BTreeMap::<_, Vec<_>>::new());
        let (mut versions, mut has_gap) = (ContentVersions::default(), false);
        loop {
            let line = lines.next()?.ok_or_else(cut_off)?;
            match serde_json::from_str::<Line<IgnoredAny, IgnoredAny>>(&line).map_err(malformed)? {
                Line::Frame { command, turn, floor, whole, content, .. } => {
                    versions.extend(content.unwrap_or_default());
                    marks.push(Mark {
                        command,
                        turn,
                        floor,
                        checksum: None,
                        whole,
                        line: line.into(),
                    });
                }
                Line::Checksum(checksum) => {
                    marks
                        .last_mut()
                        .ok_or_else(|| damaged(text!("recording-stray-checksum")))?
                        .checksum = Some(checksum)
                }
                Line::Rules(now) => changes.entry(marks.len()).or_default().push(now),
                Line::Gap => has_gap = true,
                Line::End => break,
            }
        }
        // Reading on to the very end is what checks gzip's own checksum.
        if lines.next()?.is_some() {
            return Err(damaged(text!("recording-after-end")));
        }
        let mut recording = Self { header, marks, changes, versions, has_gap, cursor: None };
        recording.frame(0)?;
        Ok(recording)
    }

    /// Whether the bytes of a file begin as a recording does.
    pub(crate) fn has_header(bytes: &[u8]) -> bool {
        let mut lines = Lines { text: BufReader::new(MultiGzDecoder::new(bytes)), size: 0 };
        lines.next().ok().flatten().is_some_and(|line| read_header(&line).is_ok())
    }

    /// How the run began.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// One for each frame, of which there is at least one.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// What happened in a frame, which is quicker to read than what was seen.
    pub fn report(&self, index: usize) -> Result<Report, Error> {
        let mark =
            self.marks.get(index).ok_or_else(|| damaged(text!("recording-frame-missing")))?;
        match serde_json::from_str::<Line<Report, IgnoredAny>>(&mark.line).map_err(malformed)? {
            Line::Frame { report, .. } => Ok(report),
            _ => Err(damaged(text!("recording-frame-missing"))),
        }
    }

    /// Any frame. The one after the last that was read is the quickest.
    pub fn frame(&mut self, index: usize) -> Result<Frame, Error> {
        let mut cursor = self.cursor.take();
        let frame = self.frame_from(&mut cursor, index);
        self.cursor = cursor;
        frame
    }

    pub(super) fn frame_from(&self, cursor: &mut Cursor, index: usize) -> Result<Frame, Error> {
        let so_far =
            self.marks.get(..=index).ok_or_else(|| damaged(text!("recording-frame-missing")))?;
        let whole = so_far
            .iter()
            .rposition(|mark| mark.whole)
            .ok_or_else(|| damaged(text!("recording-no-first-frame")))?;
        let onward = cursor.take().filter(|&(at, _)| (whole..index).contains(&at));
        let (first, mut state) = onward.map_or((whole, Value::Null), |(at, state)| (at + 1, state));
        let mut last_report = Report::default();
        for mark in &so_far[first..] {
            if let Line::Frame { report, seen, .. } =
                serde_json::from_str::<Line>(&mark.line).map_err(malformed)?
            {
                last_report = report;
                match mark.whole {
                    true => state = seen,
                    false => patch::apply(&mut state, seen)
                        .ok_or_else(|| damaged(text!("recording-bad-patch")))?,
                }
            }
        }
        let seen = Observation::deserialize(&*format_1::upgrade(&state)).map_err(malformed)?;
        let seen = seen.read_by(rules::Ruleset::readers());
        *cursor = Some((index, state));
        let frame = Frame { report: last_report, seen };
        if frame.fits_its_map() { Ok(frame) } else { Err(damaged(text!("recording-off-map"))) }
    }
}

impl Frame {
    fn fits_its_map(&self) -> bool {
        let (seen, events) = (&self.seen, &self.report.events);
        let units = seen.units.iter().chain([&seen.player.unit]).map(|unit| unit.pos);
        let things = seen.things.iter().map(|thing| thing.pos);
        let parties =
            events.iter().flat_map(|it| it.actor.iter().chain(&it.target)).map(|it| it.pos);
        let places = events.iter().flat_map(|it| it.tiles.iter().copied().chain(it.at));
        // An event may be on the floor just left, or at a wall beyond the edge.
        let near =
            |pos: rules::Pos| [pos.x, pos.y].iter().all(|it| (-1..=LARGEST_MAP).contains(it));
        let (width, height) = (seen.map.width(), seen.map.height());
        let on_map = |pos: rules::Pos| (0..width).contains(&pos.x) && (0..height).contains(&pos.y);
        width.max(height) <= LARGEST_MAP
            && units.chain(things).chain(seen.shown_tiles()).all(on_map)
            && parties.chain(places).all(near)
    }
}

fn read_header(line: &str) -> Result<Header, Error> {
    #[derive(serde::Deserialize)]
    struct Label {
        format: String,
        version: u32,
    }
    match serde_json::from_str::<Label>(line).ok().filter(|it| it.format == FORMAT) {
        None => Err(foreign()),
        Some(label) if label.version > VERSION => Err(Error::Recording(text!("recording-newer"))),
        Some(_) => serde_json::from_str(line).map_err(malformed),
    }
}

struct Lines<R> {
    text: R,
    size: usize,
}

impl<R: BufRead> Lines<R> {
    fn next(&mut self) -> Result<Option<String>, Error> {
        let mut line = Vec::new();
        let mut bounded = (&mut self.text).take((LINE_LIMIT as u64) << 20);
        // A frame's mark takes room too, however short its line.
        self.size +=
            bounded.read_until(b'\n', &mut line).map_err(unreadable)?.max(size_of::<Mark>());
        if bounded.limit() == 0 {
            return Err(Error::Recording(text!("recording-line-too-long", megabytes = LINE_LIMIT)));
        } else if self.size > LIMIT << 20 {
            return Err(Error::Recording(text!("recording-too-long", megabytes = LIMIT)));
        }
        match line.last() {
            None => Ok(None),
            Some(b'\n') => String::from_utf8(line).map(Some).map_err(malformed),
            Some(_) => Err(cut_off()),
        }
    }
}
