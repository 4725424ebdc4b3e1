//! Making a weights file pass its checksum again, so that a test can reach what lies behind.

/// The magic, the version and the checksum.
pub const HEADER: usize = 10;

pub fn resealed(mut file: Vec<u8>) -> Vec<u8> {
    let (low, high) = file[HEADER..].iter().fold((1, 0), |(low, high), &byte| {
        let low = (low + u32::from(byte)) % 65_521;
        (low, (high + low) % 65_521)
    });
    file[6..HEADER].copy_from_slice(&(high << 16 | low).to_le_bytes());
    file
}
