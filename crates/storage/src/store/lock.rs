//! The lock that lets one program at a time write to a data folder.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

use rules::text;
use same_file::Handle;

use crate::Error;

const LOCK: &str = "cursedrl.lock";

/// The system frees it when the program ends, however that ends.
pub(super) struct Lock(Handle);

impl Lock {
    /// Makes the folder if there is none.
    pub fn take(folder: &Path) -> Result<Self, Error> {
        let unwritable = |error: io::Error| {
            Error::Unavailable(text!("folder-unwritable-because", error = error.to_string()))
        };
        fs::create_dir_all(folder).map_err(unwritable)?;
        let file = File::options().create(true).append(true).open(folder.join(LOCK));
        let file = file.map_err(unwritable)?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => Error::InUse,
            TryLockError::Error(error) => unwritable(error),
        })?;
        Ok(Self(Handle::from_file(file).map_err(unwritable)?))
    }

    /// False once its file has been deleted or moved, when it keeps nobody out.
    pub fn guards(&self, folder: &Path) -> bool {
        Handle::from_path(folder.join(LOCK)).is_ok_and(|file| file == self.0)
    }
}

impl Drop for Lock {
    /// Closing the file is not enough while a program that is being started has a copy of it.
    fn drop(&mut self) {
        _ = self.0.as_file().unlock();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_freed_though_its_file_is_still_open_elsewhere() {
        let folder = tempfile::tempdir().unwrap();
        let lock = Lock::take(folder.path()).unwrap();
        let _inherited = lock.0.as_file().try_clone().unwrap();
        assert!(Lock::take(folder.path()).is_err());
        drop(lock);
        assert!(Lock::take(folder.path()).is_ok());
    }
}
