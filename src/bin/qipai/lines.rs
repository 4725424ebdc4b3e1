//! Reading lines as people have them, in bounded memory.

use std::io::{self, BufRead, Read};

use qipai::table::AnyError;
use qipai::table::api::MAX_ARGUMENT_BYTES;

/// A line without its ending or a byte order mark, or what is wrong with it.
pub type Line = Result<String, AnyError>;

/// The lines of `input`. A bad one is reported in its place, and the rest still follow.
pub fn read(mut input: impl BufRead) -> impl Iterator<Item = io::Result<Line>> {
    std::iter::from_fn(move || next(&mut input).transpose())
}

fn next(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    let room = MAX_ARGUMENT_BYTES + "\r\n".len();
    if input.take(room as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() == room && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(format!("a line has at most {MAX_ARGUMENT_BYTES} bytes").into())));
    }
    Ok(Some(match str::from_utf8(&bytes) {
        Ok(line) => Ok(line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).into()),
        Err(_) => Err("the line is not UTF-8 text: save the input as UTF-8".into()),
    }))
}
